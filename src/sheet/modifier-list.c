/* SPDX-License-Identifier: MIT */

#include "modifier-list.h"

#include "working-text.h"

#include <glib/gi18n.h>

static gboolean
waits_for_play (const LegioRules *rules, const LegioModifier *modifier)
{
  if (modifier->per == LEGIO_PER_TABLE || modifier->compare != NULL ||
      legio_test_is_set (&modifier->when.foe))
    return TRUE;

  LEGIO_FOREACH (const LegioClass, situation, rules->classes)
    if (situation->situation && (legio_tags_has (&modifier->when.unit.all, situation->tag) ||
                                 legio_tags_has (&modifier->when.unit.any, situation->tag)))
      return TRUE;
  return FALSE;
}

static gboolean
could_apply (const LegioRoster *roster, const LegioModifier *modifier)
{
  LegioCondition when = { modifier->when.unit };
  LegioTags in_play = { 0 };

  /* Whatever is not the unit's own may yet come about. */
  LEGIO_FOREACH (const LegioClass, class, roster->rules->classes)
    if (class->situation)
      {
        legio_tags_add (&in_play, class->tag);
        legio_tags_remove (&when.unit.none, class->tag);
      }
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      LegioTags tags = row->unit->tags;

      legio_tags_merge (&tags, &in_play);
      for (guint i = 0; row->unit->known && i < row->unit->n_choices; i++)
        legio_tags_merge (&tags, &row->unit->choices[i].option->using_tags);
      if (row->count > 0 && legio_condition_holds (&when, &tags, NULL))
        return TRUE;
    }
  return FALSE;
}

/* A banded modifier has a line for each band. */
static void
add_lines (LegioSheetTable *out, const LegioModifier *modifier)
{
  for (guint band = 0; band <= modifier->bands->len; band++)
    {
      const LegioStep step = { LEGIO_STEP_MODIFIER, .modifier = modifier, .band = band,
                               .times = LEGIO_POINT };
      const LegioPoints amount =
          band > 0 ? g_array_index (modifier->bands, LegioBand, band - 1).amount : modifier->amount;

      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (out, legio_sheet_take (out->sheet, legio_step_describe (&step)));
      legio_sheet_table_add_cell (out, (LegioSheetCell){ modifier->effect == LEGIO_EFFECT_HALVE
                                                             ? "½"
                                                             : legio_points_signed (amount),
                                                         .strong = TRUE });
    }
}

static void
add_notes (LegioSheet *sheet, const LegioTable *table)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (rule->label != NULL)
      g_string_append_printf (notes, "%s ", rule->label);
  if (table->min > 0)
    g_string_append_printf (notes, _ ("Never under %s. "), legio_points_local (table->min));
  if (table->max < LEGIO_POINTS_MAX)
    g_string_append_printf (notes, _ ("Never over %s. "), legio_points_local (table->max));
  if (notes->len > 0)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, g_strchomp (notes->str));
}

void
legio_sheet_add_modifiers (LegioSheet *sheet, const char *title, const LegioRules *rules,
                           const LegioTable *table, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) modifiers = g_ptr_array_new ();
  LegioSheetTable *out = NULL;

  g_ptr_array_extend (modifiers, table->modifiers, NULL, NULL);
  if (roster != NULL && roster->army != NULL)
    g_ptr_array_extend (modifiers, roster->army->list->modifiers, NULL, NULL);

  LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
    {
      if (modifier->table != table || modifier->effect == LEGIO_EFFECT_REMARK || modifier->quiet ||
          (roster != NULL && !(waits_for_play (rules, modifier) && could_apply (roster, modifier))))
        continue;

      if (out == NULL)
        {
          out = legio_sheet_add_table (sheet, title, NULL);
          legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
          legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, NULL);
        }
      add_lines (out, modifier);
    }
  if (out != NULL)
    add_notes (sheet, table);
}

/* A scale of bare figures runs on as one line. */
static void
add_scale (LegioSheet *sheet, const LegioScale *scale)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, scale->name, scale->note);
  g_autoptr (GString) figures = g_string_new (NULL);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  for (guint i = 0; i < scale->rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (scale->rungs, LegioRung, i);
      const char *from = legio_sheet_printf (sheet, "%s%s", rung->above ? ">" : "≥",
                                             legio_points_local (rung->from));

      if (rung->label == NULL)
        {
          g_string_append_printf (figures, "%s%s:\u00a0%u", figures->len > 0 ? " · " : "", from,
                                  rung->value);
          continue;
        }
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ from, .strong = TRUE });
      legio_sheet_table_add_text (out, rung->label);
    }
  if (figures->len > 0)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ figures->str, .to_end = TRUE });
    }
}

void
legio_sheet_add_scales (LegioSheet *sheet, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioScale, scale, rules->dice.scales)
    add_scale (sheet, scale);
}
