/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/playtest-output.h"
#include "cli/series-options.h"
#include "cli/table-options.h"
#include "core/game/players/players.h"
#include "core/playtest/playtest-words.h"
#include "files/catalog/playtest-start.h"
#include "files/catalog/roster-rules.h"
#include "files/document/playtest-document.h"
#include "files/document/writing.h"
#include "files/export/playtest-text.h"

/* Enough that a thread seldom waits for the others, and few enough to take no memory to speak of.
 */
#define BATTLES_A_JOB 128

static LegioSeriesOptions typed;
static LegioTableOptions table;
static char *player_id;
static char *opponent_player_id;
static char *by;
static char *rival_name;
static char *output;

static const GOptionEntry options[] = {
  LEGIO_SERIES_OPTIONS (typed),
  LEGIO_TABLE_OPTIONS (table),
  { "player", 0, 0, G_OPTION_ARG_STRING, &player_id,
    N_ ("Who plays the roster: computer (the default), cautious, bold, rush or hold"),
    N_ ("PLAYER") },
  { "opponent-player", 0, 0, G_OPTION_ARG_STRING, &opponent_player_id,
    N_ ("Who plays its opponents"), N_ ("PLAYER") },
  { "by", 0, 0, G_OPTION_ARG_STRING, &by,
    N_ ("Sum up all the opponents, by opponent, terrain or row"), N_ ("WHAT") },
  { "compare", 0, 0, G_OPTION_ARG_FILENAME, &rival_name,
    N_ ("Play another version on the same seeds, and give the difference"), N_ ("ROSTER") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_ ("Write the results, as .pdf, .png, .svg, .html, .txt or .csv"), N_ ("OUT") },
  G_OPTION_ENTRY_NULL,
};

/* One with no name takes its file's, and one with the name of the `tested` army, which may be NULL,
 * gains it. So results and errors say which army they mean. */
static LegioRoster *
load_army (const LegioInvocation *invocation, const char *name, const LegioRoster *tested)
{
  g_autoptr (LegioRoster) loaded =
      legio_invocation_load_army (invocation, name, tested != NULL ? tested->rules : NULL);
  g_autofree char *file = g_filename_display_name (name);
  g_autofree char *title = NULL;
  LegioRoster *named;

  if (loaded == NULL)
    return NULL;

  if (*loaded->name == '\0')
    title = g_strdup (file);
  else if (tested != NULL && g_str_equal (loaded->name, tested->name) &&
           !g_str_equal (name, invocation->arguments[0]))
    title = g_strdup_printf ("%s (%s)", loaded->name, file);
  else
    return g_steal_pointer (&loaded);

  named = legio_roster_copy (loaded);
  legio_set_text (&named->name, title);
  return named;
}

/* Either army may be at fault. */
static void
print_failure (const LegioInvocation *invocation, const char *opponent, const GError *error)
{
  /* Translators: the files or ids of two armies. */
  g_autofree char *both = g_strdup_printf (_ ("%s against %s"), invocation->arguments[0], opponent);

  legio_print_error_in (both, error);
}

static void
print_heading (const LegioPairing *pairing)
{
  g_autofree char *army = legio_roster_describe_with_size (pairing->roster);

  if (pairing->player == legio_players[0] && pairing->opponent_player == legio_players[0])
    /* Translators: an army. */
    legio_print_line (_ ("%s, as the computer plays:"), army);
  else
    /* Translators: an army, and two players such as "rush". */
    legio_print_line (_ ("%s, as the computer plays (%s against %s):"), army, pairing->player->id,
                      pairing->opponent_player->id);
}

static void
print_result (const LegioInvocation *invocation, const LegioPairing *pairing, const char *opponent,
              const LegioResults *results)
{
  const LegioScore score = legio_results_score (results);
  g_autofree char *described = legio_score_describe (score);
  g_autofree char *army = legio_roster_describe_with_size (pairing->opponent);

  if (invocation->tsv)
    legio_print_record (invocation->arguments[0], opponent,
                        legio_count_field (legio_results_count (results)),
                        legio_count_field (results->won), legio_count_field (results->drawn),
                        legio_count_field (results->lost), legio_score_field (score.score),
                        legio_score_field (score.low), legio_score_field (score.high));
  else
    /* Translators: an army, a score with its interval, a verdict, and three numbers of battles. */
    legio_print_line (_ ("  Against %s: %s, %s. Won %u, drew %u, lost %u."), army, described,
                      legio_score_name_verdict (score), results->won, results->drawn,
                      results->lost);
}

static LegioExit
play_against (const LegioInvocation *invocation, const LegioSeries *series, LegioPairing pairing,
              const char *name, gboolean *headed)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  LegioRoster *opponent = load_army (invocation, name, pairing.roster);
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
      !legio_playtest_check_army (pairing.opponent, pairing.roster, &error) ||
      !legio_series_play (series, legio_pairing_play, &pairing, &results, &error))
    {
      print_failure (invocation, name, error);
      return LEGIO_EXIT_TROUBLE;
    }
  if (!*headed)
    print_heading (&pairing);
  *headed = TRUE;
  print_result (invocation, &pairing, name, &results);
  return LEGIO_EXIT_OK;
}

/* Each result is printed as soon as it is known. */
static LegioExit
play_in_turn (const LegioInvocation *invocation, const LegioSeries *series, LegioPairing pairing)
{
  LegioExit status = LEGIO_EXIT_OK;
  gboolean headed = invocation->tsv;

  if (invocation->tsv)
    legio_print_record ("roster", "opponent", "battles", "won", "drawn", "lost", "score", "low",
                        "high");
  for (guint i = 1; i < invocation->n_arguments; i++)
    {
      const LegioExit result =
          play_against (invocation, series, pairing, invocation->arguments[i], &headed);

      status = MAX (status, result);
    }
  return status;
}

/* Adds the opponents that can be read to `rosters`, and their names to `names`. */
static void
load_opponents (const LegioInvocation *invocation, const LegioRoster *tested, GPtrArray *rosters,
                GPtrArray *names)
{
  for (guint i = 1; i < invocation->n_arguments; i++)
    {
      LegioRoster *opponent = load_army (invocation, invocation->arguments[i], tested);

      if (opponent == NULL)
        continue;
      g_ptr_array_add (rosters, opponent);
      g_ptr_array_add (names, (gpointer) invocation->arguments[i]);
    }
}

/* It prints any error. */
static LegioPlaytest *
start_playtest (const LegioInvocation *invocation, const LegioSeries *series, LegioPairing pairing,
                GPtrArray *names)
{
  g_autoptr (LegioRoster) rival =
      rival_name != NULL ? load_army (invocation, rival_name, pairing.roster) : NULL;
  g_autoptr (GPtrArray) opponents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autoptr (GError) error = NULL;
  const LegioPlaytestPlan plan = { .rosters = { pairing.roster, rival },
                                   .opponents = opponents,
                                   .player = pairing.player,
                                   .opponent_player = pairing.opponent_player,
                                   .size = pairing.size,
                                   .first_seed = series->first_seed,
                                   .keeps_accounts = TRUE };
  LegioPlaytest *playtest;

  if (rival_name != NULL && rival == NULL)
    return NULL;

  load_opponents (invocation, pairing.roster, opponents, names);
  playtest = legio_playtest_start (&plan, invocation->catalog, invocation->warnings, &error);
  if (playtest == NULL)
    legio_print_error (error);
  else
    /* For its warnings, as joining may have put the army under another version of its rules. */
    legio_invocation_require_game (invocation, playtest->rosters[LEGIO_TESTED]->rules, NULL);
  return playtest;
}

static gboolean
write_output (const LegioInvocation *invocation, const LegioPlaytest *playtest)
{
  g_autoptr (LegioDocument) document = legio_document_new_playtest (playtest, invocation->catalog);
  g_autoptr (GError) error = NULL;

  g_strfreev (legio_document_save (document, output, NULL, invocation->warnings, &error));
  if (error != NULL)
    legio_print_error (error);
  return error == NULL;
}

/* So that a wrong extension is refused before the battles, and not after them. */
static gboolean
check_output (const LegioInvocation *invocation, const LegioPlaytest *playtest)
{
  g_autoptr (LegioDocument) document = legio_document_new_playtest (playtest, invocation->catalog);
  const LegioFormat *format = legio_format_for_path (output);

  return (format != NULL && legio_format_can_write (format, document)) ||
         write_output (invocation, playtest);
}

static LegioExit
play_together (const LegioInvocation *invocation, const LegioSeries *series, LegioPairing pairing,
               LegioBreakdown breakdown)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autoptr (LegioPlaytest) playtest = NULL;
  gboolean written;

  g_ptr_array_add (names, (gpointer) invocation->arguments[0]);
  playtest = start_playtest (invocation, series, pairing, names);
  if (playtest == NULL || (output != NULL && !check_output (invocation, playtest)))
    return LEGIO_EXIT_TROUBLE;

  while (!legio_playtest_is_done (playtest, series->n_battles))
    {
      g_autoptr (LegioPlaytest) before = playtest;

      playtest = legio_playtest_play_on (before, series->n_battles, BATTLES_A_JOB * series->n_jobs,
                                         series->n_jobs, NULL, NULL);
    }
  LEGIO_FOREACH (const LegioOpponent, opponent, playtest->left_out)
    print_failure (invocation, names->pdata[1 + opponent->place], opponent->failure);
  if (playtest->opponents->len == 0)
    return LEGIO_EXIT_TROUBLE;

  written = output != NULL && write_output (invocation, playtest);
  if (invocation->tsv)
    legio_print_playtest_records (playtest, breakdown, (char **) names->pdata);
  else if (!written)
    {
      g_autofree char *text = legio_playtest_to_text (playtest, breakdown, breakdown);

      legio_print_paragraph ("", g_strchomp (text));
    }
  return playtest->opponents->len + 1 == invocation->n_arguments && (output == NULL || written)
             ? LEGIO_EXIT_OK
             : LEGIO_EXIT_TROUBLE;
}

static gboolean
read_breakdown (LegioBreakdown *breakdown, GError **error)
{
  static const char *const ids[LEGIO_N_BREAKDOWNS] = { "opponent", "terrain", "row" };

  for (*breakdown = 0; *breakdown < LEGIO_N_BREAKDOWNS; ++*breakdown)
    if (by == NULL || g_ascii_strcasecmp (by, ids[*breakdown]) == 0)
      return TRUE;
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("--by takes opponent, terrain or row, and not “%s”."), by);
  return FALSE;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GError) error = NULL;
  LegioPairing pairing = { .player = legio_player_require (player_id, &error) };
  LegioBreakdown breakdown;
  LegioSeries series;

  if (pairing.player != NULL)
    pairing.opponent_player = legio_player_require (opponent_player_id, &error);
  if (pairing.opponent_player == NULL || !legio_series_read_options (&typed, &series, &error) ||
      !read_breakdown (&breakdown, &error))
    return legio_fail_option (error);

  pairing.roster = roster = load_army (invocation, invocation->arguments[0], NULL);
  if (roster == NULL)
    return LEGIO_EXIT_TROUBLE;
  pairing.terrain = legio_invocation_require_game (invocation, roster->rules, &error);
  if (pairing.terrain == NULL || !legio_playtest_check_army (roster, roster, &error))
    {
      legio_print_error_in (invocation->arguments[0], error);
      return LEGIO_EXIT_TROUBLE;
    }
  if (!legio_table_options_read_for_series (&table, pairing.terrain, &pairing.size, &error))
    return legio_fail_option (error);

  return by != NULL || rival_name != NULL || output != NULL
             ? play_together (invocation, &series, pairing, breakdown)
             : play_in_turn (invocation, &series, pairing);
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
