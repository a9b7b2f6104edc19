/* SPDX-License-Identifier: MIT */

#include "print/sheet/card-sheets.h"

#include "core/army/briefing.h"
#include "core/difference/published.h"
#include "core/odds/rolls.h"
#include "core/rules/shorthand.h"
#include "print/sheet/distances.h"
#include "print/sheet/factors.h"
#include "print/sheet/modifier-list.h"

#include <glib/gi18n.h>

/* A card with more table rows than this shows only those of the stat line. */
#define ROOMY_LINES 4

/* About as much of a code as one line of a label of the usual width holds. */
#define LABEL_CODE_LENGTH 32

static const char *
name_line (LegioSheet *sheet, const LegioUnit *unit, const LegioStat *stat)
{
  if (stat->situation != NULL)
    return stat->situation->short_name;
  return stat->option != NULL
             ? legio_sheet_take (
                   sheet, legio_word_capitalize (legio_unit_option_name (unit, stat->option)))
             : NULL;
}

/* Tables that are not against a foe share their headings where they can, to save room. */
static void
add_tables (LegioSheet *body, const LegioUnitState *state, const GPtrArray *stats, gboolean by_foe)
{
  const LegioTable *table = NULL;
  LegioSheetTable *out = NULL;
  guint lines = 0;

  LEGIO_FOREACH (const LegioStat, stat, stats)
    lines += stat->table->columns->len > 0;

  LEGIO_FOREACH (const LegioStat, stat, stats)
    {
      if (stat->table->columns->len == 0 || legio_table_is_by_foe (stat->table) != by_foe ||
          (!by_foe && lines > ROOMY_LINES && stat->table->show != LEGIO_SHOW_LINE))
        continue;

      if (table == NULL ||
          (by_foe ? stat->table != table : !legio_tables_have_same_columns (stat->table, table)))
        {
          table = stat->table;
          out = legio_sheet_add_table (body, NULL, NULL);
          legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, by_foe ? table->name : NULL);
          legio_factors_add_columns (out, table);
        }
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (out, by_foe
                                           ? name_line (body, state->unit, stat)
                                           : legio_sheet_label_figures (body, state->unit->rules,
                                                                        stat->table, stat->label));
      legio_factors_add_cells (out, stat, state);
    }
}

static gboolean
has_factor_tables (const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (legio_table_is_by_foe (table))
      return TRUE;
  return FALSE;
}

static const char *
describe_headline (LegioSheet *body, const LegioStat *stat, const LegioUnitState *state)
{
  const char *value = legio_sheet_describe_value (body, state->unit->rules, stat->table,
                                                  legio_stat_headline (stat), FALSE);

  return legio_sheet_mark (body, value, legio_stat_cell_is_changed (stat, state, 0));
}

/* As legio_stats_describe_line() gives it, with the marks of house rules. */
static const char *
describe_stat_line (LegioSheet *body, const LegioUnitState *state, const GPtrArray *stats)
{
  const char *line = "";

  LEGIO_FOREACH (const LegioStat, stat, stats)
    if (stat->table->show == LEGIO_SHOW_LINE && stat->situation == NULL)
      line = legio_sheet_join (
          body, line,
          legio_sheet_printf (body, "%s %s", stat->label, describe_headline (body, stat, state)));
  return line;
}

static void
add_rolls (LegioSheet *body, const LegioUnit *unit)
{
  g_autoptr (LegioUnit) published = legio_unit_new_published (unit);
  g_autofree char *rolls = legio_unit_describe_rolls (unit);
  g_autofree char *former = legio_unit_describe_rolls (published != NULL ? published : unit);

  if (*rolls != '\0')
    legio_sheet_add_text (body, LEGIO_BLOCK_PARAGRAPH,
                          legio_sheet_mark (body, rolls, !g_str_equal (rolls, former)));
}

/* Rules with no tables of factors leave room on a card for the lesser stats and the modifiers. */
static void
add_small_print (LegioSheet *body, const LegioUnitState *state, const GPtrArray *stats)
{
  LEGIO_FOREACH (const LegioStat, stat, stats)
    if (stat->table->show == LEGIO_SHOW_DETAIL && stat->table->columns->len == 0 &&
        stat->situation == NULL)
      legio_sheet_add_text (
          body, LEGIO_BLOCK_PARAGRAPH,
          legio_sheet_printf (body, "%s: %s", stat->label, describe_headline (body, stat, state)));
  legio_sheet_add_own_modifiers (body, state);
}

static LegioCard
make_card (LegioSheet *sheet, const LegioSummary *summary, const LegioSummaryRow *row)
{
  const char *special_rules =
      legio_sheet_take (sheet, legio_row_describe_special_rules (summary->roster, row->row));
  const LegioRules *rules = row->state.unit->rules;
  g_autoptr (GPtrArray) stats = legio_factors_read (&row->state);
  LegioSheet *body = legio_sheet_add_body (sheet);
  const char *cost =
      legio_sheet_take (sheet, legio_measure_describe (rules->measure, row->cost.number));
  const char *stat_line = describe_stat_line (body, &row->state, stats);

  if (row->state.unit->fault != NULL)
    legio_sheet_add_text (body, LEGIO_BLOCK_ALERT, row->state.unit->fault);
  add_tables (body, &row->state, stats, TRUE);
  if (*special_rules != '\0')
    legio_sheet_add_text (body, LEGIO_BLOCK_PARAGRAPH,
                          legio_sheet_measure_words (body, rules, special_rules));
  if (*row->row->notes != '\0')
    legio_sheet_add_text (body, LEGIO_BLOCK_PARAGRAPH, row->row->notes);
  add_tables (body, &row->state, stats, FALSE);
  if (!has_factor_tables (rules))
    add_small_print (body, &row->state, stats);
  add_rolls (body, row->state.unit);
  cost = legio_sheet_mark (
      body, cost,
      legio_unit_state_is_changed (&row->state, legio_rules_table (rules, LEGIO_TABLE_COST)));
  sheet->n_marks += body->n_marks;

  return (LegioCard){
    row->name,
    row->equipment,
    stat_line,
    legio_sheet_join (sheet,
                      summary->has_costs && row->cost.kind == LEGIO_VALUE_NUMBER ? cost : NULL,
                      body->n_marks > 0 ? _ ("† house rule") : NULL, sheet->title),
    .body = body,
  };
}

/* Gives a long code places to break, which it would otherwise do in the middle of a word. */
static const char *
add_break_points (LegioSheet *sheet, const char *code)
{
  g_autoptr (GString) loose = g_string_new (code);
  const double base = legio_sheet_options_get_base (&sheet->options);

  if ((double) loose->len > LABEL_CODE_LENGTH * base / LEGIO_USUAL_BASE)
    g_string_replace (loose, ",", ", ", 0);
  return legio_sheet_keep (sheet, loose->str);
}

static LegioCard
make_label (LegioSheet *sheet, const LegioSummaryRow *row)
{
  const LegioTable *table = legio_rules_key_table (row->state.unit->rules);
  const LegioValue key = legio_table_read (table, &(LegioSubject){ row->state });
  LegioCard label = { row->name, g_str_equal (row->name, row->code)
                                     ? NULL
                                     : add_break_points (sheet, row->code) };

  if (key.kind != LEGIO_VALUE_NONE)
    label.stats = legio_sheet_printf (
        sheet, "%s %s", table->name,
        legio_sheet_mark (
            sheet, legio_sheet_describe_value (sheet, row->state.unit->rules, table, key, TRUE),
            legio_unit_state_is_changed (&row->state, table)));
  return label;
}

void
legio_sheet_add_units (LegioSheet *sheet, const LegioSummary *summary, gboolean outlined)
{
  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    {
      LegioCard card = sheet->kind == LEGIO_SHEET_LABELS ? make_label (sheet, row)
                                                         : make_card (sheet, summary, row);
      const char *caveat = legio_hit_boxes_explain (sheet, &row->state);

      card.outlined = outlined;
      if (caveat != NULL)
        card.stats = legio_sheet_join (sheet, caveat, card.stats);
      for (guint i = 0; i < row->row->count; i++)
        {
          card.boxes = legio_hit_boxes_read (&row->state, row->first_number + i, 1);
          legio_sheet_add_card (sheet, card);
        }
    }
}

static LegioSheet *
make_sheet (LegioSheetKind kind, const LegioSummary *summary, const LegioSheetOptions *options,
            GError **error)
{
  LegioSheet *sheet;

  if (!legio_summary_check_singles (summary, error))
    return NULL;

  sheet = legio_sheet_new (kind, summary->title);
  sheet->options = *options;
  sheet->footer = legio_sheet_take (sheet, legio_summary_describe_footer (summary));
  legio_sheet_add_units (sheet, summary, FALSE);
  legio_sheet_explain_marks_in_footer (sheet);
  return sheet;
}

LegioSheet *
legio_card_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options, GError **error)
{
  return make_sheet (LEGIO_SHEET_CARDS, summary, options, error);
}

LegioSheet *
legio_label_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options,
                       GError **error)
{
  return make_sheet (LEGIO_SHEET_LABELS, summary, options, error);
}
