/* SPDX-License-Identifier: MIT */

#include "tests/support/fights.h"
#include "tests/support/house-rules.h"

#include <math.h>

#define RULES "throw-me-a-6"

static void
the_chance_of_a_hit_on_one_to_five_dice (void **state)
{
  static const struct {
    const char *attacker;
    const char *defender;
    int tenths; /* of a percent */
  } cases[] = {
    { "Inf", "El", 167 }, { "Inf", "Inf", 306 },       { "Pike", "Inf", 421 },
    { "El", "Cav", 518 }, { "Pike rear", "Inf", 598 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioDuel duel = legio_test_duel (RULES, cases[i].attacker, cases[i].defender);

      assert_int_equal (duel.most_hits[LEGIO_ATTACKER], i + 1);
      assert_int_equal (lround (1000 * legio_test_trial (duel, LEGIO_DUEL, "attacker_scores")),
                        cases[i].tenths);
    }
}

static void
each_number_of_hits_has_its_chance (void **state)
{
  const LegioDuel duel = legio_test_duel (RULES, "Pike", "Pike");
  const LegioVolley volley = legio_test_volley (RULES, "Sk", "Sk hits=1");
  const int ways[] = { 125, 75, 15, 1 };

  for (gsize hits = 0; hits < G_N_ELEMENTS (ways); hits++)
    assert_chance (duel.hits[LEGIO_ATTACKER][hits], ways[hits] / 216.0);
  assert_chance (volley.hits[1], 10 / 36.0);
  assert_chance (volley.destroyed, 1 / 36.0);
  assert_value (legio_test_volley (RULES, "Sk", "El").factor, "1");
}

static void
the_pool_is_as_last_revised (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { "Cav*Full", "Cav*Half", "3", "2" },
    { "El", "Legion*Full", "3", "1" },
    { "El", "Cav*Full", "4", "1" },
    { "Warband*Unarmoured", "Legion*Full", "4", "2" },
    { "Legion*Full", "Warband*Unarmoured won", "2", "2" },
    { "Inf*Superior", "Inf", "3", "2" },
    { "Inf flank", "Inf*Inferior", "4", "2" },
    { "Inf rear", "Inf", "4", "2" },
    { "El rampaging", "Inf", "4", "1" },
    /* The author's first fight, in its first and second turns. */
    { "Pike", "Legion", "3", "2" },
    { "Pike hits=1", "Legion hits=1", "2", "2" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioDuel duel = legio_test_duel (RULES, cases[i][0], cases[i][1]);

      assert_value (duel.first_factor[LEGIO_ATTACKER], cases[i][2]);
      assert_value (duel.first_factor[LEGIO_DEFENDER], cases[i][3]);
    }
  assert_value (legio_test_duel (RULES, "Pike", "Legion").later_factor[LEGIO_DEFENDER], "3");
}

/* Each side breaks at its next hit, which two dice give 11 times in 36. */
static void
level_rounds_are_fought_again (void **state)
{
  const LegioDuel duel = legio_test_duel (RULES, "Inf hits=2", "Inf hits=2");

  assert_chance (duel.holds[LEGIO_ATTACKER], 25 / 61.0);
  assert_chance (duel.neither, 11 / 61.0);
}

static void
a_first_strike_comes_before_the_reply (void **state)
{
  const double both_miss = 25 / 36.0 * 25 / 36.0;
  const LegioDuel duel = legio_test_duel (RULES, "Inf hits=2", "Pike hits=2");

  assert_chance (duel.holds[LEGIO_DEFENDER], 11 / 36.0 + both_miss * 25 / 61.0);
  assert_chance (duel.neither, both_miss * 11 / 61.0);
}

static void
the_pilum_has_no_figure (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("odds", "--rules", RULES, "--shoot", "Legion", "Pike");

  assert_int_equal (run->status, 1);
  assert_contains (run->err, "is not in the source");
}

static void
a_volley_knows_of_a_lost_stand (void **state)
{
  legio_test_house_rules (RULES, "all=\"Sk\" value=\"2\"/>\n    <row label=\"Legionaries",
                          "all=\"Sk stand-lost\" value=\"1\"/><row label=\"Fresh\" all=\"Sk\" "
                          "value=\"2\"/><row label=\"Legionaries");
  assert_value (legio_test_volley (LEGIO_TEST_HOUSE, "Sk", "Sk").factor, "2");
  assert_value (legio_test_volley (LEGIO_TEST_HOUSE, "Sk hits=1", "Sk").factor, "1");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_chance_of_a_hit_on_one_to_five_dice),
    cmocka_unit_test (each_number_of_hits_has_its_chance),
    cmocka_unit_test (the_pool_is_as_last_revised),
    cmocka_unit_test (level_rounds_are_fought_again),
    cmocka_unit_test (a_first_strike_comes_before_the_reply),
    cmocka_unit_test (the_pilum_has_no_figure),
    cmocka_unit_test (a_volley_knows_of_a_lost_stand),
  };

  return legio_test_run (tests);
}
