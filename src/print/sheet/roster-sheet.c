/* SPDX-License-Identifier: MIT */

#include "print/sheet/roster-sheet.h"

#include "core/army/briefing.h"
#include "print/sheet/army-tables.h"
#include "print/sheet/distances.h"
#include "print/sheet/modifier-list.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/scoring.h"
#include "print/sheet/unit-table.h"

#include <glib/gi18n.h>

static void
add_masthead (LegioSheet *sheet, const LegioSummary *summary, const char *side)
{
  const LegioRoster *roster = summary->roster;
  const LegioArmy *army = roster->army;
  g_autofree char *rules = legio_rules_describe (roster->rules);
  g_autofree char *points = legio_verdict_describe_points (summary->verdict, roster);
  g_autofree char *balance = legio_verdict_describe_balance (summary->verdict, roster);
  g_autofree char *source = army != NULL ? legio_army_describe (army) : NULL;
  const char *list = g_strcmp0 (source, summary->title) != 0 ? source : NULL;

  legio_sheet_add_masthead (
      sheet, (LegioMasthead){
                 legio_sheet_join (sheet, side, summary->title),
                 legio_sheet_join (sheet, list, army != NULL ? army->list->dates : NULL, rules),
                 points,
                 legio_sheet_join (sheet, legio_verdict_describe_status (summary->verdict, roster),
                                   balance),
             });

  LEGIO_FOREACH (const LegioProblem, problem, summary->verdict->problems)
    if (legio_problem_is_error (problem))
      legio_sheet_add_text (sheet, LEGIO_BLOCK_ALERT, problem->message);
}

static void
add_briefing (LegioSheet *sheet, const LegioRules *rules, const GPtrArray *briefing,
              LegioBriefingKind kind)
{
  LEGIO_FOREACH (const LegioBriefingSection, section, briefing)
    if (section->kind == kind)
      {
        legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING, section->heading);
        LEGIO_FOREACH (const char, paragraph, section->paragraphs)
          legio_sheet_add_text (
              sheet, kind == LEGIO_BRIEFING_NOTES ? LEGIO_BLOCK_PARAGRAPH : LEGIO_BLOCK_ITEM,
              legio_sheet_measure_words (sheet, rules, paragraph));
        if (kind == LEGIO_BRIEFING_SPECIAL_RULES &&
            (section->army == NULL || section->army->list->modifiers->len > 0))
          legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE,
                                _ ("Whatever always applies is already in this sheet’s figures."));
      }
}

static void
add_notes (LegioSheet *sheet, const LegioSummary *summary)
{
  gboolean any = *summary->roster->notes != '\0';

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    any |= *row->row->notes != '\0';
  if (!any)
    return;

  legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING, _ ("Notes"));
  if (*summary->roster->notes != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, summary->roster->notes);
  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    if (*row->row->notes != '\0')
      legio_sheet_add_text (
          sheet, LEGIO_BLOCK_ITEM,
          legio_sheet_printf (sheet, "%s: %s", row->distinct_name, row->row->notes));
}

/* What a row's units need of a table, which is also added to `total`. If that is not a number,
 * neither is the total. */
static LegioValue
count_to_pack (const LegioTable *table, const LegioSummaryRow *row, LegioValue *total)
{
  const LegioValue each = legio_table_read (table, &(LegioSubject){ row->state });
  const LegioValue amount = { LEGIO_VALUE_NUMBER, row->row->count * each.number };

  total->number += amount.number;
  if (each.kind == LEGIO_VALUE_NUMBER || (each.kind == LEGIO_VALUE_NONE && row->state.unit->known))
    return amount;
  total->kind = LEGIO_VALUE_NONE;
  return each;
}

static void
add_packing_list (LegioSheet *sheet, const LegioSummary *summary)
{
  const LegioRules *rules = summary->roster->rules;
  const LegioTable *bases = legio_rules_table (rules, LEGIO_TABLE_BASES);
  const LegioTable *tables[] = { bases != NULL ? bases
                                               : legio_rules_table (rules, LEGIO_TABLE_STANDS),
                                 legio_rules_table (rules, LEGIO_TABLE_FIGURES) };
  const guint n_tables = tables[1] != NULL ? 2 : 1;
  LegioValue totals[2] = { { LEGIO_VALUE_NUMBER }, { LEGIO_VALUE_NUMBER } };
  LegioSheetTable *out;

  if (tables[0] == NULL)
    return;

  out = legio_sheet_add_table (sheet, _ ("Packing list"), NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Unit"));
  legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, _ ("Stands"));
  if (tables[1] != NULL)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, tables[1]->name);

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    if (row->row->count > 0)
      {
        legio_sheet_table_add_row (out);
        legio_sheet_table_add_text (out, row->distinct_name);
        for (guint i = 0; i < n_tables; i++)
          legio_factors_add_value (out, count_to_pack (tables[i], row, &totals[i]), FALSE,
                                   legio_unit_state_is_changed (&row->state, tables[i]));
      }
  legio_sheet_table_add_row (out)->total = TRUE;
  legio_sheet_table_add_text (out, _ ("Total"));
  for (guint i = 0; i < n_tables; i++)
    legio_factors_add_value (out, totals[i], FALSE,
                             legio_summary_total_is_changed (summary, tables[i]));
  legio_factors_explain_signs (out);
}

static void
add_modifiers (LegioSheet *sheet, const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioTable, table, roster->rules->tables)
    /* Translators: heads the modifiers to a table, as in "Melee, in play". */
    legio_sheet_add_modifiers (sheet, legio_sheet_printf (sheet, _ ("%s, in play"), table->name),
                               roster->rules, table, roster);
}

/* `side` is NULL except in a pack. */
static gboolean
add_roster (LegioSheet *sheet, const LegioSummary *summary, const LegioPackSide *side,
            GError **error)
{
  g_autoptr (GPtrArray) briefing = legio_roster_read_briefing (summary->roster);
  const LegioRules *rules = summary->roster->rules;
  const guint earlier_marks = sheet->n_marks;
  guint legend;

  if (!legio_summary_check_singles (summary, error))
    return FALSE;

  add_masthead (sheet, summary, side != NULL ? side->name : NULL);
  if (side != NULL && side->briefing != NULL)
    legio_sheet_add_private (sheet, side->briefing_heading, side->briefing);
  if (side != NULL && !sheet->options.for_screen)
    legio_sheet_add_breaking_line (sheet, summary);
  legio_sheet_add_unit_table (sheet, summary);
  legend = sheet->blocks->len;
  add_briefing (sheet, rules, briefing, LEGIO_BRIEFING_SPECIAL_RULES);
  legio_sheet_add_combat_tables (sheet, summary);

  legio_sheet_add_shared_tables (sheet, summary);
  add_modifiers (sheet, summary->roster);
  legio_sheet_add_scales (sheet, rules, summary->roster);
  add_packing_list (sheet, summary);
  add_briefing (sheet, rules, briefing, LEGIO_BRIEFING_NOTES);
  if (side == NULL)
    add_briefing (sheet, rules, briefing, LEGIO_BRIEFING_RESTRICTIONS);
  add_notes (sheet, summary);
  if (sheet->n_marks > earlier_marks)
    legio_sheet_insert_legend (sheet, legend, rules);
  return TRUE;
}

gboolean
legio_sheet_add_roster (LegioSheet *sheet, const LegioSummary *summary, GError **error)
{
  return add_roster (sheet, summary, NULL, error);
}

gboolean
legio_sheet_add_pack_roster (LegioSheet *sheet, const LegioSummary *summary,
                             const LegioPackSide *side, GError **error)
{
  return add_roster (sheet, summary, side, error);
}

LegioSheet *
legio_roster_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options,
                        GError **error)
{
  g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, summary->title);

  sheet->options = *options;
  sheet->footer = legio_sheet_take (sheet, legio_summary_describe_footer (summary));
  if (!legio_sheet_add_roster (sheet, summary, error))
    return NULL;
  if (sheet->options.for_screen)
    legio_sheet_add_scoring (sheet, summary);
  if (sheet->options.for_screen && !summary->roster->rules->missing)
    legio_sheet_add_part (sheet, _ ("Reference"),
                          legio_reference_sheet_new (summary->roster->rules, &sheet->options));
  legio_sheet_explain_marks_in_footer (sheet);
  return g_steal_pointer (&sheet);
}
