/* SPDX-License-Identifier: MIT */

/* What the sections of a reference are made of: lists of rules, each beside a word to find it by,
 * and the rulebook's tables. */

#pragma once

#include "print/sheet/reference/phrases.h"

LegioSheetTable *legio_rule_list_start (LegioSheet *sheet);
void legio_rule_list_add (LegioSheetTable *list, const char *keyword, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Adds a heading, and starts a list under it. */
LegioSheetTable *legio_reference_start_section (const LegioReference *ref, const char *heading);

/* `need` is as for legio_reference_table(). */
void legio_reference_add_table (const LegioReference *ref, guint need, const char *heading);
