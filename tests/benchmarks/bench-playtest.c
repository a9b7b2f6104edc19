/* SPDX-License-Identifier: MIT */

/* Battles of the computer against itself, each from its seed to its result. The argument is the
 * path of one-line-pdf. */

#include "core/game/players/players.h"
#include "core/playtest/pairing.h"
#include "core/playtest/series.h"
#include "tests/support/bench.h"
#include "tests/support/house-rules.h"

#include <sys/resource.h>

typedef struct {
  const LegioRules *rules;
  guint scale; /* how many times each standard army's units, but for its General */
  LegioSeries series;
  gboolean moves_on; /* each run takes the next seeds */
  LegioResults results;
} Task;

static LegioRoster *
new_army (const Task *task, guint32 index)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), task->rules));
  LegioRoster *roster = legio_roster_new_from_army (armies->pdata[index % armies->len]);

  for (guint i = 0; i < roster->rows->len; i++)
    if (!legio_rules_has_tag (task->rules, &legio_roster_row (roster, i)->unit->tags,
                              LEGIO_TAG_COMMANDER))
      legio_roster_edit_row (roster, i)->count *= task->scale;
  return roster;
}

static gboolean
play (gconstpointer data, guint32 seed, LegioResults *results, GError **error)
{
  const Task *task = data;
  g_autoptr (LegioRoster) roster = new_army (task, seed);
  g_autoptr (LegioRoster) opponent = new_army (task, seed * 5 + 1);

  return legio_pairing_play (
      &(LegioPairing){ roster, opponent, legio_players[0], legio_players[0], task->rules->terrain },
      seed, results, error);
}

static void
run (gpointer data)
{
  Task *task = data;
  g_autoptr (GError) error = NULL;

  legio_series_play (&task->series, play, task, &task->results, &error);
  assert_no_error (error);
  task->series.first_seed += task->moves_on ? task->series.n_battles : 0;
}

static double
peak_mib_after (guint n_battles)
{
  struct rusage usage;

  run (&(Task){ legio_test_rules (), 1, { 0, n_battles, 2 } });
  getrusage (RUSAGE_SELF, &usage);
  return (double) usage.ru_maxrss / 1024;
}

static const LegioRules *
widen_table (void)
{
  return legio_test_house_rules (
      "legio-quaternarius",
      "width=\"72\" depth=\"48\" deployment=\"3\" effects=\"move terrain-disorder\">\n"
      "    <grid shape=\"square\" columns=\"24\" rows=\"16\"/>\n    <grid shape=\"hex\" "
      "columns=\"24\"",
      "width=\"144\" depth=\"48\" deployment=\"3\" effects=\"move terrain-disorder\">\n"
      "    <grid shape=\"square\" columns=\"48\" rows=\"16\"/>\n    <grid shape=\"hex\" "
      "columns=\"48\"");
}

int
main (int argc, char **argv)
{
  g_autofree char *baseline = g_canonicalize_filename (argv[1], NULL);
  const char *one_line[] = { baseline, NULL };
  const double few = peak_mib_after (100);
  const double many = peak_mib_after (10000);
  Task usual = { legio_test_rules (), 1, { 0, 1, 1 }, TRUE };
  Task alone = { legio_test_rules (), 1, { 0, 100, 1 } };
  Task paired = { legio_test_rules (), 1, { 0, 100, 2 } };
  const LegioBenchTask battle = { "A battle", run, &usual };
  gboolean met = legio_bench_report ("10,000 battles", many, "100", few, "MiB", 1.2);

  legio_test_scratch_begin ();
  met &= legio_bench_compare (
      &battle, &(LegioBenchTask){ "a one-line PDF", legio_bench_run_program, one_line }, 101, 1);
  met &= legio_bench_compare (&(LegioBenchTask){ "Two jobs", run, &paired },
                              &(LegioBenchTask){ "one", run, &alone }, 3, 1 / 1.7);
  assert_memory_equal (&paired.results, &alone.results, sizeof alone.results);
  met &= legio_bench_compare (&(LegioBenchTask){ "Three times the units", run,
                                                 &(Task){ widen_table (), 3, { 0, 1, 1 }, TRUE } },
                              &battle, 51, 9);
  legio_test_scratch_end ();
  return !met;
}
