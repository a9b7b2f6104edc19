/* SPDX-License-Identifier: MIT */

/* Small games at a real table, for tests. Each function fails the test rather than return an error.
 */

#pragma once

#include "core/tabletop/tabletop.h"
#include "tests/support/support.h"

/* Each army is codes, such as "HI*PK,Sh; General". NULL `rules` are the default. No army breaks
 * before it is destroyed. */
LegioTabletop *legio_test_tabletop (const LegioRules *rules, const char *south, const char *north);

int legio_test_tabletop_body (const LegioTabletop *tabletop, const char *name);

/* `picks` is units in the order in which they are picked, each with the situations that are then
 * ticked for it: "S1:rear:general N2". */
LegioDeclaration *legio_test_propose (const LegioTabletop *tabletop, LegioDeclarationKind kind,
                                      const char *picks);
