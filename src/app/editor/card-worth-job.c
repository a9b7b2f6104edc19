/* SPDX-License-Identifier: MIT */

#include "app/editor/card-worth-job.h"

#include "app/base/settings.h"
#include "core/game/players/players.h"
#include "files/catalog/list-loader.h"

typedef struct {
  LegioSnapshot *snapshot;
  LegioUnit *unit;
  LegioWorth *judged; /* may be NULL */
  guint n_battles;
} Input;

static gpointer
weigh (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  const LegioDefinition *definition = input->snapshot->definition;
  const LegioSeries series = { LEGIO_USUAL_SEED, input->n_battles, g_get_num_processors (),
                               progress };
  g_autoptr (GPtrArray) refusals = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) lists =
      legio_catalog_try_lists (definition->catalog, definition->rules, refusals);
  g_autoptr (GPtrArray) armies = legio_worth_require_armies (definition->rules, lists, error);
  LegioPriceTrial trial = { input->unit, armies, legio_player_require (NULL, NULL) };
  LegioWorth worth = input->judged != NULL ? *input->judged : (LegioWorth){ 0 };
  LegioCardWorthResult *result;

  if (armies == NULL)
    return NULL;

  trial.terrain = legio_catalog_require_terrain (definition->catalog, definition->rules, error);
  if (trial.terrain == NULL ||
      !(input->judged != NULL ? legio_worth_search (&trial, &series, &worth, error)
                              : legio_worth_judge (&trial, &series, &worth, error)))
    return NULL;

  result = g_new (LegioCardWorthResult, 1);
  *result =
      (LegioCardWorthResult){ worth, legio_lists_describe_left_out (definition->rules, lists) };
  return result;
}

static void
free_result (gpointer data)
{
  g_free (((LegioCardWorthResult *) data)->left_out);
  g_free (data);
}

static void
free_input (gpointer data)
{
  Input *input = data;

  legio_unit_unref (input->unit);
  legio_snapshot_unref (input->snapshot);
  g_free (input->judged);
  g_free (input);
}

void
legio_card_worth_job_start (LegioJob *job, LegioSnapshot *snapshot, const LegioUnit *unit,
                            const LegioWorth *judged)
{
  static const LegioWork work = { weigh, free_input, free_result };
  const Input input = { legio_snapshot_ref (snapshot), legio_unit_ref (unit),
                        g_memdup2 (judged, sizeof *judged),
                        g_settings_get_uint (legio_settings (), "worth-battles") };

  legio_job_start (job, &work, g_memdup2 (&input, sizeof input));
}
