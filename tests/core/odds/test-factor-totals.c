/* SPDX-License-Identifier: MIT */

#include "core/odds/rolls.h"
#include "core/rules/shorthand.h"
#include "tests/support/fights.h"

#define RULES "wars-of-princes"

static void
weapon_factors_take_every_modifier (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { "HC*Lance", "HI*Pi", "5", "2" },
    { "HC*Lance*A standing", "MI*SS,noSh*E", "7", "2" },
    { "HI*PK four-ranks general", "MC*J disordered", "9", "3" },
    { "HI*PK three-ranks flank", "HI*2H uphill", "4", "5" },
    { "MI*J*Barbarian first-charge barbarian-general", "HI*LS*B walls", "5", "5" },
    { "El", "LCh", "4", "1" },
    { "LC*Bow", "LI*Sl", "5", "1" },
    { "HI*Pi", "EHC*Lance", "unknown", "4" },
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
firing_factors_are_halved_last (void **state)
{
  /* clang-format off */
  static const char *const cases[][3] = {
    { "LI*J", "MC*J", "4" },
    { "LI*Bow long-range", "LI*J dispersed", "0" },
    { "LI*J,Bow long-range", "MC*J", "2" },
    { "Cat indirect", "HI*PK,noSh dense", "3" },
    { "LI*Sl", "HI*PK dense cover", "1.5" },
    { "LI*Sl disordered", "MC*J cover", "1" },
    { "MI*CXB", "MC*J", "unknown" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_value (legio_test_volley (RULES, cases[i][0], cases[i][1]).factor, cases[i][2]);
}

static void
the_command_line_gives_factors_and_no_odds (void **state)
{
  g_autoptr (LegioTestRun) text = legio_test_cli ("odds", "--rules", RULES, "HC*Lance", "HI*Pi");
  g_autoptr (LegioTestRun) tsv =
      legio_test_cli ("odds", "--rules", RULES, "--tsv", "HC*Lance", "HI*Pi");

  assert_int_equal (text->status, 0);
  assert_contains (text->out,
                   "Total factor: 5 (Riders, lance or kontos · HI, LHI: 4; Charging: +1)");
  assert_lacks (text->out, "%");
  assert_contains (tsv->out, "\t5\t2\t\t\t\t\t\t\t\t\t\t\n");
}

/* What each face gives on each of the unit's scales, by its first letter or figure. */
static char *
read_faces (const char *code)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (legio_test_rule_set (RULES), code);
  GString *faces = g_string_new (NULL);

  LEGIO_FOREACH (const LegioScale, scale, unit->rules->dice.scales)
    for (guint face = 1; legio_unit_rolls (unit, scale) && face <= scale->die; face++)
      {
        g_autofree char *result = legio_scale_describe_face (scale, face);

        g_string_append_c (faces, *result);
      }
  return g_string_free (faces, FALSE);
}

static void
generals_roll_by_army_type (void **state)
{
  /* clang-format off */
  static const char *const cases[][2] = {
    { "General*Spartan", "CCCBBR234456" },
    { "General*Successor", "CCCBBR234456" },
    { "General*Persian", "CCCBBR234456" },
    { "General*Carthaginian", "CBBRRR234456" },
    { "General*Barbarian", "CBBRRR123345" },
    { "General", "CCBBRR234456" },
    { "HI*PK", "" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *faces = read_faces (cases[i][0]);

      assert_string_equal (faces, cases[i][1]);
    }
}

static void
each_general_rolls_for_himself (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_test_rule_set (RULES));
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rolls = NULL;
  guint seen = 0;

  legio_test_add (roster, 3, "HI*PK");
  legio_test_add (roster, 100, "General");
  rolls = legio_roster_roll (roster, dice, NULL);
  assert_int_equal (rolls->len, 200);
  assert_int_equal (g_array_index (rolls, LegioRoll, 2).number, 5);
  for (guint i = 0; i < rolls->len; i++)
    seen |= 1U << g_array_index (rolls, LegioRoll, i).face;
  assert_int_equal (seen, 0x7e);

  legio_test_add (roster, 1900, "General");
  g_array_unref (rolls);
  rolls = legio_roster_roll (roster, dice, NULL);
  assert_non_null (rolls);

  legio_test_add (roster, 1, "General");
  assert_null (legio_roster_roll (roster, dice, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "2000");
}

static void
a_seed_repeats_its_rolls (void **state)
{
  g_autoptr (LegioTestRun) first = NULL;
  g_autoptr (LegioTestRun) again = NULL;
  g_autoptr (LegioTestRun) matchup = NULL;
  g_autoptr (LegioTestRun) none = NULL;

  legio_test_write ("a.txt", "Gauls\nRules: " RULES "\n2 MI*J\n9 Chief (General*Barbarian)\n");
  legio_test_write ("b.txt", "Mob\nRules: " RULES "\n2 MI*J\n");
  first = legio_test_cli ("roll", "a.txt", "--seed", "7", "--tsv");
  again = legio_test_cli ("roll", "a.txt", "--seed", "7", "--tsv");
  matchup = legio_test_cli ("matchup", "a.txt", "b.txt");
  none = legio_test_cli ("roll", "b.txt");

  assert_contains (first->out, "\n11\tChief\tcontrol-barbarian\t");
  assert_string_equal (first->out, again->out);
  assert_contains (matchup->out, "Rash\u00a050%");
  assert_contains (matchup->out, " 5:4 ");
  assert_int_equal (none->status, 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (weapon_factors_take_every_modifier),
    cmocka_unit_test (firing_factors_are_halved_last),
    cmocka_unit_test (the_command_line_gives_factors_and_no_odds),
    cmocka_unit_test (generals_roll_by_army_type),
    cmocka_unit_test (each_general_rolls_for_himself),
    cmocka_unit_test (a_seed_repeats_its_rolls),
  };

  return legio_test_run (tests);
}
