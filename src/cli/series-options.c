/* SPDX-License-Identifier: MIT */

#include "cli/series-options.h"

#include "core/battlefield/random-terrain.h"
#include "core/game/rulebook.h"

#define USUAL_BATTLES 1000

gboolean
legio_series_read_options (const LegioSeriesOptions *typed, LegioSeries *series, GError **error)
{
  *series = (LegioSeries){ 1, USUAL_BATTLES, g_get_num_processors () };
  return (typed->seed == NULL || legio_seed_parse (typed->seed, &series->first_seed, error)) &&
         legio_parse_count_option ("--battles", typed->battles, LEGIO_MAX_BATTLES,
                                   &series->n_battles, error) &&
         legio_parse_count_option ("--jobs", typed->jobs, LEGIO_MAX_JOBS, &series->n_jobs, error);
}

const LegioTerrain *
legio_invocation_require_game (const LegioInvocation *invocation, const LegioRules *rules,
                               GError **error)
{
  LegioRulebook book;

  if (!legio_rulebook_init (&book, rules, error))
    return NULL;

  legio_rulebook_add_warnings (&book, invocation->warnings);
  return legio_catalog_require_terrain (legio_catalog_for_rules (invocation->catalog, rules), rules,
                                        error);
}

char *
legio_score_describe (LegioScore score)
{
  /* Translators: a score from 0 to 1, and the bounds of its interval. */
  return g_strdup_printf (_ ("%.2f (%.2f to %.2f)"), score.score, score.low, score.high);
}
