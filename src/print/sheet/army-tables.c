/* SPDX-License-Identifier: MIT */

#include "print/sheet/army-tables.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "print/sheet/distances.h"

#include <glib/gi18n.h>

static LegioSheetTable *
start_table (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  LegioSheetTable *out =
      legio_sheet_add_table (sheet, table->name, legio_sheet_table_note (sheet, rules, table));

  if (legio_table_is_by_foe (table))
    /* Translators: a heading over the numbers that the units go by. */
    legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, _ ("No."));
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Unit"));
  legio_factors_add_columns (out, table);
  return out;
}

static void
add_combat_line (LegioSheetTable *out, const LegioSummaryRow *row, const LegioStat *stat)
{
  LegioSheet *sheet = out->sheet;
  const char *name = row->distinct_name;

  if (stat->situation != NULL)
    name = legio_sheet_printf (sheet, "– %s", stat->situation->name);
  else if (stat->option != NULL)
    name = legio_sheet_printf (sheet, "%s (%s)", name,
                               legio_unit_option_name (row->state.unit, stat->option));

  legio_sheet_table_add_row (out);
  legio_sheet_table_add_cell (
      out, (LegioSheetCell){ stat->situation == NULL
                                 ? legio_sheet_numbers (sheet, row->first_number, row->row->count)
                                 : NULL,
                             .strong = TRUE });
  legio_sheet_table_add_text (out, name);
  legio_factors_add_cells (out, stat, &row->state);
}

/* For each row of the roster, its GPtrArray of LegioStat. A row of no units has none. */
static GPtrArray *
read_rows (const LegioSummary *summary, GPtrArray *(*read) (const LegioUnitState *state))
{
  GPtrArray *readings = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    g_ptr_array_add (readings, row->row->count > 0 ? read (&row->state) : g_ptr_array_new ());
  return readings;
}

static void
add_combat_table (LegioSheet *sheet, const LegioSummary *summary, const GPtrArray *readings,
                  const LegioTable *table)
{
  LegioSheetTable *out = NULL;

  for (guint i = 0; i < readings->len; i++)
    LEGIO_FOREACH (const LegioStat, stat, (GPtrArray *) readings->pdata[i])
      if (stat->table == table)
        {
          if (out == NULL)
            out = start_table (sheet, summary->roster->rules, table);
          add_combat_line (out, summary->rows->pdata[i], stat);
        }
  if (out != NULL)
    legio_factors_explain_signs (out);
}

void
legio_sheet_add_combat_tables (LegioSheet *sheet, const LegioSummary *summary)
{
  g_autoptr (GPtrArray) readings = read_rows (summary, legio_factors_read);

  LEGIO_FOREACH (const LegioTable, table, summary->roster->rules->tables)
    if (legio_table_is_by_foe (table))
      add_combat_table (sheet, summary, readings, table);
}

/* Units with the same values and marks. The last run of their numbers is not in `numbers` yet, as
 * it may grow. */
typedef struct {
  const LegioStat *stat;
  const LegioUnitState *state; /* of the first of them */
  GString *numbers;
  GPtrArray *types; /* their ids, each once */
  guint run_start;
  guint run_length;
} Group;

static void
end_run (LegioSheet *sheet, Group *group)
{
  if (group->run_length > 0)
    legio_text_add (group->numbers, ", ", "%s",
                    legio_sheet_numbers (sheet, group->run_start, group->run_length));
  group->run_length = 0;
}

static gboolean
belongs_in (const Group *group, const LegioStat *stat, const LegioUnitState *state)
{
  if (!legio_stat_equal (group->stat, stat))
    return FALSE;

  for (guint i = 0; i < stat->cells->len; i++)
    if (legio_stat_cell_is_changed (stat, state, i) !=
        legio_stat_cell_is_changed (group->stat, group->state, i))
      return FALSE;
  return TRUE;
}

static void
join_group (LegioSheet *sheet, GArray *groups, const LegioSummaryRow *row, const LegioStat *stat)
{
  guint index = 0;
  Group *group;

  while (index < groups->len &&
         !belongs_in (&g_array_index (groups, Group, index), stat, &row->state))
    index++;
  if (index == groups->len)
    g_array_append_vals (groups,
                         &(Group){ stat, &row->state, g_string_new (NULL), g_ptr_array_new () }, 1);

  group = &g_array_index (groups, Group, index);
  if (!g_ptr_array_find_with_equal_func (group->types, row->state.unit->type_id, g_str_equal, NULL))
    g_ptr_array_add (group->types, (gpointer) row->state.unit->type_id);
  if (group->run_start + group->run_length != row->first_number)
    {
      end_run (sheet, group);
      group->run_start = row->first_number;
    }
  group->run_length += row->row->count;
}

static void
add_shared_table (LegioSheet *sheet, const LegioSummary *summary, const GPtrArray *readings,
                  const LegioTable *table)
{
  g_autoptr (GArray) groups = g_array_new (FALSE, FALSE, sizeof (Group));
  LegioSheetTable *out;

  for (guint i = 0; i < readings->len; i++)
    LEGIO_FOREACH (const LegioStat, stat, (GPtrArray *) readings->pdata[i])
      if (stat->table == table)
        join_group (sheet, groups, summary->rows->pdata[i], stat);
  if (groups->len == 0)
    return;

  out = start_table (sheet, summary->roster->rules, table);
  for (guint i = 0; i < groups->len; i++)
    {
      Group *group = &g_array_index (groups, Group, i);
      g_autofree char *types = legio_text_join (group->types, C_ ("list", ", "));

      end_run (sheet, group);
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ legio_sheet_printf (
                                           sheet, "%s: %s", group->numbers->str, types) });
      legio_factors_add_cells (out, group->stat, group->state);
      g_ptr_array_unref (group->types);
      g_string_free (group->numbers, TRUE);
    }
  legio_factors_explain_signs (out);
}

/* The stat line and the packing list have the others. */
static gboolean
is_shared (const LegioRules *rules, const LegioTable *table)
{
  if (table->columns->len > 0)
    return !legio_table_is_by_foe (table);
  return table->show == LEGIO_SHOW_DETAIL &&
         table != legio_rules_table (rules, LEGIO_TABLE_STANDS) &&
         table != legio_rules_table (rules, LEGIO_TABLE_FIGURES);
}

void
legio_sheet_add_shared_tables (LegioSheet *sheet, const LegioSummary *summary)
{
  g_autoptr (GPtrArray) readings = read_rows (summary, legio_stats_read);
  gboolean any_wide = FALSE;

  LEGIO_FOREACH (const LegioTable, table, summary->roster->rules->tables)
    if (is_shared (summary->roster->rules, table) && legio_table_is_wide (table))
      {
        if (!any_wide)
          legio_sheet_set_columns (sheet, 2);
        any_wide = TRUE;
        add_shared_table (sheet, summary, readings, table);
      }

  legio_sheet_set_columns (sheet, 3);
  LEGIO_FOREACH (const LegioTable, table, summary->roster->rules->tables)
    if (is_shared (summary->roster->rules, table) && !legio_table_is_wide (table))
      add_shared_table (sheet, summary, readings, table);
}
