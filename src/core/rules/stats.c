/* SPDX-License-Identifier: MIT */

#include "core/rules/stats.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

static void
cell_free (gpointer cell)
{
  if (cell != NULL)
    legio_working_free (cell);
}

void
legio_stat_free (LegioStat *stat)
{
  g_ptr_array_unref (stat->cells);
  g_free (stat->label);
  g_free (stat);
}

/* Whether one figure of a row serves for every column, and no modifier makes them differ. */
static gboolean
cells_are_alike (const GPtrArray *cells)
{
  const LegioWorking *first = cells->pdata[0];

  for (guint i = 0; i < cells->len; i++)
    {
      const LegioWorking *cell = cells->pdata[i];

      if (cell == NULL || g_array_index (cell->steps, LegioStep, 0).column != NULL ||
          !legio_value_equal (cell->total, first->total))
        return FALSE;
    }
  return TRUE;
}

LegioStat *
legio_stat_read (const LegioTable *table, const LegioUnitState *state, const LegioOption *option)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (cell_free);
  LegioSubject subject = { .own = *state, .option = option };
  gboolean any = FALSE;
  LegioStat *stat;

  for (guint i = 0; i < MAX (table->columns->len, 1); i++)
    {
      LegioWorking *cell;

      subject.column = i < table->columns->len ? table->columns->pdata[i] : NULL;
      cell = legio_table_evaluate (table, &subject);
      g_ptr_array_add (cells, cell);
      any |= cell != NULL;
    }
  if (!any)
    return NULL;
  if (cells_are_alike (cells))
    g_ptr_array_set_size (cells, 1);

  stat = g_new0 (LegioStat, 1);
  stat->option = option;
  stat->table = table;
  stat->cells = g_steal_pointer (&cells);
  stat->label = option != NULL ? g_strdup_printf ("%s (%s)", table->name,
                                                  legio_unit_option_name (state->unit, option))
                               : g_strdup (table->name);
  return stat;
}

static void
add_stat (GPtrArray *stats, const LegioTable *table, const LegioUnitState *state,
          const LegioOption *option)
{
  LegioStat *stat = legio_stat_read (table, state, option);

  if (stat != NULL)
    g_ptr_array_add (stats, stat);
}

GPtrArray *
legio_stats_read (const LegioUnitState *state)
{
  const LegioUnit *unit = state->unit;
  GPtrArray *stats = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_stat_free);

  LEGIO_FOREACH (const LegioTable, table, unit->rules->tables)
    {
      if (table->show == LEGIO_SHOW_NEVER)
        continue;

      if (!table->keep_each || !legio_tags_has (&unit->tags, table->each->tag))
        add_stat (stats, table, state, NULL);
      else
        for (guint i = 0; i < unit->n_choices; i++)
          if (unit->choices[i].option->group == table->each)
            add_stat (stats, table, state, unit->choices[i].option);
    }
  return stats;
}

LegioValue
legio_stat_cell (const LegioStat *stat, guint index)
{
  const LegioWorking *cell = stat->cells->pdata[index];

  return cell != NULL ? cell->total : (LegioValue){ LEGIO_VALUE_NONE };
}

gboolean
legio_stat_equal (const LegioStat *a, const LegioStat *b)
{
  for (guint i = 0; a->cells->len == b->cells->len && i < a->cells->len; i++)
    if (!legio_value_equal (legio_stat_cell (a, i), legio_stat_cell (b, i)))
      return FALSE;
  return a->cells->len == b->cells->len;
}

LegioValue
legio_stat_headline (const LegioStat *stat)
{
  return legio_stat_cell (stat, 0);
}

char *
legio_stats_describe_line (const GPtrArray *stats)
{
  GString *line = g_string_new (NULL);

  LEGIO_FOREACH (const LegioStat, stat, stats)
    if (stat->table->show == LEGIO_SHOW_LINE && stat->situation == NULL)
      {
        g_autofree char *value = legio_value_describe (legio_stat_headline (stat));

        legio_text_add (line, " · ", "%s %s", stat->label, value);
      }
  return g_string_free (line, FALSE);
}

gboolean
legio_unit_state_check_stands (const LegioUnitState *state, GError **error)
{
  const LegioPoints hits = legio_unit_state_read (state, LEGIO_TABLE_HITS).number;
  const LegioPoints stands = legio_unit_state_read (state, LEGIO_TABLE_STANDS).number;

  if (hits <= 0 || stands <= hits)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("A unit of %s has more stands (%s) than hits (%s). Each stand needs a hit."),
               state->unit->type->name, legio_points_local (stands), legio_points_local (hits));
  return FALSE;
}

const LegioTable *
legio_rules_key_table (const LegioRules *rules)
{
  const LegioTable *key = legio_rules_table (rules, LEGIO_TABLE_MORALE);

  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (key == NULL && table->show == LEGIO_SHOW_LINE && !table->is_hits)
      key = table;
  return key;
}
