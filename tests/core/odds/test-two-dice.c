/* SPDX-License-Identifier: MIT */

#include "tests/support/fights.h"

#define RULES "simple-2d6"

static double
first_roll (const char *attacker, const char *defender)
{
  return legio_test_duel (RULES, attacker, defender).hits[LEGIO_ATTACKER][1];
}

static void
nine_or_more_succeeds (void **state)
{
  assert_chance (first_roll ("Inf*Spear", "Inf*Spear"), 10 / 36.0);
  assert_chance (first_roll ("Inf*Spear*Elite", "Inf*Spear"), 15 / 36.0);
  assert_chance (legio_test_volley (RULES, "Inf*Bow", "Inf*Spear").hits[1], 10 / 36.0);
}

static void
a_natural_twelve_succeeds_and_a_two_fails (void **state)
{
  assert_chance (first_roll ("Cav*Spear wavering", "El walls"), 1 / 36.0);
  assert_chance (first_roll ("Inf*Spear*Elite rear general", "Art wavering"), 35 / 36.0);
}

static void
every_melee_modifier_counts (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { "Cav*Medium,Spear", "Inf*Pila", "1", "0" },
    { "Cav*Medium,Spear", "Inf*Spear", "0", "0" },
    { "Cav*Medium,Spear", "Inf*Pike", "-2", "0" },
    { "Cav*Medium,Spear flank", "Inf*Pike", "2", "0" },
    { "Inf*Medium,Pila rear", "Inf*Light,Bow", "4", "0" },
    { "Inf*Heavy,Pike", "Inf*Medium,Pila*Elite", "1", "1" },
    { "Cav*Heavy,Kontos", "Cav*Medium,Spear", "1", "0" },
    { "Cav*Medium,Spear", "Cav*Light,Bow", "1", "0" },
    { "Cav*Kontos,Cataphract", "Cav*Light,Bow", "2", "-1" },
    { "El", "Cav*Spear", "2", "-3" },
    { "El", "Inf*Light,Bow", "-2", "0" },
    { "Inf*Spear", "Art", "3", "-3" },
    { "Inf*Spear uphill", "Inf*Spear general", "1", "0" },
    { "Inf*Spear", "Inf*Spear cover", "-1", "0" },
    { "Inf*Spear", "Inf*Spear walls", "-2", "0" },
    { "Inf*Spear", "Inf*Spear wavering", "2", "-2" },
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
shooting_has_only_its_own_modifiers (void **state)
{
  /* clang-format off */
  static const char *const cases[][3] = {
    { "Cav*Heavy,Bow", "Cav*Light,Bow", "0" },
    { "Inf*Bow*Elite enfilade", "Inf*Spear cover", "2" },
    { "Art", "Cav*Kontos,Cataphract", "-1" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (legio_test_volley (RULES, cases[i][0], cases[i][1]).factor, cases[i][2]);
}

static void
a_duel_is_fought_by_turns (void **state)
{
  /* With both wavering the modifiers cancel. The first to roll wins p / (1 − (1 − p)²). */
  const LegioDuel duel = legio_test_duel (RULES, "Inf*Spear wavering", "Inf*Spear hits=1");

  assert_chance (duel.holds[LEGIO_ATTACKER], 36 / 62.0);
  assert_chance (duel.rounds, 36 / 10.0);
}

static void
scythed_chariots_fight_once (void **state)
{
  const LegioDuel duel = legio_test_duel (RULES, "Ch*Scythed", "Inf*Spear wavering");

  assert_chance (duel.neither, 21 / 36.0);
  assert_chance (duel.holds[LEGIO_DEFENDER], 15 / 36.0);
}

static void
a_general_rallies_on_nine (void **state)
{
  const LegioDuel duel = legio_test_duel (RULES, "Inf*Spear general", "Inf*Spear general-2");
  const LegioVolley volley = legio_test_volley (RULES, "Art", "Inf*Spear wavering general-1");

  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "attacker_rallies"), 10 / 36.0);
  assert_chance (legio_test_trial (duel, LEGIO_DUEL, "defender_rallies"), 21 / 36.0);
  assert_chance (legio_test_trial (volley, LEGIO_VOLLEY, "target_rallies"), 15 / 36.0);
  assert_chance (volley.destroyed, 21 / 36.0);
}

static void
lists_with_no_quantities_match_up (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("matchup", "--rules", RULES, "--tsv", "polybian-roman", "seleucid");

  assert_int_equal (run->status, 0);
  assert_contains (run->out, "\thits\tattacker_scores\tdefender_scores\tattacker_rallies\t");
  assert_contains (run->out, "\nInf*Medium,Pila*Elite\tInf*Heavy,Pike\t1\t1\t");
  assert_contains (run->out, "\t0.583333333 0.416666667\t0.416666667\t0.416666667\t0.277777778\t");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (nine_or_more_succeeds),
    cmocka_unit_test (a_natural_twelve_succeeds_and_a_two_fails),
    cmocka_unit_test (every_melee_modifier_counts),
    cmocka_unit_test (shooting_has_only_its_own_modifiers),
    cmocka_unit_test (a_duel_is_fought_by_turns),
    cmocka_unit_test (scythed_chariots_fight_once),
    cmocka_unit_test (a_general_rallies_on_nine),
    cmocka_unit_test (lists_with_no_quantities_match_up),
  };

  return legio_test_run (tests);
}
