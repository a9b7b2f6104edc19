/* SPDX-License-Identifier: MIT */

#include "core/army/check.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/rules/unit-edit.h"
#include "tests/support/fights.h"

#define SIMPLE "simple-2d6"
#define PRINCES "wars-of-princes"
#define IRREGULAR "irregular-ancients"
#define SIXES "throw-me-a-6"

static LegioRoster *
roster_of (const char *rules, const char *list)
{
  return legio_roster_new_from_army (
      legio_catalog_find_army (legio_test_catalog (), legio_test_rule_set (rules), list));
}

static guint
count_problems (const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  return verdict->problems->len;
}

static void
the_stat_lines_are_the_texts (void **state)
{
  /* clang-format off */
  static const char *const cases[][3] = {
    { SIMPLE, "Inf*Light,Bow*Elite", "Move 6 · Range (bow) 8 · Evade 1D6 · Melee +1 · Shooting +1" },
    { SIMPLE, "Cav*Light,Javelin", "Move 12 · Range (javelin) 3 · Evade 2D6 · Melee 0 · Shooting 0" },
    { SIMPLE, "Ch*Medium", "Move not in the source · Melee 0" },
    { SIMPLE, "Art", "Move 2 · Range 24 · Melee −3 · Shooting 0" },
    { PRINCES, "HI*PK,Phalanx*B", "Morale B · Move 2 · Charge 2.5 · Rout 4" },
    { PRINCES, "LC*Bow", "Morale C · Move 8 · Charge 9 · Rout 10 · Range (bow) 6" },
    { PRINCES, "MI*SS,Dismtd", "Morale C · Move 2 · Charge 3 · Rout 4" },
    { IRREGULAR, "Battle*6 strips,Reg,B,Bow,Slow", "Die d10 · Strips 6 · Orders Slow Attack · Move 80 · Range (bow) 240" },
    { IRREGULAR, "Art*D", "Die d6 · Strips 1 · Orders Quick Attack · Move not in the source · Range 480" },
    { SIXES, "Sk", "Stands 4 · Melee dice 2 · Shooting dice 2" },
    { SIXES, "El", "Stands 1 · Melee dice 3" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioUnit) unit =
          legio_shorthand_read (legio_test_rule_set (cases[i][0]), cases[i][1]);
      g_autoptr (GPtrArray) stats = legio_stats_read (&(LegioUnitState){ unit });
      g_autofree char *line = legio_stats_describe_line (stats);

      assert_null (unit->fault);
      assert_string_equal (line, cases[i][2]);
    }
}

static void
terrain_slows_or_bars (void **state)
{
  /* clang-format off */
  static const char *const cases[][4] = {
    { SIMPLE, "Inf*Heavy,Pike", "difficult", "2" },
    { SIMPLE, "Cav*Light,Bow", "woods", "impassable" },
    { PRINCES, "HI*SS", "woods", "1.25" },
    { PRINCES, "HC*Lance", "hill", "4" },
    { PRINCES, "LCh", "rough", "5" },
    { PRINCES, "El", "woods", "impassable" },
    { PRINCES, "LC*Bow", "river", "1" },
    { PRINCES, "MI*SS,Dismtd", "woods", "1" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *move = legio_test_read_table (legio_test_rule_set (cases[i][0]), "move",
                                                     cases[i][1], cases[i][2], NULL);

      assert_string_equal (move, cases[i][3]);
    }
}

static void
the_lists_are_whole (void **state)
{
  /* clang-format off */
  static const struct {
    const char *rules;
    const char *id;
    guint troops;
    guint units;
    const char *size;
  } cases[] = {
    { SIMPLE, "polybian-roman", 7, 0, "0" },
    { SIMPLE, "seleucid", 11, 0, "0" },
    { SIMPLE, "auxiliaries-and-mercenaries", 7, 0, "0" },
    { SIMPLE, "indian", 7, 0, "0" },
    { IRREGULAR, "heraclea-roman", 7, 10, "26" },
    { IRREGULAR, "heraclea-epirot", 9, 9, "23" },
    { IRREGULAR, "callinicum-persian", 5, 7, "14" },
    { IRREGULAR, "callinicum-byzantine", 6, 9, "19" },
    { SIXES, "rome", 3, 8, "8" },
    { SIXES, "later-macedonia", 4, 8, "8" },
  };
  /* clang-format on */
  g_autoptr (GPtrArray) faults = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioRoster) roster = roster_of (cases[i].rules, cases[i].id);

      assert_int_equal (roster->army->troops->len, cases[i].troops);
      assert_int_equal (legio_roster_units (roster), cases[i].units);
      assert_points (legio_roster_points (roster), cases[i].size);
      assert_int_equal (count_problems (roster), 0);
      LEGIO_FOREACH (const LegioTroop, troop, roster->army->troops)
        assert_null (troop->unit->fault);
    }
  faults = legio_catalog_list_faults (legio_test_catalog ());
  assert_int_equal (faults->len, 0);
}

static void
each_type_has_its_strips (void **state)
{
  /* clang-format off */
  static const char *const cases[][2] = {
    { "Battle*strips=4,Reg", "from 5 to 8" },
    { "Battle*strips=9,Reg", "from 5 to 8" },
    { "Aux*strips=1,Reg", "from 2 to 4" },
    { "Aux*strips=5,Reg", "from 2 to 4" },
    { "General*strips=1", "must be 2" },
    { "General*strips=2,Sub", "must be 1" },
    { "Sk*strips=4", "must be 1" },
    { "El*strips=2", "must be 1" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioUnit) unit =
          legio_shorthand_read (legio_test_rule_set (IRREGULAR), cases[i][0]);

      assert_non_null (unit->fault);
      assert_contains (unit->fault, cases[i][1]);
    }
}

static void
a_fixed_amount_follows_an_edit (void **state)
{
  const LegioRules *rules = legio_test_rule_set (IRREGULAR);
  g_autoptr (LegioUnit) general = legio_shorthand_read (rules, "General");
  g_autoptr (LegioUnit) junior =
      legio_unit_with_option (general, legio_vocabulary_find (rules->option_words, "Sub"), 0);

  assert_null (junior->fault);
  assert_value (legio_unit_state_cost (&(LegioUnitState){ general }), "2");
  assert_value (legio_unit_state_cost (&(LegioUnitState){ junior }), "1");
}

static void
a_mount_decides_the_arm (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_test_rule_set (IRREGULAR));

  assert_string_equal (legio_test_add (roster, 1, "Aux*Reg")->unit->arm->icon, "foot");
  assert_string_equal (legio_test_add (roster, 1, "Aux*Reg,Horse")->unit->arm->icon, "horse");
  assert_string_equal (legio_test_add (roster, 1, "General")->unit->arm->icon, "commander");
}

static void
a_list_leaves_orders_allies_and_generals_free (void **state)
{
  g_autoptr (LegioRoster) persians = roster_of (IRREGULAR, "callinicum-persian");
  g_autoptr (LegioRoster) romans = roster_of (SIMPLE, "polybian-roman");

  legio_test_add (persians, 1, "Sk*Horse,Irr,C*Jav,Sh*Slow,Hold");
  assert_int_equal (count_problems (persians), 0);
  legio_test_add (persians, 1, "Sk*Horse,Irr,C*Bow,Sh");
  assert_int_equal (count_problems (persians), 1);

  legio_test_add (romans, 1, "Inf*Light,Sling");
  legio_test_add (romans, 2, "General");
  assert_int_equal (count_problems (romans), 0);
  legio_test_add (romans, 1, "Inf*Heavy,Pike");
  assert_int_equal (count_problems (romans), 1);
}

static void
the_limit_is_in_units (void **state)
{
  g_autoptr (LegioRoster) roster = roster_of (SIXES, "rome");
  g_autoptr (LegioVerdict) verdict = NULL;
  g_autofree char *size = NULL;

  legio_test_add (roster, 1, "Legion");
  verdict = legio_check (roster, NULL);
  size = legio_verdict_describe_points (verdict, roster);
  assert_false (verdict->legal);
  assert_string_equal (size, "9 / 8 units");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_stat_lines_are_the_texts),
    cmocka_unit_test (terrain_slows_or_bars),
    cmocka_unit_test (the_lists_are_whole),
    cmocka_unit_test (each_type_has_its_strips),
    cmocka_unit_test (a_fixed_amount_follows_an_edit),
    cmocka_unit_test (a_mount_decides_the_arm),
    cmocka_unit_test (a_list_leaves_orders_allies_and_generals_free),
    cmocka_unit_test (the_limit_is_in_units),
  };

  return legio_test_run (tests);
}
