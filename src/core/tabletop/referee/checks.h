/* SPDX-License-Identifier: MIT */

/* What cannot be declared. The table is always right, so this refuses only what Legio could not
 * work out or keep. What the rules merely forbid gets a caution: see cautions.h. */

#pragma once

#include "core/tabletop/declaration.h"
#include "core/tabletop/ledger.h"

/* That it has the parties and the value that its kind takes. */
gboolean legio_declaration_check_form (const LegioDeclaration *declaration,
                                       const LegioLedger *ledger, GError **error);

/* The rest, once the ledger is in the declaration's phase. */
gboolean legio_declaration_check (const LegioDeclaration *declaration, const LegioLedger *ledger,
                                  GError **error);
