/* SPDX-License-Identifier: MIT */

/* One recorded game of `rush` against `rush`, from its setup to its end, against a process that
 * writes a one-line PDF. The argument is the path of one-line-pdf. */

#include "core/game/players/players.h"
#include "tests/support/bench.h"
#include "tests/support/random-orders.h"

#define BATTLES 101

typedef struct {
  LegioBattle *battles[BATTLES];
  guint32 played;
} Series;

static void
play_next (gpointer data)
{
  Series *series = data;
  const guint32 seed = series->played++;
  g_autoptr (LegioGame) start = legio_game_new (series->battles[seed % BATTLES], NULL,
                                                &(LegioSeating){ { "rush", "rush" } }, seed, NULL);
  g_autoptr (LegioGame) game = legio_game_play_programs (start, NULL, NULL);

  assert_int_equal (game->position->awaiting, LEGIO_AWAIT_NOTHING);
}

int
main (int argc, char **argv)
{
  g_autofree char *baseline = g_canonicalize_filename (argv[1], NULL);
  const char *one_line[] = { baseline, NULL };
  Series series = { 0 };
  gboolean met;

  for (guint32 seed = 0; seed < BATTLES; seed++)
    series.battles[seed] = legio_test_random_battle (legio_test_rules (), seed);

  legio_test_scratch_begin ();
  met = legio_bench_compare (
      &(LegioBenchTask){ "A game of rush", play_next, &series },
      &(LegioBenchTask){ "a one-line PDF", legio_bench_run_program, one_line }, BATTLES, 1);
  legio_test_scratch_end ();
  for (guint i = 0; i < BATTLES; i++)
    legio_battle_unref (series.battles[i]);
  return !met;
}
