/* SPDX-License-Identifier: MIT */

#include "cli/output.h"
#include "cli/series-options.h"
#include "core/game/players/players.h"
#include "core/playtest/worth.h"
#include "core/rules/shorthand.h"

static LegioSeriesOptions typed;

static const GOptionEntry options[] = { LEGIO_SERIES_OPTIONS (typed), G_OPTION_ENTRY_NULL };

static void
print_result (const LegioInvocation *invocation, const LegioUnit *unit, const LegioResults *results)
{
  const LegioScore score = legio_results_score (results);
  const LegioPoints cost = legio_unit_state_cost (&(LegioUnitState){ unit }).number;
  const char *verdicts[] = { _ ("dear"), _ ("fair, as far as these battles show"),
                             _ ("a bargain") };
  g_autofree char *code = legio_shorthand_write (unit);
  g_autofree char *price = legio_measure_describe (unit->rules->measure, cost);
  g_autofree char *described = legio_score_describe (score);

  if (invocation->tsv)
    legio_print_record (code, legio_points_plain (cost),
                        legio_count_field (legio_results_count (results)),
                        legio_score_field (score.score), legio_score_field (score.low),
                        legio_score_field (score.high));
  else
    /* Translators: a unit's code, its price, a verdict such as "dear", and a score. */
    legio_print_line (_ ("%s at %s, as the computer plays: %s. It scores %s."), code, price,
                      verdicts[legio_score_compare_to_even (score) + 1], described);

  if (results->cramped > 0)
    legio_print_message (
        _ ("%s: the table had no room for all that the points bought, in %u of the battles."), code,
        results->cramped);
}

/* Why the unit cannot be tested, or NULL. */
static const char *
find_refusal (const LegioUnit *unit)
{
  LegioValue cost;

  if (unit->fault != NULL)
    return unit->fault;
  if (legio_rules_has_tag (unit->rules, &unit->tags, LEGIO_TAG_COMMANDER))
    return _ ("Every army has its General already, so his price cannot be tested.");

  cost = legio_unit_state_cost (&(LegioUnitState){ unit });
  if (cost.kind != LEGIO_VALUE_NUMBER)
    return _ ("The rule set gives this unit no price.");
  return cost.number < 0 ? _ ("Its price is below 0, so it cannot be tested.") : NULL;
}

static LegioExit
weigh (const LegioInvocation *invocation, const LegioSeries *series, LegioWorthTest test,
       const char *code)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (invocation->rules, code);
  const char *refusal = find_refusal (unit);
  g_autoptr (GError) error = NULL;
  LegioResults results;

  if (refusal != NULL)
    {
      legio_print_message ("%s: %s", code, refusal);
      return LEGIO_EXIT_NO;
    }

  test.unit = unit;
  if (!legio_series_play (series, legio_worth_play, &test, &results, &error))
    {
      legio_print_error_in (code, error);
      return LEGIO_EXIT_TROUBLE;
    }
  print_result (invocation, unit, &results);
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) all =
      legio_lists_armies (legio_catalog_get_lists (invocation->catalog, invocation->rules));
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  g_autoptr (GError) error = NULL;
  LegioWorthTest test = { .armies = armies, .player = legio_player_require (NULL, NULL) };
  LegioExit status = LEGIO_EXIT_OK;
  LegioSeries series;

  LEGIO_FOREACH (LegioArmy, army, all)
    if (army->list->standard)
      g_ptr_array_add (armies, army);
  if (legio_series_read_options (&typed, &series, &error))
    test.terrain = legio_invocation_require_game (invocation, invocation->rules, &error);
  if (test.terrain == NULL)
    return legio_fail_option (error);
  if (armies->len == 0)
    return legio_fail_usage (_ ("“%s” has no standard armies to try a troop in."),
                             invocation->rules->name);

  if (invocation->tsv)
    legio_print_record ("code", "points", "battles", "score", "low", "high");
  for (guint i = 0; i < invocation->n_arguments; i++)
    {
      const LegioExit result = weigh (invocation, &series, test, invocation->arguments[i]);

      status = MAX (status, result);
    }
  return status;
}

const LegioCommand legio_worth_command = {
  .name = "worth",
  .usage = N_ ("CODE…"),
  .summary = N_ ("Find by playing whether a troop is fairly priced"),
  .details = N_ ("Each battle spends a fifth of a standard army’s points on the troop, and plays "
                 "that against\nthe army as it was. A score over a half means a bargain."),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
