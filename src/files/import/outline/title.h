/* SPDX-License-Identifier: MIT */

/* The lines above the first unit, which may name the roster, its list and its limit. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/outline/statement.h"

/* Whether the text may name the roster, as a mail's headers and a quotation's lead-in do not. */
gboolean legio_statement_may_be_title (const LegioStatement *statement);

/* Without the marks of a heading. */
char *legio_statement_dup_title (const LegioStatement *statement);

/* The army that one of its phrases names, as in "#4 Later Carthage (300 - 200 BC)"; or NULL. */
const LegioArmy *legio_statement_find_army (const LegioStatement *statement,
                                            const LegioRules *rules, LegioCatalog *catalog);

/* The limit in "Rome (200 points)" or "113 / 275". Returns FALSE if it gives none. */
gboolean legio_statement_find_limit (const LegioStatement *statement, LegioPoints points,
                                     LegioPoints *limit);
