/* SPDX-License-Identifier: MIT */

/* Helpers that put units' values from the rule tables on a sheet, with every modifier that is known
 * before play added in. */

#pragma once

#include "core/rules/stats.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* A unit's stats, and after each the same again in any situation that changes which row it reads,
 * such as a pike's later rounds. Of LegioStat. */
GPtrArray *legio_factors_read (const LegioUnitState *state);

/* Whether the table's columns are kinds of foe. */
gboolean legio_table_is_by_foe (const LegioTable *table);

/* By their headings. */
gboolean legio_tables_have_same_columns (const LegioTable *a, const LegioTable *b);

/* Whether it has too many columns for a third of a page. */
gboolean legio_table_is_wide (const LegioTable *table);

/* Starts a sheet table with a column for each of the rule table's, after those that it has. */
void legio_factors_add_columns (LegioSheetTable *out, const LegioTable *table);
void legio_factors_add_cells (LegioSheetTable *out, const LegioStat *stat,
                              const LegioUnitState *state);

/* Adds one of a rule table's own rows, as it is written there. */
void legio_factors_add_row (LegioSheetTable *out, const LegioRules *rules, const LegioTable *table,
                            const LegioTableRow *row);

/* A value is abbreviated, unless it is `spread` over the rest of its row. It is marked if house
 * rules have `changed` it. */
void legio_factors_add_value (LegioSheetTable *out, LegioValue value, gboolean spread,
                              gboolean changed);

/* A value for a narrow cell. It may be a sign, such as × for impassable. */
const char *legio_sheet_value (LegioSheet *sheet, LegioValue value);

/* The same, with the mark of house rules if they have `changed` it. */
const char *legio_sheet_marked_value (LegioSheet *sheet, LegioValue value, gboolean changed);

/* Adds to the table's note what each sign in its cells means. */
void legio_factors_explain_signs (LegioSheetTable *out);

/* The numbers of a run of units, such as "3–5". */
const char *legio_sheet_numbers (LegioSheet *sheet, guint first, guint count);

LegioHitBoxes legio_hit_boxes_read (const LegioUnitState *state, guint first, guint units);

/* A short sentence where the boxes differ from the unit's hits or stands, as there are too many or
 * a fraction. Otherwise NULL. */
const char *legio_hit_boxes_explain (LegioSheet *sheet, const LegioUnitState *state);
