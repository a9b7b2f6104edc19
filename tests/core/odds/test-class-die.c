/* SPDX-License-Identifier: MIT */

#include "tests/support/fights.h"

#define RULES "irregular-ancients"

/* The troops at Callinicum. */
#define BYZANTINES "Aux*Horse,strips=2,Reg,B*Bow,Body,Limbs,Sh"
#define PERSIANS "Aux*Horse,strips=3,Irr,B*Bow,Body,Limbs,Sh,HalfBarded"
#define LAKHMIDS "Sk*Horse,Irr,C*Jav,Sh"
#define GHASSANIDS "Sk*Horse,Irr,D*Jav,Sh"
#define ISAURIANS "Aux*strips=2,Reg,C*Jav,Sh"
#define SKUTATOI "Battle*strips=6,Reg,C*LS,Bow,Limbs,Sh"

/* And at Heraclea. */
#define AGEMA "Aux*Horse,strips=2,Reg,A*Spear,Sh"
#define EQUITES "Aux*Horse,strips=4,Reg,B*Spear,Sh"
#define TRIARII "Battle*strips=5,Reg,B*LS,Limbs,Sh"
#define ELEPHANT "El*Irr,C"

static void
first_rounds_score_as_replayed (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { LAKHMIDS, GHASSANIDS " counter-charging", "4", "4" },
    { BYZANTINES, PERSIANS " counter-charging", "7", "10" },
    { PERSIANS " hits=2 initiative", BYZANTINES, "10", "6" },
    { LAKHMIDS " initiative flank", ISAURIANS, "10", "2" },
    { BYZANTINES " hits=1", PERSIANS " hits=2", "6", "7" },
    { PERSIANS " hits=2 initiative flank", SKUTATOI " hits=1", "14", "8" },
    { ELEPHANT " initiative", EQUITES, "16", "6" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioDuel duel = legio_test_duel (RULES, cases[i][0], cases[i][1]);

      assert_value (duel.first_factor[LEGIO_ATTACKER], cases[i][2]);
      assert_value (duel.first_factor[LEGIO_DEFENDER], cases[i][3]);
    }
}

static void
shooting_scores_as_replayed (void **state)
{
  /* clang-format off */
  static const char *const cases[][3] = {
    { PERSIANS " moving", SKUTATOI, "0" },
    { SKUTATOI " moving", PERSIANS, "0" },
    { SKUTATOI " medium-range", PERSIANS, "2" },
    { GHASSANIDS " short-range", LAKHMIDS " moved-fast", "4" },
    { LAKHMIDS " short-range moving", GHASSANIDS, "4" },
    { BYZANTINES " short-range moving", PERSIANS, "0" },
    { PERSIANS " hits=2 short-range moving", BYZANTINES, "1" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (legio_test_volley (RULES, cases[i][0], cases[i][1]).factor, cases[i][2]);
}

static void
later_rounds_score_as_replayed (void **state)
{
  const LegioDuel heavy = legio_test_duel (RULES, BYZANTINES " hits=1", PERSIANS " hits=1");
  const LegioDuel light = legio_test_duel (RULES, LAKHMIDS " flank", ISAURIANS " hits=1");

  assert_value (heavy.later_factor[LEGIO_ATTACKER], "6");
  assert_value (heavy.later_factor[LEGIO_DEFENDER], "6");
  assert_value (heavy.last_factor[LEGIO_ATTACKER], "7");
  assert_value (heavy.last_factor[LEGIO_DEFENDER], "6");
  assert_value (
      legio_test_duel (RULES, TRIARII " hits=4 supported", AGEMA).later_factor[LEGIO_ATTACKER],
      "4");
  assert_value (light.later_factor[LEGIO_ATTACKER], "1");
  assert_value (light.later_factor[LEGIO_DEFENDER], "2");
  assert_value (light.last_factor[LEGIO_ATTACKER], "1");
  assert_value (legio_test_duel (RULES, ELEPHANT, EQUITES).later_factor[LEGIO_ATTACKER], "13");
  assert_value (legio_test_duel (RULES, PERSIANS " hits=2", SKUTATOI).later_factor[LEGIO_ATTACKER],
                "3");
}

static void
a_score_of_24_takes_two_or_three_strips_from_a_d10 (void **state)
{
  /* No troops in the replays score 24 alone, so this elephant is given all that it can carry. */
  const LegioDuel duel =
      legio_test_duel (RULES, ELEPHANT ",Pike,Body,Limbs initiative flank", EQUITES);

  assert_value (duel.first_factor[LEGIO_ATTACKER], "24");
  assert_int_equal (duel.most_hits[LEGIO_ATTACKER], 3);
  assert_chance (duel.hits[LEGIO_ATTACKER][2], 0.6);
  assert_chance (duel.hits[LEGIO_ATTACKER][3], 0.4);
}

static void
a_volley_takes_a_strip_or_halts_its_target (void **state)
{
  const LegioVolley volley = legio_test_volley (RULES, SKUTATOI " medium-range", PERSIANS);
  const LegioVolley wasted = legio_test_volley (RULES, SKUTATOI " moving", PERSIANS);

  assert_chance (volley.hits[1], 0.2);
  assert_chance (legio_test_trial (volley, LEGIO_VOLLEY, "target_halts"), 0.1);
  assert_chance (wasted.hits[0], 1);
  assert_chance (legio_test_trial (wasted, LEGIO_VOLLEY, "target_halts"), 0);
}

static void
a_smaller_unit_tests_to_charge (void **state)
{
  assert_chance (legio_test_duel (RULES, AGEMA, EQUITES).attacks, 10 / 12.0);
  assert_false (legio_test_duel (RULES, AGEMA " general", EQUITES).has_attack_test);
  assert_chance (legio_test_duel (RULES, ELEPHANT, EQUITES).attacks, 5 / 8.0);
  assert_chance (legio_test_duel (RULES, ELEPHANT, TRIARII).attacks, 4 / 8.0);
  assert_chance (legio_test_duel (RULES, BYZANTINES " general", PERSIANS " general").attacks, 0.9);
  assert_false (legio_test_duel (RULES, LAKHMIDS, GHASSANIDS).has_attack_test);
}

static void
a_panic_test_rolls_over_the_strips_lost (void **state)
{
  const LegioDuel duel = legio_test_duel (RULES, SKUTATOI " hits=4 general", SKUTATOI " hits=4");

  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "attacker_passes"), 6 / 8.0);
  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "defender_passes"), 4 / 8.0);
}

static void
the_lower_class_gives_way_after_three_rounds (void **state)
{
  /* Both score 4 and then 3, on a d8 and a d6. In a later round the Ghassanids alone fall 5 times
   * in 16, and as often nobody does. */
  const double later = 5 / 16.0;
  const LegioDuel duel = legio_test_duel (RULES, LAKHMIDS, GHASSANIDS " counter-charging");

  assert_chance (duel.holds[LEGIO_ATTACKER], 1 / 3.0 + (later + 2 * later * later) / 6);
  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "defender_routs"), 0);
}

static void
the_loser_of_a_round_may_rout (void **state)
{
  /* The elephant's 16 takes exactly two strips of the three that are left, and it survives the
   * reply of 6 twice in 8. Five strips lost then fail on 5 or less. */
  const LegioDuel duel = legio_test_duel (RULES, ELEPHANT " initiative", SKUTATOI " hits=3");

  assert_value (duel.first_factor[LEGIO_DEFENDER], "6");
  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "defender_routs"), 2 / 8.0 * 5 / 8.0);
}

/* A score of 2 takes a strip from a d10 twice in ten. The Persians have three strips. */
static void
a_volley_destroys_only_by_taking_the_last_strip (void **state)
{
  assert_chance (legio_test_volley (RULES, SKUTATOI " medium-range", PERSIANS " hits=2").destroyed,
                 0.2);
  assert_chance (legio_test_volley (RULES, SKUTATOI " medium-range", PERSIANS " hits=1").destroyed,
                 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (first_rounds_score_as_replayed),
    cmocka_unit_test (shooting_scores_as_replayed),
    cmocka_unit_test (later_rounds_score_as_replayed),
    cmocka_unit_test (a_score_of_24_takes_two_or_three_strips_from_a_d10),
    cmocka_unit_test (a_volley_takes_a_strip_or_halts_its_target),
    cmocka_unit_test (a_smaller_unit_tests_to_charge),
    cmocka_unit_test (a_panic_test_rolls_over_the_strips_lost),
    cmocka_unit_test (the_lower_class_gives_way_after_three_rounds),
    cmocka_unit_test (the_loser_of_a_round_may_rout),
    cmocka_unit_test (a_volley_destroys_only_by_taking_the_last_strip),
  };

  return legio_test_run (tests);
}
