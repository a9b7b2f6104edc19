/* SPDX-License-Identifier: MIT */

/* A breadth-first search from each type's plainest unit, toggling one tested option at a time. */

#include "core/rules/samples.h"

#include "core/rules/unit-edit.h"

#include <string.h>

/* The sets of options grow exponentially, and the map asks at each move of the pointer. */
#define MAX_TRIES 4000

static gboolean
is_tested (const LegioTable *table, const LegioOption *option)
{
  LegioTags tags = option->tags;

  legio_tags_merge (&tags, &option->primary_tags);
  legio_tags_merge (&tags, &option->using_tags);
  legio_tags_intersect (&tags, &table->inputs.own);
  return !legio_tags_is_empty (&tags);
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
      if (is_tested (table, option) && ++tries <= MAX_TRIES)
        {
          const LegioUnit *from = samples->pdata[i];
          g_autoptr (LegioUnit) unit = legio_unit_find_choice (from, option) != NULL
                                           ? legio_unit_without_option (from, option)
                                           : legio_unit_with_option (from, option, 0);

          add_if_new (samples, table, unit);
        }

  if (tries > MAX_TRIES)
    *complete = FALSE;
  return samples;
}
