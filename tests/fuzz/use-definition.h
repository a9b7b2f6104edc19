/* SPDX-License-Identifier: MIT */

/* What the programs do with a list or a rule set once they have read it. See use-roster.h for
 * `choice`. */

#pragma once

#include "files/catalog/catalog.h"

void legio_fuzz_use_list (const LegioList *list, guint choice);
void legio_fuzz_use_rules (const LegioRules *rules, guint choice);

/* The editors open a faulty file too. `kind` is "list" or "rules". */
void legio_fuzz_open_in_editor (GBytes *input, const char *kind, LegioCatalog *catalog);
