/* SPDX-License-Identifier: MIT */

/* Core from several threads at once, on shared rule sets, lists and rosters. Every thread must get
 * what one thread gets alone. Under ThreadSanitizer it finds the races that do no harm here too. */

#include "core/army/check.h"
#include "core/army/fit/fit.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/random-terrain.h"
#include "core/odds/odds-words.h"
#include "core/odds/rolls.h"
#include "core/rules/shorthand.h"
#include "tests/support/support.h"

#include <pthread.h>

#define N_THREADS 4
#define N_COPIES 2000

static void
take (GString *text, char *piece)
{
  g_string_append_printf (text, "%s\n", piece != NULL ? piece : "none");
  g_free (piece);
}

static void
describe_army (GString *text, const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);
  g_autoptr (LegioRoster) fitted =
      legio_roster_fit (roster, &(LegioFitOptions){ legio_roster_points (roster) + 300 }, NULL);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (GArray) rolls = legio_roster_roll (roster, dice, NULL);

  take (text, legio_verdict_describe_points (verdict, roster));
  take (text, fitted != NULL ? legio_fit_describe_changes (roster, fitted) : NULL);
  take (text, legio_rolls_describe (rolls));
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      g_autofree char *code = legio_shorthand_write (row->unit);
      g_autoptr (LegioUnit) unit = legio_shorthand_read (roster->rules, code);

      take (text, legio_value_describe (legio_unit_state_cost (&(LegioUnitState){ unit })));
    }

  /* Each copy shares its rows and units with the original, and so changes their counts. */
  for (guint i = 0; i < N_COPIES; i++)
    {
      g_autoptr (LegioRoster) copy = legio_roster_copy (roster);

      legio_roster_edit_row (copy, 0)->count++;
    }
}

static void
describe_odds (GString *text, const LegioRoster *roster)
{
  g_autoptr (LegioMatchup) matchup = legio_matchup_new (roster, roster, NULL, NULL);
  const guint n = matchup->armies[LEGIO_OURS]->kinds->len;

  for (LegioMatchupStance stance = 0; stance < LEGIO_N_STANCES; stance++)
    for (guint i = 0; i < n * n; i++)
      take (text, legio_matchup_describe_cell (matchup, stance, i / n, i % n));
}

static void
describe_battle (GString *text, const LegioRoster *roster)
{
  const LegioTerrain *terrain = roster->rules->terrain;
  g_autoptr (LegioBattle) table = legio_battle_roll_table (
      roster->rules, terrain, &(LegioTableRoll){ terrain->types->pdata[1], LEGIO_GRID_HEX, 7 },
      NULL);
  g_autoptr (LegioBattle) battle = legio_battle_deploy (table, LEGIO_SIDE_SOUTH, roster, NULL);
  g_auto (GStrv) hindrances = legio_battle_describe_hindrances (battle, LEGIO_SIDE_SOUTH);
  g_auto (GStrv) effects = legio_terrain_describe_effects (battle, terrain->kinds->pdata[0], NULL);

  take (text, g_strjoinv ("\n", hindrances));
  take (text, g_strjoinv ("\n", effects));
}

static void *
describe_all (void *data)
{
  const GPtrArray *rosters = data;
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      describe_army (text, roster);
      describe_odds (text, roster);
      if (roster->rules->terrain != NULL)
        describe_battle (text, roster);
    }
  return g_string_free (text, FALSE);
}

/* The threads run first, so that they race for whatever is built on first use. They are POSIX
 * threads because ThreadSanitizer cannot see the locks with which GLib starts its own. */
static void
threads_get_what_one_thread_gets (void **state)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autofree char *alone = NULL;
  pthread_t threads[N_THREADS];
  void *results[N_THREADS];

  g_ptr_array_add (rosters, legio_test_roster ("successors/seleucid"));
  g_ptr_array_add (rosters, legio_test_small_roster ("simple-2d6", "Inf*Light,Bow", "Art"));
  g_ptr_array_add (rosters, legio_test_small_roster ("wars-of-princes", "LC*Bow", "General"));
  g_ptr_array_add (rosters, legio_test_small_roster ("irregular-ancients", "Battle*Bow", "Art*D"));
  g_ptr_array_add (rosters, legio_test_small_roster ("throw-me-a-6", "Sk", "El"));

  /* GLib registers this under g_once_init_enter(), whose lock ThreadSanitizer cannot see. */
  legio_error_quark ();
  for (guint i = 0; i < N_THREADS; i++)
    assert_int_equal (pthread_create (&threads[i], NULL, describe_all, rosters), 0);
  for (guint i = 0; i < N_THREADS; i++)
    assert_int_equal (pthread_join (threads[i], &results[i]), 0);

  alone = describe_all (rosters);
  assert_contains (alone, "277.5 / 275");
  for (guint i = 0; i < N_THREADS; i++)
    {
      g_autofree char *result = results[i];

      assert_string_equal (result, alone);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = { cmocka_unit_test (threads_get_what_one_thread_gets) };

  return legio_test_run (tests);
}
