/* SPDX-License-Identifier: MIT */

#include "cli/output.h"
#include "cli/series-options.h"
#include "cli/table-options.h"
#include "core/game/players/players.h"
#include "core/playtest/playtest-words.h"
#include "core/playtest/worth-words.h"
#include "core/rules/shorthand.h"
#include "files/catalog/list-loader.h"

static LegioSeriesOptions typed;
static LegioTableOptions table;

static const GOptionEntry options[] = {
  LEGIO_SERIES_OPTIONS (typed),
  LEGIO_TABLE_OPTIONS (table),
  G_OPTION_ENTRY_NULL,
};

/* A price as a field of --tsv, which is empty for an open end. */
#define bound_field(price) ((price) != LEGIO_NO_PRICE ? legio_points_plain (price) : "")

static void
print_record (const char *code, const LegioWorth *worth)
{
  static const char *const verdicts[] = { "dear", "fair", "bargain" };
  const LegioScore score = legio_results_score (&worth->results);

  legio_print_record (code, legio_points_plain (worth->price),
                      legio_count_field (legio_results_count (&worth->results)),
                      legio_score_field (score.score), legio_score_field (score.low),
                      legio_score_field (score.high),
                      verdicts[legio_score_compare_to_even (score) + 1],
                      bound_field (worth->break_even.low), bound_field (worth->break_even.high));
}

static void
print_sentences (const char *code, const LegioWorth *worth)
{
  g_autofree char *verdict = legio_worth_describe_verdict (worth);
  g_autofree char *range = legio_worth_describe_break_even (worth);
  g_autofree char *score = legio_score_describe (legio_results_score (&worth->results));

  /* Translators: a unit's code, a sentence such as "Dear at 14 points, as the computer plays.", a
   * score, and a sentence such as "It breaks even between 11 and 13 points." */
  legio_print_line (_ ("%s: %s It scores %s. %s"), code, verdict, score, range);
}

static void
print_worth (const LegioInvocation *invocation, const LegioUnit *unit, const LegioWorth *worth)
{
  g_autofree char *code = legio_shorthand_write (unit);
  g_autofree char *caveat = legio_worth_describe_caveat (worth);

  if (invocation->tsv)
    print_record (code, worth);
  else
    print_sentences (code, worth);
  if (caveat != NULL)
    legio_print_message ("%s: %s", code, caveat);
}

static LegioExit
weigh (const LegioInvocation *invocation, const LegioSeries *series, LegioPriceTrial trial,
       const char *code)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (invocation->rules, code);
  const char *refusal = legio_worth_find_refusal (unit);
  g_autoptr (GError) error = NULL;
  LegioWorth worth;

  if (refusal != NULL)
    {
      legio_print_message ("%s: %s", code, refusal);
      return LEGIO_EXIT_NO;
    }

  trial.unit = unit;
  if (!legio_worth_weigh (&trial, series, &worth, &error))
    {
      legio_print_error_in (code, error);
      return LEGIO_EXIT_TROUBLE;
    }
  print_worth (invocation, unit, &worth);
  return LEGIO_EXIT_OK;
}

static GPtrArray *
require_armies (const LegioInvocation *invocation, GError **error)
{
  const GPtrArray *lists = legio_catalog_get_lists (invocation->catalog, invocation->rules);
  g_autofree char *left_out = legio_lists_describe_left_out (invocation->rules, lists);

  if (left_out != NULL)
    legio_print_message ("%s", left_out);
  return legio_worth_require_armies (invocation->rules, lists, error);
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) armies = NULL;
  g_autoptr (GError) error = NULL;
  LegioPriceTrial trial = { .player = legio_player_require (NULL, NULL) };
  LegioExit status = LEGIO_EXIT_OK;
  LegioSeries series;

  if (legio_series_read_options (&typed, &series, &error))
    trial.terrain = legio_invocation_require_game (invocation, invocation->rules, &error);
  if (trial.terrain != NULL &&
      legio_table_options_read_for_series (&table, trial.terrain, &trial.size, &error))
    armies = require_armies (invocation, &error);
  if (armies == NULL)
    return legio_fail_option (error);
  trial.armies = armies;

  if (invocation->tsv)
    legio_print_record ("code", "points", "battles", "score", "low", "high", "verdict", "even_low",
                        "even_high");
  for (guint i = 0; i < invocation->n_arguments; i++)
    {
      const LegioExit result = weigh (invocation, &series, trial, invocation->arguments[i]);

      status = MAX (status, result);
    }
  return status;
}

const LegioCommand legio_worth_command = {
  .name = "worth",
  .usage = N_ ("CODE…"),
  .summary = N_ ("Find by playing whether a troop is fairly priced"),
  .details =
      N_ ("Each battle spends a fifth of a standard army’s points on the troop, and plays "
          "that against\nthe army as it was. A score over a half means a bargain. As many battles "
          "again, at\nother prices, find where it breaks even."),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
