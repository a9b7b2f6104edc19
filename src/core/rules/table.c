/* SPDX-License-Identifier: MIT */

#include "core/rules/table.h"

#include <glib/gi18n.h>

static void
row_free (gpointer data)
{
  LegioTableRow *row = data;

  g_array_unref (row->cells);
  g_free (row);
}

LegioTable *
legio_table_new (void)
{
  LegioTable *table = g_new0 (LegioTable, 1);

  table->min = -LEGIO_POINTS_MAX;
  table->max = LEGIO_POINTS_MAX;
  table->counts_as = g_ptr_array_new_with_free_func (g_free);
  table->columns = g_ptr_array_new_with_free_func (g_free);
  table->rows = g_ptr_array_new_with_free_func (row_free);
  table->modifiers = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_modifier_free);
  return table;
}

void
legio_table_free (LegioTable *table)
{
  g_ptr_array_unref (table->counts_as);
  g_ptr_array_unref (table->columns);
  g_ptr_array_unref (table->rows);
  g_ptr_array_unref (table->modifiers);
  g_free (table);
}

LegioTableRow *
legio_table_add_row (LegioTable *table)
{
  LegioTableRow *row = g_new0 (LegioTableRow, 1);

  row->cells = g_array_new (FALSE, FALSE, sizeof (LegioValue));
  g_ptr_array_add (table->rows, row);
  return row;
}

LegioModifier *
legio_modifier_new (const LegioTable *table)
{
  LegioModifier *modifier = g_new0 (LegioModifier, 1);

  modifier->table = table;
  modifier->bands = g_array_new (FALSE, FALSE, sizeof (LegioBand));
  return modifier;
}

void
legio_modifier_free (LegioModifier *modifier)
{
  g_array_unref (modifier->bands);
  g_free (modifier);
}

gboolean
legio_modifier_counts_hits (const LegioModifier *modifier)
{
  return modifier->per == LEGIO_PER_TABLE && modifier->per_table->is_hits;
}

static void
add_tested_tags (LegioTags *tags, const LegioTagTest *test)
{
  legio_tags_merge (tags, &test->all);
  legio_tags_merge (tags, &test->any);
  legio_tags_merge (tags, &test->none);
}

static void
add_condition (LegioTableInputs *inputs, const LegioCondition *when)
{
  add_tested_tags (&inputs->own, &when->unit);
  add_tested_tags (&inputs->foe, &when->foe);
}

static void
add_table (LegioTableInputs *inputs, const LegioTable *table, gboolean for_foe)
{
  legio_tags_merge (for_foe ? &inputs->foe : &inputs->own, &table->inputs.own);
  legio_tags_merge (for_foe ? &inputs->own : &inputs->foe, &table->inputs.foe);
  inputs->hits_lost |= table->inputs.hits_lost;
}

void
legio_modifier_add_inputs (const LegioModifier *modifier, LegioTableInputs *inputs)
{
  add_condition (inputs, &modifier->when);
  inputs->hits_lost |= legio_modifier_counts_hits (modifier);
  if (modifier->per == LEGIO_PER_TAG || modifier->per == LEGIO_PER_AMOUNT)
    legio_tags_add (&inputs->own, modifier->per_tag);
  if (modifier->per == LEGIO_PER_TABLE)
    add_table (inputs, modifier->per_table, FALSE);
  if (modifier->compare != NULL)
    {
      add_table (inputs, modifier->compare, FALSE);
      add_table (inputs, modifier->compare, TRUE);
    }
}

void
legio_table_find_inputs (LegioTable *table)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    {
      add_condition (&table->inputs, &rule->when);
      legio_tags_add (rule->on_foe ? &table->inputs.foe : &table->inputs.own, rule->tag);
    }
  LEGIO_FOREACH (const LegioClause, column, table->columns)
    add_condition (&table->inputs, &column->when);
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    add_condition (&table->inputs, &row->when);
  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    legio_modifier_add_inputs (modifier, &table->inputs);
}

static char *
describe_number (LegioValue value)
{
  if (value.notation == LEGIO_WRITE_DIE)
    /* Translators: a die with so many sides, as in "d10". */
    return g_strdup_printf (_ ("d%s"), legio_points_local (value.number));
  if (value.notation == LEGIO_WRITE_SIGNED && value.number != 0)
    return g_strdup (legio_points_signed (value.number));
  return g_strdup (legio_points_local (value.number));
}

char *
legio_value_describe (LegioValue value)
{
  switch (value.kind)
    {
    case LEGIO_VALUE_NUMBER:
      return describe_number (value);
    case LEGIO_VALUE_TEXT:
      return g_strdup (value.text);
    case LEGIO_VALUE_IMPASSABLE:
      return g_strdup (_ ("impassable"));
    case LEGIO_VALUE_UNKNOWN:
      /* Translators: shown in place of a figure that the published rules do not give. */
      return g_strdup (_ ("not in the source"));
    case LEGIO_VALUE_TOO_LARGE:
      /* Translators: shown in place of a figure that is too large to work out. */
      return g_strdup_printf (_ ("beyond ±%s"), legio_points_local (LEGIO_POINTS_MAX));
    case LEGIO_VALUE_NONE:
    default:
      return g_strdup ("–");
    }
}

gboolean
legio_value_equal (LegioValue a, LegioValue b)
{
  return a.kind == b.kind && a.number == b.number && g_strcmp0 (a.text, b.text) == 0;
}

gboolean
legio_table_has_text (const LegioTable *table)
{
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    for (guint i = 0; i < row->cells->len; i++)
      if (g_array_index (row->cells, LegioValue, i).kind == LEGIO_VALUE_TEXT)
        return TRUE;
  return FALSE;
}

char *
legio_value_abbreviate (LegioValue value)
{
  if (value.kind == LEGIO_VALUE_IMPASSABLE)
    return g_strdup (LEGIO_SIGN_IMPASSABLE);
  return value.kind == LEGIO_VALUE_UNKNOWN ? g_strdup (LEGIO_SIGN_UNKNOWN)
                                           : legio_value_describe (value);
}
