/* SPDX-License-Identifier: MIT */

#include "cli/series-options.h"

#include "cli/arguments.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/rulebook.h"

#define USUAL_BATTLES 1000

gboolean
legio_series_read_options (const LegioSeriesOptions *typed, LegioSeries *series, GError **error)
{
  *series = (LegioSeries){ LEGIO_USUAL_SEED, USUAL_BATTLES, g_get_num_processors () };
  return (typed->seed == NULL || legio_seed_parse (typed->seed, &series->first_seed, error)) &&
         legio_parse_count_option ("--battles", typed->battles, LEGIO_MAX_BATTLES,
                                   &series->n_battles, error) &&
         legio_parse_count_option ("--jobs", typed->jobs, LEGIO_MAX_JOBS, &series->n_jobs, error);
}

static gboolean
say_the_same (gconstpointer a, gconstpointer b)
{
  return g_str_equal (((const GError *) a)->message, ((const GError *) b)->message);
}

const LegioTerrain *
legio_invocation_require_game (const LegioInvocation *invocation, const LegioRules *rules,
                               GError **error)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  LegioRulebook book;

  if (!legio_rulebook_init (&book, rules, error))
    return NULL;

  legio_rulebook_add_warnings (&book, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    if (!g_ptr_array_find_with_equal_func (invocation->warnings, warning, say_the_same, NULL))
      g_ptr_array_add (invocation->warnings, g_error_copy (warning));
  return legio_catalog_require_terrain (legio_catalog_for_rules (invocation->catalog, rules), rules,
                                        error);
}
