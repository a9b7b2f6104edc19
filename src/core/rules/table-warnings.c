/* SPDX-License-Identifier: MIT */

#include "core/rules/table-warnings.h"

#include "core/rules/hidden-rows.h"
#include "core/rules/samples.h"
#include "core/rules/stats.h"

#include <glib/gi18n.h>

/* Keeps only the first for each row or modifier. */
static void
warn (GHashTable *warnings, gconstpointer entry, const char *sentence)
{
  if (sentence != NULL && !g_hash_table_contains (warnings, entry))
    g_hash_table_insert (warnings, (gpointer) entry, g_strdup (sentence));
}

/* The row or modifier to blame for a total: the last step that made a playable figure unplayable,
 * or else the base row. */
static gconstpointer
find_cause (const LegioBinding *binding, const LegioWorking *working)
{
  const LegioStep *steps = (const LegioStep *) working->steps->data;
  gconstpointer cause = steps[0].row;
  LegioValue total = steps[0].amount;

  for (guint i = 1; i < working->steps->len; i++)
    {
      if (steps[i].modifier != NULL && legio_binding_check_figure (binding, total, "", NULL))
        cause = steps[i].modifier;
      total.number += steps[i].amount.number;
    }
  return cause;
}

static void
check_unit (GHashTable *warnings, const LegioBinding *binding, const LegioUnit *unit)
{
  const LegioUnitState state = { unit };
  const gboolean shares_hits =
      binding->table->is_hits ||
      binding->table == legio_rules_table (unit->rules, LEGIO_TABLE_STANDS);
  g_autoptr (LegioStat) stat = legio_stat_read (binding->table, &state, NULL);

  for (guint i = 0; stat != NULL && i < stat->cells->len; i++)
    {
      const LegioWorking *cell = stat->cells->pdata[i];
      g_autoptr (GError) error = NULL;

      if (cell == NULL)
        continue;
      if (!legio_binding_check_figure (binding, cell->total, unit->type->name, &error))
        warn (warnings, find_cause (binding, cell), error->message);
      else if (shares_hits && !legio_unit_state_check_stands (&state, &error))
        warn (warnings, g_array_index (cell->steps, LegioStep, 0).row, error->message);
    }
}

static gboolean
gives_fractions (const LegioModifier *modifier)
{
  gboolean fraction = modifier->amount % LEGIO_POINT != 0;

  for (guint i = 0; i < modifier->bands->len; i++)
    fraction |= g_array_index (modifier->bands, LegioBand, i).amount % LEGIO_POINT != 0;
  return modifier->effect == LEGIO_EFFECT_HALVE ||
         (modifier->effect == LEGIO_EFFECT_ADD && fraction);
}

/* Sample units have no foe or situation, so this looks at the figures as they are written. */
static void
check_fractions (GHashTable *warnings, const LegioTable *table)
{
  const char *sentence = _ ("This can give a fraction, where only a whole number can be played. "
                            "Change it, or have the table rounded.");

  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    for (guint i = 0; i < row->cells->len; i++)
      if (g_array_index (row->cells, LegioValue, i).number % LEGIO_POINT != 0)
        warn (warnings, row, sentence);
  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    if (gives_fractions (modifier))
      warn (warnings, modifier, sentence);
}

static void
check_figures (GHashTable *warnings, const LegioRules *rules, const LegioBinding *binding)
{
  gboolean complete = TRUE;
  g_autoptr (GPtrArray) samples = legio_table_sample_units (rules, binding->table, &complete);

  LEGIO_FOREACH (const LegioUnit, unit, samples)
    check_unit (warnings, binding, unit);
  if (binding->need->playable->whole && binding->table->rounding == LEGIO_ROUND_NEVER)
    check_fractions (warnings, binding->table);
}

GHashTable *
legio_table_find_warnings (const LegioRules *rules, const LegioTable *table,
                           const LegioProgress *progress)
{
  GHashTable *warnings = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  for (guint i = 0; i < table->rows->len && !legio_progress_is_cancelled (progress); i++)
    {
      g_autofree char *hidden = legio_table_explain_hidden_row (rules, table, i);

      warn (warnings, table->rows->pdata[i], hidden);
    }

  for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    for (guint need = 0; need < LEGIO_MAX_NEEDS; need++)
      {
        const LegioBinding *binding = &rules->bindings[purpose][need];

        if (binding->table == table && binding->need->playable != NULL &&
            !legio_progress_is_cancelled (progress))
          check_figures (warnings, rules, binding);
      }
  return warnings;
}
