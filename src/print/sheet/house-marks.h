/* SPDX-License-Identifier: MIT */

/* The mark after each figure that house rules have changed, and its legend. It is a character, so
 * it survives every format and a printer with no colour. */

#pragma once

#include "core/rules/stats.h"
#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

#define LEGIO_HOUSE_MARK "†"

/* A copy of `text` that lasts as long as the sheet, with the mark if it is `changed`. */
const char *legio_sheet_mark (LegioSheet *sheet, const char *text, gboolean changed);

/* Whether house rules change one cell of a unit's stat, or its result in a table, which may be
 * NULL. */
gboolean legio_stat_cell_is_changed (const LegioStat *stat, const LegioUnitState *state,
                                     guint index);
gboolean legio_unit_state_is_changed (const LegioUnitState *state, const LegioTable *table);

/* Whether they change a row of a table, or any of its cells. */
gboolean legio_table_row_is_changed (const LegioRules *rules, const LegioTable *table,
                                     const LegioTableRow *row);

/* Whether they change the sum of a table's results over all of a roster's units. */
gboolean legio_summary_total_is_changed (const LegioSummary *summary, const LegioTable *table);

/* Inserts a sentence on the mark as the sheet's block at `index`. */
void legio_sheet_insert_legend (LegioSheet *sheet, guint index, const LegioRules *rules);

/* If the sheet has any mark, says in the footer of every page what it means. */
void legio_sheet_explain_marks_in_footer (LegioSheet *sheet);
