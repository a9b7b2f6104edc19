/* SPDX-License-Identifier: MIT */

/* Seeded games of one unit against one, held to the exact odds within sampling error. */

#include "core/game/seeded-dice.h"
#include "core/odds/odds.h"
#include "core/odds/situation.h"
#include "tests/support/house-rules.h"
#include "tests/support/scenes.h"

#include <math.h>

/* How many standard errors a result may be off. With 85 results, a sound game fails on one seed in
 * some two thousand. */
#define TOLERANCE 4.5

typedef struct {
  const char *attacker;
  const char *defender;
  const char *facing; /* the defender's */
  const char *ground; /* under the defender, at M9 */
  const char *tags[LEGIO_N_ROLES][3];
} Pair;

/* The attacker stands at L9, facing east, on both grids. */
static const Pair pairs[] = {
  { "HI*PK,Sh", "HI*Pi,Sh", "W" },
  { "El*B", "HC*J,Sh", "W" },
  { "LCh*B*Elite", "MI*SS,Sh", "W" },
  { "EHC*LS,Sh", "EHC*LS,Sh", "W" },
  { "MI*SS,Sh*Levy", "HCam*J,B,Sh", "W" },
  { "LCam*B", "El*J", "W" },
  { "HC*LS,Sh", "HI*PK,Sh", "E", NULL, { { "rear" } } },
  { "HI*2H,noSh", "HCh*B", "E", NULL, { { "rear" } } },
  { "HI*LS,Sh", "LMI*J,Sh", "W", "hill M9", { { NULL }, { "hill", "uphill" } } },
  { "HI*SS,Sh", "LI*J,Sh", "W", "woods M9", { { NULL }, { "woods", "cover" } } },
  { "MC*J,Sh", "MI*B", "W", "works M9", { { NULL }, { "walls" } } },
  { "HC*J,Sh", "LHI*Flamethrower", "W" },
  { "LC*J,Sh", "ENG", "W" },
};

typedef struct {
  double sum;
  double squares;
} Tally;

enum { ATTACKER_HOLDS, DEFENDER_HOLDS, ATTACKER_LOSSES, DEFENDER_LOSSES, N_TALLIES };

static void
count (Tally *tally, double value)
{
  tally->sum += value;
  tally->squares += value * value;
}

static gboolean
holds (const LegioPosition *position, int body)
{
  return legio_position_has (position, body) && !position->bodies[body].fell_back &&
         !position->bodies[body].recovering;
}

/* Returns FALSE if the attacker failed its test, and there was no duel. */
static gboolean
play_duel (const LegioScene *scene, LegioSeededDice *dice, Tally tallies[N_TALLIES])
{
  g_autoptr (LegioPosition) position = legio_position_copy (scene->position);
  const LegioDiceCup cup = legio_seeded_dice_cup (dice);

  assert_true (
      legio_position_apply (position, &(LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, &cup, NULL, NULL));
  if (position->bodies[0].failed_test)
    return FALSE;

  while (holds (position, 0) && holds (position, 2))
    assert_true (
        legio_position_apply (position, &(LegioOrder){ LEGIO_ORDER_END }, &cup, NULL, NULL));

  count (&tallies[ATTACKER_HOLDS], holds (position, 0));
  count (&tallies[DEFENDER_HOLDS], holds (position, 2));
  count (&tallies[ATTACKER_LOSSES], scene->position->bodies[0].hits - position->bodies[0].hits);
  count (&tallies[DEFENDER_LOSSES], scene->position->bodies[2].hits - position->bodies[2].hits);
  return TRUE;
}

static void
assert_agrees (const Tally *tally, guint n, double expected, const Pair *pair)
{
  const double mean = tally->sum / n;
  const double error = sqrt ((tally->squares / n - mean * mean) / n) + 1.0 / n;

  if (!(fabs (mean - expected) <= TOLERANCE * error))
    fail_msg ("%s against %s: %f in games, and %f by the odds", pair->attacker, pair->defender,
              mean, expected);
}

static LegioDuel
work_out (const LegioScene *scene, const Pair *pair)
{
  LegioFight fight =
      legio_fight_plain (&scene->setup->profiles[0].state, &scene->setup->profiles[1].state);
  LegioDuel duel;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    for (const char *const *tag = pair->tags[role]; *tag != NULL; tag++)
      assert_true (legio_fight_add_situation (&fight, LEGIO_DUEL, role, *tag, NULL));
  assert_true (legio_odds_duel (&fight, &duel, NULL));
  return duel;
}

static void
check_pair (const LegioRules *rules, LegioGridShape shape, const Pair *pair)
{
  g_autofree char *units =
      g_strdup_printf ("S L9 E %s; N M9 %s %s", pair->attacker, pair->facing, pair->defender);
  g_autoptr (LegioScene) scene = legio_scene_new (rules, shape, units, pair->ground);
  const LegioDuel duel = work_out (scene, pair);
  const guint n_games = legio_test_samples (300, 20000);
  LegioSeededDice dice = { g_str_hash (units) + shape };
  Tally tallies[N_TALLIES] = { { 0 } };
  guint tries = 0;

  for (int body = 0; body < scene->position->n_bodies; body++)
    scene->position->bodies[body].standing =
        (LegioStandingOrders){ LEGIO_AIM_HOLD_FIRE, .target = LEGIO_NO_BODY };
  for (guint played = 0; played < n_games; tries++)
    played += play_duel (scene, &dice, tallies);

  assert_agrees (&(Tally){ n_games, n_games }, tries, duel.attacks, pair);
  assert_agrees (&tallies[ATTACKER_HOLDS], n_games, duel.holds[LEGIO_ATTACKER], pair);
  assert_agrees (&tallies[DEFENDER_HOLDS], n_games, duel.holds[LEGIO_DEFENDER], pair);
  assert_agrees (&tallies[ATTACKER_LOSSES], n_games, duel.losses[LEGIO_ATTACKER], pair);

  assert_agrees (&tallies[DEFENDER_LOSSES], n_games, duel.losses[LEGIO_DEFENDER], pair);
}

static void
games_agree_with_the_odds (void **state)
{
  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    check_pair (legio_test_rules (), i % LEGIO_N_GRID_SHAPES, &pairs[i]);
}

static void
flanks_agree_with_the_odds (void **state)
{
  check_pair (legio_test_rules (), LEGIO_GRID_SQUARE,
              &(Pair){ "MC*J,Sh", "HI*LS,Sh", "S", NULL, { { "right-flank" } } });
  check_pair (legio_test_rules (), LEGIO_GRID_HEX,
              &(Pair){ "MC*J,Sh", "EHC*LS,Sh", "NE", NULL, { { "left-flank" } } });
}

static void
games_agree_under_house_rules (void **state)
{
  const LegioRules *rules = legio_test_house_rules (
      "legio-quaternarius", "<modifier label=\"Levy\" all=\"Levy\" value=\"-10\"/>",
      "<modifier label=\"Depth\" per-table=\"hits\" value=\"-4\"/>");

  check_pair (rules, LEGIO_GRID_SQUARE, &pairs[0]);
  check_pair (rules, LEGIO_GRID_HEX, &pairs[1]);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (games_agree_with_the_odds),
    cmocka_unit_test (flanks_agree_with_the_odds),
    cmocka_unit_test (games_agree_under_house_rules),
  };

  return legio_test_run (tests);
}
