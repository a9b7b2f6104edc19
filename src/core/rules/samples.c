/* SPDX-License-Identifier: MIT */

/* A breadth-first search from each type's plainest unit, toggling one tested option at a time. */

#include "core/rules/samples.h"

#include "core/rules/unit-edit.h"

#include <string.h>

/* The sets of options grow exponentially, and the map asks at each move of the pointer. */
#define MAX_TRIES 4000

/* Whether the option gives a unit any of these tags. */
static gboolean
gives_any (const LegioOption *option, const LegioTags *wanted)
{
  return legio_tags_overlap (&option->tags, wanted) ||
         legio_tags_overlap (&option->primary_tags, wanted) ||
         legio_tags_overlap (&option->using_tags, wanted);
}

static gboolean
have_same_tested_tags (const LegioTable *table, const LegioUnit *a, const LegioUnit *b)
{
  LegioTags tested[] = { a->tags, b->tags };

  legio_tags_intersect (&tested[0], &table->inputs.own);
  legio_tags_intersect (&tested[1], &table->inputs.own);
  return memcmp (&tested[0], &tested[1], sizeof (LegioTags)) == 0;
}

static void
add_if_new (GPtrArray *samples, const LegioTable *table, const LegioUnit *unit)
{
  LEGIO_FOREACH (const LegioUnit, sample, samples)
    if (sample->type == unit->type && have_same_tested_tags (table, sample, unit))
      return;
  if (unit->fault == NULL)
    g_ptr_array_add (samples, legio_unit_ref (unit));
}

/* The unit with `option` in place of all that it has from that option's group. */
static LegioUnit *
with_only (const LegioUnit *unit, const LegioOption *option)
{
  LegioUnit *changed = legio_unit_with_option (unit, option, 0);

  for (guint i = 0; i < unit->n_choices; i++)
    if (unit->choices[i].option->group == option->group && unit->choices[i].option != option)
      {
        g_autoptr (LegioUnit) before = changed;

        changed = legio_unit_without_option (before, unit->choices[i].option);
      }
  return changed;
}

/* Tries each option that might lift a restriction on `option`, as a short spear does for Levy. */
static void
add_with_prerequisite (GPtrArray *samples, const LegioTable *table, const LegioUnit *from,
                       const LegioOption *option, guint *tries)
{
  const GPtrArray *const restrictions[] = { option->only, option->group->only };
  LegioTags wanted = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (restrictions); i++)
    LEGIO_FOREACH (const LegioClause, only, restrictions[i])
      {
        legio_tags_merge (&wanted, &only->when.unit.all);
        legio_tags_merge (&wanted, &only->when.unit.any);
      }

  LEGIO_FOREACH (const LegioOption, other, from->rules->options)
    if (gives_any (other, &wanted) && ++*tries <= MAX_TRIES)
      {
        g_autoptr (LegioUnit) ready = with_only (from, other);
        g_autoptr (LegioUnit) unit = legio_unit_with_option (ready, option, 0);

        add_if_new (samples, table, unit);
      }
}

GPtrArray *
legio_table_sample_units (const LegioRules *rules, const LegioTable *table, gboolean *complete)
{
  GPtrArray *samples = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_unit_unref);
  guint tries = 0;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    {
      g_autoptr (LegioUnit) plain = legio_unit_new_plain (rules, type);

      add_if_new (samples, table, plain);
    }

  for (guint i = 0; i < samples->len; i++)
    LEGIO_FOREACH (const LegioOption, option, rules->options)
      if (gives_any (option, &table->inputs.own) && ++tries <= MAX_TRIES)
        {
          const LegioUnit *from = samples->pdata[i];
          g_autoptr (LegioUnit) unit = legio_unit_find_choice (from, option) != NULL
                                           ? legio_unit_without_option (from, option)
                                           : legio_unit_with_option (from, option, 0);

          if (unit->fault == NULL)
            add_if_new (samples, table, unit);
          else
            add_with_prerequisite (samples, table, from, option, &tries);
        }

  if (tries > MAX_TRIES)
    *complete = FALSE;
  return samples;
}
