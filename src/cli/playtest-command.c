/* SPDX-License-Identifier: MIT */

#include "cli/output.h"
#include "cli/series-options.h"
#include "core/game/players/players.h"
#include "core/playtest/pairing.h"
#include "files/catalog/roster-rules.h"

static LegioSeriesOptions typed;
static char *player_id;
static char *opponent_player_id;

static const GOptionEntry options[] = {
  LEGIO_SERIES_OPTIONS (typed),
  { "player", 0, 0, G_OPTION_ARG_STRING, &player_id,
    N_ ("Who plays the roster: computer (the default), cautious, bold, rush or hold"),
    N_ ("PLAYER") },
  { "opponent-player", 0, 0, G_OPTION_ARG_STRING, &opponent_player_id,
    N_ ("Who plays its opponents"), N_ ("PLAYER") },
  G_OPTION_ENTRY_NULL,
};

/* One with no name takes its file's, so that results and errors say which army they mean. */
static LegioRoster *
load_army (const LegioInvocation *invocation, const char *name, const LegioRules *rules)
{
  g_autoptr (LegioRoster) loaded = legio_invocation_load_army (invocation, name, rules);
  g_autofree char *file = g_filename_display_name (name);
  LegioRoster *named;

  if (loaded == NULL || *loaded->name != '\0')
    return g_steal_pointer (&loaded);

  named = legio_roster_copy (loaded);
  legio_set_text (&named->name, file);
  return named;
}

static void
print_result (const LegioInvocation *invocation, const LegioPairing *pairing, const char *opponent,
              const LegioResults *results)
{
  const LegioScore score = legio_results_score (results);
  const char *verdicts[] = { _ ("weaker"), _ ("no clear difference"), _ ("stronger") };
  g_autofree char *described = legio_score_describe (score);

  if (invocation->tsv)
    legio_print_record (invocation->arguments[0], opponent,
                        legio_count_field (legio_results_count (results)),
                        legio_count_field (results->won), legio_count_field (results->drawn),
                        legio_count_field (results->lost), legio_score_field (score.score),
                        legio_score_field (score.low), legio_score_field (score.high));
  else
    /* Translators: an army, a score with its interval, a verdict, and three numbers of battles. */
    legio_print_line (_ ("  Against %s: %s, %s. Won %u, drew %u, lost %u."),
                      legio_roster_title (pairing->opponent), described,
                      verdicts[legio_score_compare_to_even (score) + 1], results->won,
                      results->drawn, results->lost);
}

static LegioExit
play_against (const LegioInvocation *invocation, const LegioSeries *series, LegioPairing pairing,
              const char *name)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  LegioRoster *opponent = load_army (invocation, name, pairing.roster->rules);
  g_autoptr (GError) error = NULL;
  LegioResults results;

  if (opponent == NULL)
    return LEGIO_EXIT_TROUBLE;

  g_ptr_array_add (rosters, legio_roster_ref (pairing.roster));
  g_ptr_array_add (rosters, opponent);
  legio_rosters_join (rosters, invocation->catalog, invocation->warnings);
  pairing.roster = rosters->pdata[0];
  pairing.opponent = rosters->pdata[1];
  pairing.terrain = legio_invocation_require_game (invocation, pairing.roster->rules, &error);
  if (pairing.terrain == NULL ||
      !legio_series_play (series, legio_pairing_play, &pairing, &results, &error))
    {
      legio_print_error_in (name, error);
      return LEGIO_EXIT_TROUBLE;
    }
  print_result (invocation, &pairing, name, &results);
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GError) error = NULL;
  LegioPairing pairing = { .player = legio_player_require (player_id, &error) };
  LegioExit status = LEGIO_EXIT_OK;
  LegioSeries series;

  if (pairing.player != NULL)
    pairing.opponent_player = legio_player_require (opponent_player_id, &error);
  if (pairing.opponent_player == NULL || !legio_series_read_options (&typed, &series, &error))
    return legio_fail_option (error);

  pairing.roster = roster = load_army (invocation, invocation->arguments[0], NULL);
  if (roster == NULL)
    return LEGIO_EXIT_TROUBLE;
  if (legio_invocation_require_game (invocation, roster->rules, &error) == NULL)
    {
      legio_print_error_in (invocation->arguments[0], error);
      return LEGIO_EXIT_TROUBLE;
    }

  if (invocation->tsv)
    legio_print_record ("roster", "opponent", "battles", "won", "drawn", "lost", "score", "low",
                        "high");
  else
    /* Translators: an army, and two players such as "rush". */
    legio_print_line (_ ("%s, as the computer plays (%s against %s):"), legio_roster_title (roster),
                      pairing.player->id, pairing.opponent_player->id);
  for (guint i = 1; i < invocation->n_arguments; i++)
    {
      const LegioExit result =
          play_against (invocation, &series, pairing, invocation->arguments[i]);

      status = MAX (status, result);
    }
  return status;
}

const LegioCommand legio_playtest_command = {
  .name = "playtest",
  .usage = N_ ("ROSTER OPPONENT…"),
  .summary = N_ ("Play an army against others many times, and give its score"),
  .details = N_ ("A list’s id will do in place of a roster. A score is from 0 to 1, a draw counts "
                 "half, and\nits interval is at 95%."),
  .min_arguments = 2,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};
