/* SPDX-License-Identifier: MIT */

/* The computer player's styles, and its scores in whole battles. */

#include "core/game/players/players.h"
#include "core/playtest/pairing.h"
#include "tests/support/computer-scenes.h"
#include "tests/support/lopsided-armies.h"

#define UNTUNED_SEEDS 500000

/* With that army on both sides or, for NULL, each standard one in turn. */
static double
score_against (const LegioPlayer *player, const LegioPlayer *opponent, const char *codes,
               guint n_battles)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));
  LegioResults results = { 0 };

  for (guint32 seed = 0; seed < n_battles; seed++)
    {
      g_autoptr (LegioRoster) roster =
          codes != NULL ? legio_test_army_of (codes)
                        : legio_roster_new_from_army (armies->pdata[seed % armies->len]);
      const LegioPairing pairing = { .roster = roster,
                                     .opponent = roster,
                                     .player = player,
                                     .opponent_player = opponent,
                                     .terrain = roster->rules->terrain };

      assert_true (legio_pairing_play (&pairing, UNTUNED_SEEDS + seed, &results, NULL));
    }
  return legio_results_score (&results).score;
}

static void
each_style_beats_the_yardsticks (void **state)
{
  const guint n_battles = legio_test_samples (3, 26);

  for (const LegioPlayer *const *player = legio_players; *player != NULL; player++)
    for (const LegioPlayer *const *yardstick = legio_players; *yardstick != NULL; yardstick++)
      if ((*player)->style != NULL && (*yardstick)->style == NULL)
        assert_true (score_against (*player, *yardstick, NULL, n_battles) >=
                     (n_battles > 3 ? 0.75 : 0.6));
}

static void
it_plays_lopsided_armies (void **state)
{
  static const char *const armies[] = { "LC*B", "HI*PK,Sh+MI*CXB", "SHC*LS", "ENG+HI*LS,Sh", "El",
                                        "LI*J" };
  const guint n_battles = legio_test_samples (1, 8);
  double sum = 0;

  for (guint i = 0; i < G_N_ELEMENTS (armies); i++)
    sum += score_against (&legio_computer_player, &legio_rush_player, armies[i], n_battles);
  assert_true (sum > (n_battles > 1 ? 0.65 : 0.4) * 6);
}

typedef struct {
  int rows; /* from its own edge, in all */
  guint attacks;
} Temper;

/* One move each for a line of medium foot, at several distances from lines of better and worse. */
static Temper
watch (const LegioPlayer *style)
{
  static const char *const enemies[] = { "MI*J,Sh", "MI*SS,Sh", "MI*SS,Sh*Elite", "HI*SS,Sh",
                                         "MC*LS,Sh" };
  Temper temper = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (enemies); i++)
    for (int row = 2; row <= 8; row++)
      {
        g_autofree char *units =
            g_strdup_printf ("S K11 N MI*SS,Sh; S L11 N MI*SS,Sh; S M11 N MI*SS,Sh; N K%d S %s; N "
                             "L%d S %s; N M%d S %s",
                             row, enemies[i], row, enemies[i], row, enemies[i]);
        g_autoptr (LegioScene) scene = legio_scene_on_squares (units, NULL);

        legio_scene_play_phase (scene, style);
        temper.rows += 3 * 16 - legio_scene_row_of (scene, "S1") -
                       legio_scene_row_of (scene, "S2") - legio_scene_row_of (scene, "S3");
        temper.attacks += legio_scene_count_events (scene, LEGIO_EVENT_ATTACK, LEGIO_NO_BODY);
      }
  return temper;
}

static void
the_bolder_style_comes_further_and_attacks_more (void **state)
{
  const Temper cautious = watch (&legio_cautious_player);
  const Temper steady = watch (&legio_computer_player);
  const Temper bold = watch (&legio_bold_player);

  assert_true (cautious.rows < steady.rows && steady.rows < bold.rows);
  assert_true (cautious.attacks < steady.attacks && steady.attacks < bold.attacks);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_style_beats_the_yardsticks),
    cmocka_unit_test (it_plays_lopsided_armies),
    cmocka_unit_test (the_bolder_style_comes_further_and_attacks_more),
  };

  return legio_test_run (tests);
}
