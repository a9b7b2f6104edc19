/* SPDX-License-Identifier: MIT */

/* A stretch of a game in a few sentences. */

#include "core/game/summary.h"
#include "tests/support/output.h"
#include "tests/support/scenes.h"

#define END ((LegioOrder){ LEGIO_ORDER_END })

/* The armies are called "south" and "north". */
static void
assert_summary (const LegioScene *scene, const GArray *events, const char *expected)
{
  g_autofree char *summary = legio_events_summarize (scene->setup, events);
  g_autofree char *short_summary = legio_test_replace (summary, "Untitled Roster \\(|\\)", "");

  assert_string_equal (short_summary, expected);
}

static void
play (LegioScene *scene, GArray *events, LegioOrder order, const char *dice)
{
  legio_scene_play (scene, order, dice);
  g_array_append_vals (events, scene->events->data, scene->events->len);
}

static void
moves_are_counted_by_unit (void **state)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE, "S H9 N HI*LS,Sh; S J9 N HI*LS,Sh; N H6 S HI*LS,Sh", NULL);

  assert_summary (scene, events, "Nothing happens.");
  play (scene, events, legio_scene_move (scene, "S2", "E"), "");
  assert_summary (scene, events, "south moves 1 unit.");
  play (scene, events, legio_scene_move (scene, "S1", "H8"), "");
  play (scene, events, legio_scene_move (scene, "S1", "H7"), "");
  assert_summary (scene, events,
                  "south advances with 2 units. S1 Heavy Infantry attacks N1 Heavy Infantry.");
}

/* Pikes strike light infantry at 150, so a 50 is two hits. */
static void
a_melee_is_won_by_the_side_that_is_left (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H9 N HI*PK,Sh; N H8 S LI*SS,Sh", NULL);

  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
  legio_scene_play (scene, END, "50 50 100 100");
  assert_summary (scene, scene->events, "south wins the melee. north loses N1 Light Infantry.");
}

/* Equal totals give a victory score of 50, and the coin's 1 makes the south's the higher. So 50 is
 * a draw, 45 a win, and 95 a defeat that drives the south back. */
static void
a_melee_is_won_by_its_resolution (void **state)
{
  static const char *const rounds[][2] = {
    { "100 100 100 100 1 50 1 1", "Neither side wins the melee." },
    { "100 100 100 100 1 45 1", "south wins the melee." },
    { "100 100 100 100 1 95", "north wins the melee. S1 Heavy Infantry is driven back." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (rounds); i++)
    {
      g_autoptr (LegioScene) scene =
          legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H9 N HI*LS,Sh; N H8 S HI*LS,Sh", NULL);

      legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
      legio_scene_play (scene, END, rounds[i][0]);
      assert_summary (scene, scene->events, rounds[i][1]);
    }
}

/* An engine hits on 25 or less. */
static void
shots_are_counted_by_their_hits (void **state)
{
  static const char *const volleys[][2] = {
    { "26", "Every shot misses." },
    { "25 1", "Shooting scores 1 hit for north." },
  };

  for (guint i = 0; i < G_N_ELEMENTS (volleys); i++)
    {
      g_autoptr (LegioScene) scene =
          legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H9 N HI*LS,Sh; N H3 S ENG", NULL);

      legio_scene_play (scene, END, "");
      legio_scene_play (scene, END, volleys[i][0]);
      assert_summary (scene, scene->events, volleys[i][1]);
    }
}

static void
a_long_list_of_losses_is_cut_short (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE,
      "S A9 N ENG; S B9 N ENG; S C9 N ENG; S D9 N ENG; S E9 N ENG; S F9 N ENG; N H3 S ENG", NULL);

  for (int body = 0; body < 12; body += 2)
    g_array_append_vals (scene->events, &(LegioEvent){ LEGIO_EVENT_DESTROYED, .unit = { body } },
                         1);
  assert_summary (scene, scene->events,
                  "south loses S1 Engine, S2 Engine, S3 Engine, S4 Engine and 2 others.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (moves_are_counted_by_unit),
    cmocka_unit_test (a_melee_is_won_by_the_side_that_is_left),
    cmocka_unit_test (a_melee_is_won_by_its_resolution),
    cmocka_unit_test (shots_are_counted_by_their_hits),
    cmocka_unit_test (a_long_list_of_losses_is_cut_short),
  };

  return legio_test_run (tests);
}
