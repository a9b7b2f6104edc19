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

/* The last modifier that applied, or else the base row. */
static gconstpointer
find_last_entry (const LegioWorking *working)
{
  const LegioStep *steps = (const LegioStep *) working->steps->data;

  for (guint i = working->steps->len; i-- > 1;)
    if (steps[i].modifier != NULL)
      return steps[i].modifier;
  return steps[0].row;
}

static void
check_unit (GHashTable *warnings, const LegioBinding *binding, const LegioUnitState *state)
{
  const LegioUnit *unit = state->unit;
  const gboolean shares_hits =
      binding->table->is_hits ||
      binding->table == legio_rules_table (unit->rules, LEGIO_TABLE_STANDS);
  g_autoptr (LegioStat) stat = legio_stat_read (binding->table, state, NULL);

  for (guint i = 0; stat != NULL && i < stat->cells->len; i++)
    {
      const LegioWorking *cell = stat->cells->pdata[i];
      g_autoptr (GError) error = NULL;

      if (cell == NULL)
        continue;
      if (!legio_binding_check_figure (binding, cell->total, unit->type->name, &error))
        warn (warnings, find_cause (binding, cell), error->message);
      else if (shares_hits && !legio_unit_state_check_stands (state, &error))
        warn (warnings,
              state->modifiers != NULL ? find_last_entry (cell)
                                       : g_array_index (cell->steps, LegioStep, 0).row,
              error->message);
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

static const char *
explain_fraction (void)
{
  return _ ("This can give a fraction, where only a whole number can be played. "
            "Change it, or have the table rounded.");
}

static gboolean
needs_whole_steps (const LegioBinding *binding)
{
  return binding->need->playable->whole && binding->table->rounding == LEGIO_ROUND_NEVER;
}

/* Sample units have no foe or situation, so this looks at the figures as they are written. */
static void
check_fractions (GHashTable *warnings, const LegioTable *table)
{
  const char *sentence = explain_fraction ();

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
    check_unit (warnings, binding, &(LegioUnitState){ unit });
  if (needs_whole_steps (binding))
    check_fractions (warnings, binding->table);
}

/* `hidden` has the rows that this one hides by itself. */
static void
warn_of_hider (GHashTable *warnings, GHashTable *echoes, const LegioTableRow *hider,
               const GPtrArray *hidden)
{
  g_autofree char *sentence = g_strdup_printf (
      ngettext ("This row fits first, so %u row below it is never used. Give it conditions, or "
                "move it down.",
                "This row fits first, so %u rows below it are never used. Give it conditions, or "
                "move it down.",
                hidden->len),
      hidden->len);

  warn (warnings, hider, sentence);
  LEGIO_FOREACH (LegioTableRow, row, hidden)
    {
      g_hash_table_insert (warnings, row, g_strdup_printf (_ ("Hidden by “%s”"), hider->label));
      g_hash_table_add (echoes, row);
    }
}

static void
check_rows (GHashTable *warnings, GHashTable *echoes, const LegioRules *rules,
            const LegioTable *table, const LegioProgress *progress)
{
  g_autoptr (GHashTable) by_hider =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < table->rows->len && !legio_progress_is_cancelled (progress); i++)
    {
      const LegioTableRow *hider;
      g_autofree char *sentence = legio_table_explain_hidden_row (rules, table, i, &hider);

      warn (warnings, table->rows->pdata[i], sentence);
      if (hider != NULL && !g_hash_table_contains (by_hider, hider))
        g_hash_table_insert (by_hider, (gpointer) hider, g_ptr_array_new ());
      if (hider != NULL)
        g_ptr_array_add (g_hash_table_lookup (by_hider, hider), table->rows->pdata[i]);
    }

  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    {
      const GPtrArray *hidden = g_hash_table_lookup (by_hider, row);

      if (hidden != NULL && hidden->len > 1)
        warn_of_hider (warnings, echoes, row, hidden);
    }
}

GHashTable *
legio_table_find_warnings (const LegioRules *rules, const LegioTable *table, GHashTable *echoes,
                           const LegioProgress *progress)
{
  GHashTable *warnings = g_hash_table_new_full (NULL, NULL, NULL, g_free);

  check_rows (warnings, echoes, rules, table, progress);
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

static void
check_special_rules (GHashTable *warnings, const LegioBinding *binding, const GPtrArray *modifiers,
                     const GArray *states, const LegioProgress *progress)
{
  gboolean is_modified = FALSE;

  LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
    is_modified |= modifier->table == binding->table;
  for (guint i = 0; is_modified && i < states->len && !legio_progress_is_cancelled (progress); i++)
    check_unit (warnings, binding, &g_array_index (states, LegioUnitState, i));
  LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
    if (modifier->table == binding->table && needs_whole_steps (binding) &&
        gives_fractions (modifier))
      warn (warnings, modifier, explain_fraction ());
}

void
legio_special_rules_find_warnings (const LegioRules *rules, const GPtrArray *modifiers,
                                   const GArray *states, GHashTable *warnings,
                                   const LegioProgress *progress)
{
  for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    for (guint need = 0; need < LEGIO_MAX_NEEDS; need++)
      {
        const LegioBinding *binding = &rules->bindings[purpose][need];

        if (binding->table != NULL && binding->need->playable != NULL)
          check_special_rules (warnings, binding, modifiers, states, progress);
      }
}
