/* SPDX-License-Identifier: MIT */

/* House modifiers that depend on a unit's losses, in every dice procedure. */

#include "core/combat/combat.h"
#include "tests/support/fights.h"
#include "tests/support/house-rules.h"

#include <math.h>

#define QUATERNARIUS "legio-quaternarius"
#define HOUSE LEGIO_TEST_HOUSE
#define PER_HIT(value) "<modifier label=\"Each hit left\" per-table=\"hits\" value=\"" value "\"/>"

/* The last modifiers of three tables. */
#define MELEE_END "foe-any=\"noSh PK 2H\" value=\"20\"/>"
#define SHOOTING_END "foe-all=\"Sh\" foe-none=\"SHC\" value=\"5\"/>"
#define MORALE_END "foe-all=\"Flamethrower firing\" value=\"-20\"/>"

#define TRIALS 40000

static void
a_melee_factor_counts_the_hits_that_are_left (void **state)
{
  LegioDuel duel;

  legio_test_house_rules (QUATERNARIUS, MELEE_END, MELEE_END PER_HIT ("5"));
  duel = legio_test_duel (HOUSE, "HI*LS,Sh hits=3", "HI*LS,Sh");
  assert_value (duel.first_factor[LEGIO_ATTACKER], "85");
  assert_value (duel.first_factor[LEGIO_DEFENDER], "100");
}

static void
roll_resolution (GRand *dice, const gint64 totals[2], gboolean gone[2], guint lost[2])
{
  const LegioBinding *bound = legio_test_rules ()->bindings[LEGIO_PURPOSE_COMBAT];
  const int high = totals[0] == totals[1] ? g_rand_boolean (dice) : totals[1] > totals[0];
  const int score =
      legio_victory_score (bound[LEGIO_COMBAT_VICTORY].scale, totals[high], totals[!high]);
  const LegioResolution result =
      legio_resolve (bound[LEGIO_COMBAT_DEVIATION].scale, score, g_rand_int_range (dice, 1, 101));

  for (int i = 0; i < 2; i++)
    if (i == high ? result.higher_loses : result.lower_loses)
      {
        lost[i] += result.rung->value;
        gone[i] = result.rung->falls_back;
      }
}

/* Rolls a duel of two LI*SS,Sh: 4 hits, 2 stands, and morale 65. The house rule makes their factor
 * 20, and 20 more for each hit left. */
static void
roll_duel (GRand *dice, gboolean gone[2], guint lost[2])
{
  const LegioStrength strength = { 4, 2 };

  while (!gone[0] && !gone[1])
    {
      const guint before[] = { lost[0], lost[1] };
      const int factors[] = { 20 + 20 * (4 - (int) lost[0]), 20 + 20 * (4 - (int) lost[1]) };
      gint64 totals[2];

      for (int i = 0; i < 2; i++)
        for (guint stand = legio_stands_left (strength, before[i]); stand > 0; stand--)
          lost[!i] += legio_stand_hits (factors[i], g_rand_int_range (dice, 1, 101));
      for (int i = 0; i < 2; i++)
        totals[i] = legio_resolution_total (factors[i], strength, MIN (lost[i], 4));

      if (lost[0] < 4 && lost[1] < 4)
        roll_resolution (dice, totals, gone, lost);

      for (int i = 0; i < 2; i++)
        for (guint hit = before[i] + 1; hit <= lost[i]; hit++)
          gone[i] |= hit >= 4 || g_rand_int_range (dice, 1, 101) > (hit >= 2 ? 60 : 65);
    }
}

static void
factors_fall_from_round_to_round (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  double holds[2] = { 0 };
  LegioDuel duel;

  legio_test_house_rules (QUATERNARIUS, MELEE_END,
                          MELEE_END "<modifier label=\"Less\" value=\"-80\"/>" PER_HIT ("20"));
  duel = legio_test_duel (HOUSE, "LI*SS,Sh hits=1", "LI*SS,Sh");

  for (guint trial = 0; trial < TRIALS; trial++)
    {
      gboolean gone[2] = { FALSE };

      roll_duel (dice, gone, (guint[]){ 1, 0 });
      for (int i = 0; i < 2; i++)
        holds[i] += !gone[i] / (double) TRIALS;
    }
  for (int i = 0; i < 2; i++)
    assert_near (duel.holds[i], holds[i], 4 * 0.5 / sqrt (TRIALS));
}

/* The modifiers cancel out at full strength, so only losses in the duel can show them. */
static void
assert_later_losses_matter (const char *base, const char *anchor, const char *modifiers,
                            const char *attacker, const char *defender)
{
  g_autofree char *changed = g_strconcat (anchor, modifiers, NULL);
  const LegioDuel usual = legio_test_duel (base, attacker, defender);
  LegioDuel house;

  legio_test_house_rules (base, anchor, changed);
  house = legio_test_duel (HOUSE, attacker, defender);
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    assert_int_equal (house.first_factor[role].number, usual.first_factor[role].number);
  assert_true (fabs (house.holds[LEGIO_ATTACKER] - usual.holds[LEGIO_ATTACKER]) > 1e-4);
}

static void
losses_during_a_duel_count (void **state)
{
  assert_later_losses_matter (QUATERNARIUS, MELEE_END,
                              "<modifier label=\"Less\" value=\"-40\"/>" PER_HIT ("5"), "HI*PK,Sh",
                              "HI*Pi,Sh");
  assert_later_losses_matter (QUATERNARIUS, MELEE_END,
                              "<modifier label=\"Worn\" all=\"stand-lost\" value=\"-30\"/>",
                              "HI*PK,Sh", "HI*Pi,Sh");
  assert_later_losses_matter ("simple-2d6", "all=\"engine\" value=\"-3\"/>",
                              "<modifier label=\"Less\" value=\"-2\"/>" PER_HIT ("1"), "Inf*Spear",
                              "Inf*Spear");
  assert_later_losses_matter ("throw-me-a-6", "all=\"Legion later-round\" value=\"1\"/>",
                              "<modifier label=\"Less\" value=\"-4\"/>" PER_HIT ("1"), "Pike",
                              "Legion");
  /* This one is to a general's help with panic tests. */
  assert_later_losses_matter ("irregular-ancients", "all=\"sub-commander\" value=\"1\"/>",
                              "<modifier label=\"Less\" value=\"-6\"/>" PER_HIT ("1"),
                              "Battle*strips=6,Reg,B general", "Battle*strips=6,Reg,C");
}

static void
a_volley_counts_the_shooters_hits (void **state)
{
  LegioVolley volley;

  legio_test_house_rules (QUATERNARIUS, SHOOTING_END, SHOOTING_END PER_HIT ("2"));
  volley = legio_test_volley (HOUSE, "MI*B hits=3", "MI*SS,Sh");
  assert_value (volley.factor, "40");
  assert_chance (volley.hits[2], 0.4 * 0.4);
}

/* Morale is 75 and 1 for each hit left, so 82 for the first hit of 8, and 81 for the second. */
static void
each_morale_check_counts_its_own_hit (void **state)
{
  legio_test_house_rules (QUATERNARIUS, MORALE_END, MORALE_END PER_HIT ("1"));
  assert_chance (legio_test_volley (HOUSE, "MI*B", "MI*SS,Sh").falls_back,
                 0.42 * (1 - 0.82) + 0.09 * (1 - 0.82 * 0.81));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_melee_factor_counts_the_hits_that_are_left),
    cmocka_unit_test (factors_fall_from_round_to_round),
    cmocka_unit_test (losses_during_a_duel_count),
    cmocka_unit_test (a_volley_counts_the_shooters_hits),
    cmocka_unit_test (each_morale_check_counts_its_own_hit),
  };

  return legio_test_run (tests);
}
