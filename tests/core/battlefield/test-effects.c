/* SPDX-License-Identifier: MIT */

/* What the battle sheet and the map say that terrain does, under house rules too. */

#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/random-terrain.h"
#include "tests/support/house-rules.h"

#define LAST_MODIFIER "all=\"road chariot\" value=\"2\"/>"

static const LegioRules *
with_move_modifier (const char *modifier)
{
  g_autofree char *changed = g_strconcat (LAST_MODIFIER, modifier, NULL);

  return legio_test_house_rules ("legio-quaternarius", LAST_MODIFIER, changed);
}

/* Each effect is on a line of its own, between line breaks. */
static char *
effects_of (const LegioRules *rules, const char *kind)
{
  const LegioTerrain *terrain = rules->terrain;
  g_autoptr (LegioBattle) battle = legio_battle_roll_table (
      rules, terrain, &(LegioTableRoll){ terrain->types->pdata[0], LEGIO_GRID_SQUARE, 1 }, NULL);
  g_auto (GStrv) lines = legio_terrain_describe_effects (
      battle, legio_terrain_require_kind (terrain, kind, NULL), NULL);
  g_autofree char *joined = g_strjoinv ("\n", lines);

  return g_strconcat ("\n", joined, "\n", NULL);
}

static void
the_built_in_effects_are_the_movement_table (void **state)
{
  g_autofree char *woods = effects_of (legio_test_rules (), "woods");
  g_autofree char *road = effects_of (legio_test_rules (), "road");
  g_autofree char *works = effects_of (legio_test_rules (), "works");

  assert_contains (woods, "\nMove 2: HI, MI\nMove 4: LI, LMI, LHI, LC\n");
  assert_contains (woods, "\nImpassable: Phalanx, SHC,");
  assert_contains (road, "\nMove 3: Engines\nMove 4: Phalanx, HI, MI\n");
  assert_contains (road, "\nMove 9: LC, Light chariots\n");
  assert_string_equal (works, "\n\n");
}

static void
a_house_modifier_to_foot_in_woods_is_shown (void **state)
{
  const LegioRules *rules =
      with_move_modifier ("<modifier label=\"Brambles\" all=\"foot woods\" value=\"-1\"/>");
  g_autofree char *woods = effects_of (rules, "woods");
  g_autofree char *marsh = effects_of (rules, "marsh");

  assert_contains (woods, "\nMove 1: HI, MI\nMove 3: LI, LMI, LHI\nMove 4: LC\n");
  assert_string_equal (marsh, woods);
}

static void
a_modifier_to_some_troops_of_a_row_is_named (void **state)
{
  const LegioRules *rules = with_move_modifier (
      "<modifier label=\"Levy\" all=\"Levy\" any=\"woods walls\" value=\"-2\"/>");
  g_autofree char *woods = effects_of (rules, "woods");
  g_autofree char *works = effects_of (rules, "works");

  assert_contains (woods, "\nMove 0: HI, MI (Levy)\nMove 2: HI, MI\n");
  assert_string_equal (works, "\nMove 1: HI, MI (Levy)\n");
}

static void
a_lists_special_rule_is_shown_for_its_troops (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioBattle) table = NULL;
  g_autoptr (LegioRoster) roster = NULL;
  const LegioRules *rules;
  g_autoptr (LegioBattle) battle = NULL;
  g_auto (GStrv) woods = NULL;
  g_auto (GStrv) works = NULL;

  legio_test_write ("own/lists/a.xml",
                    "<list format='1' id='foresters' name='Foresters'>"
                    "<troop id='axes' name='Axemen' code='MI*J' count='2'/>"
                    "<troop id='horse' name='Riders' code='LC*J' count='1'/>"
                    "<special-rule><text>At home in woods</text>"
                    "<modifier table='move' label='Woodsmen' all='foot woods' value='1'/>"
                    "</special-rule></list>");
  roster = legio_roster_new_from_army (legio_catalog_require_army (catalog, "foresters", NULL));
  rules = roster->rules;
  table = legio_battle_roll_table (
      rules, rules->terrain,
      &(LegioTableRoll){ rules->terrain->types->pdata[0], LEGIO_GRID_SQUARE, 1 }, NULL);
  battle = legio_battle_deploy (table, LEGIO_SIDE_NORTH, roster, NULL);
  woods = legio_terrain_describe_effects (
      battle, legio_terrain_require_kind (battle->terrain, "woods", NULL), NULL);
  works = legio_terrain_describe_effects (
      battle, legio_terrain_require_kind (battle->terrain, "works", NULL), NULL);

  assert_true (g_strv_contains ((const char *const *) woods, "Move 2: HI, MI"));
  assert_true (
      g_strv_contains ((const char *const *) woods, "Move 3: Axemen (special rule of Foresters)"));
  assert_null (works[0]);
}

static void
so_is_that_of_one_troop_or_of_an_ally (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioBattle) table = NULL;
  g_autoptr (LegioBattle) battle = NULL;
  g_autoptr (LegioRoster) roster = NULL;
  g_auto (GStrv) woods = NULL;
  const LegioAlly *ally;

  legio_test_write ("own/lists/a.xml",
                    "<list format='2' id='town' name='Town'>"
                    "<troop id='horse' name='Riders' code='LC*J' count='1'/>"
                    "<troop id='scouts' name='Scouts' code='MI*J' count='1'><special-rule>"
                    "<text>Quick</text><modifier table='move' label='Quick' all='woods' value='3'/>"
                    "</special-rule></troop><ally list='foresters'/></list>");
  legio_test_write ("own/lists/b.xml",
                    "<list format='1' id='foresters' name='Foresters'>"
                    "<troop id='axes' name='Axemen' code='MI*J' count='1'/><special-rule>"
                    "<text>Woodsmen</text><modifier table='move' label='Woodsmen' all='woods' "
                    "value='1'/></special-rule></list>");
  roster = legio_roster_new_from_army (legio_catalog_require_army (catalog, "town", NULL));
  ally = roster->army->allies->pdata[0];
  legio_roster_append_allied_troop (roster, ally, ally->army->troops->pdata[0])->count = 1;
  table = legio_battle_roll_table (
      roster->rules, roster->rules->terrain,
      &(LegioTableRoll){ roster->rules->terrain->types->pdata[0], LEGIO_GRID_SQUARE, 1 }, NULL);
  battle = legio_battle_deploy (table, LEGIO_SIDE_NORTH, roster, NULL);
  woods = legio_terrain_describe_effects (
      battle, legio_terrain_require_kind (battle->terrain, "woods", NULL), NULL);

  assert_true (
      g_strv_contains ((const char *const *) woods, "Move 5: Scouts (special rule of Town)"));
  assert_true (
      g_strv_contains ((const char *const *) woods, "Move 3: Axemen (special rule of Foresters)"));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_built_in_effects_are_the_movement_table),
    cmocka_unit_test (a_house_modifier_to_foot_in_woods_is_shown),
    cmocka_unit_test (a_modifier_to_some_troops_of_a_row_is_named),
    cmocka_unit_test (a_lists_special_rule_is_shown_for_its_troops),
    cmocka_unit_test (so_is_that_of_one_troop_or_of_an_ally),
  };

  return legio_test_run (tests);
}
