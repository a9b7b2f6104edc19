/* SPDX-License-Identifier: MIT */

/* Distances on a sheet. Rules that are played on a grid count them in cells, and a sheet whose
 * `options.table` has no grid gives them as lengths. For any other sheet, rule set or table, these
 * functions change nothing. Their strings last as long as the sheet. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* Whether the rule set is played on a grid. */
gboolean legio_rules_count_cells (const LegioRules *rules);

/* Whether the sheet gives this rule set's distances as lengths. */
gboolean legio_sheet_measures (const LegioSheet *sheet, const LegioRules *rules);

/* A value of the table, as the sheet gives it: 6 cells of 3 inches are 18. */
LegioValue legio_sheet_measure (const LegioSheet *sheet, const LegioRules *rules,
                                const LegioTable *table, LegioValue value);

/* The same in words and with its unit, such as "18 in". If `brief`, it may be a sign. */
const char *legio_sheet_describe_value (LegioSheet *sheet, const LegioRules *rules,
                                        const LegioTable *table, LegioValue value, gboolean brief);

/* The table's note, which then starts "In inches." May be NULL. */
const char *legio_sheet_table_note (LegioSheet *sheet, const LegioRules *rules,
                                    const LegioTable *table);

/* For a line of bare figures that has no note: "Move (in)" for the label "Move". */
const char *legio_sheet_label_figures (LegioSheet *sheet, const LegioRules *rules,
                                       const LegioTable *table, const char *label);

/* A modifier's amount with its sign, and its unit if it is a length: "+3 in". */
const char *legio_sheet_describe_amount (LegioSheet *sheet, const LegioRules *rules,
                                         const LegioTable *table, LegioPoints amount);

/* A rule's words, with a length after each distance that is recognised in them: "within 2 squares
 * (6 in)". `text` may be NULL. */
const char *legio_sheet_measure_words (LegioSheet *sheet, const LegioRules *rules,
                                       const char *text);

/* The same for any table and no sheet. Free the result. */
char *legio_measure_words (const LegioTableSize *table, const char *text);

/* A sentence on how to read the distances that the rules give in words, or NULL. */
const char *legio_sheet_explain_distances (LegioSheet *sheet, const LegioRules *rules);

/* For a sentence, where "in" would read as a word: "6 inches". `length` is in the table's unit. */
const char *legio_sheet_spell_length (LegioSheet *sheet, LegioPoints length);
const char *legio_sheet_spell_value (LegioSheet *sheet, const LegioRules *rules,
                                     const LegioTable *table, LegioValue value);
