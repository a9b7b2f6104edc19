/* SPDX-License-Identifier: MIT */

#include "print/sheet/house-marks.h"

#include "core/difference/house-changes.h"
#include "core/difference/published.h"

#include <glib/gi18n.h>

const char *
legio_sheet_mark (LegioSheet *sheet, const char *text, gboolean changed)
{
  if (!changed)
    return legio_sheet_keep (sheet, text);

  sheet->n_marks++;
  return legio_sheet_printf (sheet, "%s" LEGIO_HOUSE_MARK, text);
}

gboolean
legio_stat_cell_is_changed (const LegioStat *stat, const LegioUnitState *state, guint index)
{
  const GPtrArray *columns = stat->table->columns;
  LegioSubject subject = { *state, .option = stat->option };

  if (stat->situation != NULL)
    legio_tags_add (&subject.own.situation, stat->situation->tag);

  /* One cell may stand for every column. */
  for (guint i = 0; i < MAX (columns->len, 1); i++)
    {
      subject.column = i < columns->len ? columns->pdata[i] : NULL;
      if ((i == index || stat->cells->len == 1) &&
          legio_table_result_is_changed (stat->table, &subject))
        return TRUE;
    }
  return FALSE;
}

gboolean
legio_unit_state_is_changed (const LegioUnitState *state, const LegioTable *table)
{
  return legio_table_result_is_changed (table, &(LegioSubject){ *state });
}

gboolean
legio_table_row_is_changed (const LegioRules *rules, const LegioTable *table,
                            const LegioTableRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    if (legio_house_changes_cell (rules, table, row, i))
      return TRUE;
  return legio_house_changes_row (rules, table, row);
}

gboolean
legio_summary_total_is_changed (const LegioSummary *summary, const LegioTable *table)
{
  LegioPoints change = 0;

  if (legio_rules_find_published (summary->roster->rules) == NULL)
    return FALSE;

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    if (row->state.unit->known)
      {
        const LegioSubject subject = { row->state };

        change += row->row->count * (legio_table_read (table, &subject).number -
                                     legio_table_read_published (table, &subject).number);
      }
  return change != 0;
}

void
legio_sheet_insert_legend (LegioSheet *sheet, guint index, const LegioRules *rules)
{
  legio_sheet_add_text (
      sheet, LEGIO_BLOCK_NOTE,
      legio_sheet_printf (
          sheet, _ ("† marks what the house rules have changed or added, compared with %s."),
          legio_rules_find_published (rules)->name));
  g_ptr_array_insert (sheet->blocks, (int) index,
                      g_ptr_array_steal_index (sheet->blocks, sheet->blocks->len - 1));
}

void
legio_sheet_explain_marks_in_footer (LegioSheet *sheet)
{
  if (sheet->n_marks > 0)
    sheet->footer = legio_sheet_join (sheet, _ ("† changed by house rules"), sheet->footer);
}
