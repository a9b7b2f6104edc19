/* SPDX-License-Identifier: MIT */

/* A saved battle or roster, opened after its rule set has changed. */

#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/piece-edit.h"
#include "core/battlefield/random-terrain.h"
#include "files/document/battle-document.h"
#include "tests/support/battles.h"
#include "tests/support/house-rules.h"
#include "tests/support/output.h"

#define BASE "legio-quaternarius"

/* Two armies in a town with a bridge, under the rule set with that id. */
static char *
save_under (const char *rules)
{
  g_autofree char *attribute = g_strdup_printf ("rules=\"%s\"", rules);

  for (guint32 seed = 1;; seed++)
    {
      g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, seed);
      g_autofree char *xml = legio_test_battle_to_text (battle);

      if (strstr (xml, "<bridge") != NULL && strstr (xml, "\"works\"") != NULL)
        return legio_test_replace (xml, "rules=\"" BASE "\"", attribute);
    }
}

/* It opens, saves to the same bytes, and says `expected` in text and on its sheet. */
static LegioBattle *
open_whole (const char *xml, const char *expected)
{
  g_autoptr (GError) error = NULL;
  LegioBattle *battle = legio_test_battle_from_text (xml, &error);
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *again = NULL;
  g_autofree char *text = NULL;
  g_autofree char *sheet = NULL;

  assert_no_error (error);
  again = legio_test_battle_to_text (battle);
  assert_string_equal (again, xml);

  document = legio_document_new_battle (battle, legio_test_catalog ());
  text = document->kind->write_text (document);
  legio_test_export (document, "a.html", NULL, legio_paper_default ());
  sheet = legio_test_html_query ("a.html", "string(//body)");
  assert_contains (text, expected);
  assert_contains (sheet, expected);
  assert_lacks (text, "Seed ");
  assert_lacks (sheet, "Seed ");
  return battle;
}

static void
a_battle_outlives_each_change_to_its_terrain (void **state)
{
  static const char *const cases[][3] = {
    { "country id=\"town\"", "country id=\"city\"", "no longer a terrain type “town”" },
    { "works", "walls", "no longer a kind of piece “works”" },
    { "look=\"road\"", "look=\"trees\"", "“road” cannot lie as it does here" },
    { "look=\"rampart\" cells=\"2\"", "look=\"rampart\" cells=\"3\"", "Works: pieces here keep" },
    { "cells=\"12\" min=\"8\" max=\"24\"", "cells=\"30\" min=\"25\" max=\"40\"",
      "Road: pieces here keep" },
    { "columns=\"24\" rows=\"16\"", "columns=\"30\" rows=\"20\"", "keeps its 24 × 16 cells" },
    { "kinds=\"road road house", "kinds=\"hill hill hill", "Its seed no longer gives this table" },
  };
  g_autofree char *xml = save_under (LEGIO_TEST_HOUSE);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      legio_test_house_rules (BASE, cases[i][0], cases[i][1]);
      legio_battle_unref (open_whole (xml, cases[i][2]));
    }
}

static void
a_bridge_outlives_its_stream_kind (void **state)
{
  g_autofree char *saved = save_under (BASE);
  g_autofree char *xml = legio_test_replace (saved, "kind=\"stream\"", "kind=\"canal\"");
  g_autoptr (LegioBattle) battle = open_whole (xml, "no longer a kind of piece “canal”");
  g_autoptr (LegioBattle) rerolled = legio_battle_reroll (battle, 0, NULL);

  assert_non_null (rerolled);
}

static void
without_its_rule_set_a_battle_opens_but_rolls_nothing (void **state)
{
  g_autofree char *xml = save_under ("lost");
  g_autoptr (LegioBattle) battle =
      open_whole (xml, "Legio does not have the rule set “lost”, so how");
  g_autoptr (LegioBattle) removed = legio_battle_remove_piece (battle, 0, NULL);
  g_autoptr (GError) rolling = NULL;
  g_autoptr (GError) adding = NULL;

  assert_null (legio_battle_reroll (battle, 0, &rolling));
  assert_error (rolling, LEGIO_ERROR_NOT_FOUND, "needs the rule set “lost”");
  assert_null (legio_battle_add_piece (battle, battle->terrain->kinds->pdata[0],
                                       (LegioCell){ 5, 5 }, &adding));
  assert_error (adding, LEGIO_ERROR_NOT_FOUND, "needs the rule set “lost”");
  assert_int_equal (removed->pieces->len, battle->pieces->len - 1);
}

static void
a_counter_stays_on_ground_that_has_become_impassable (void **state)
{
  g_autoptr (LegioBattle) placed = legio_test_deploy (
      legio_test_table ("<piece kind='hill'><cell column='0' row='0'/><cell column='1' row='0'/>"
                        "</piece>"),
      LEGIO_SIDE_SOUTH, "later-carthage");
  g_autoptr (LegioBattle) moved =
      legio_test_move_counter (placed, LEGIO_SIDE_SOUTH, 0, (LegioCell){ 0, 0 }, NULL);
  g_autofree char *saved = legio_test_battle_to_text (moved);
  g_autofree char *xml = legio_test_replace (saved, BASE, LEGIO_TEST_HOUSE);
  g_autoptr (LegioBattle) battle = NULL;
  g_autoptr (LegioBattle) edited = NULL;

  legio_test_house_rules (BASE, "look=\"slope\"", "look=\"slope\" impassable=\"true\"");
  battle = open_whole (xml, "stands in A1 (Hill), which it cannot enter");

  /* An edit elsewhere does not move it either. */
  edited =
      legio_battle_add_piece (battle, battle->terrain->kinds->pdata[0], (LegioCell){ 9, 7 }, NULL);
  assert_string_equal (
      legio_cell_name (legio_deployment_counter (&edited->deployments[LEGIO_SIDE_SOUTH], 0)->cell),
      "A1");
}

static void
assert_origin (LegioBattle *taken, const char *expected)
{
  g_autoptr (LegioBattle) battle = taken;
  g_autofree char *xml = legio_test_battle_to_text (battle);
  g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);
  g_autofree char *origin = legio_battle_describe_origin (battle);
  g_autofree char *read_origin = legio_battle_describe_origin (read);
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (read);

  assert_string_equal (origin, expected);
  assert_string_equal (read_origin, expected);
  assert_null (mismatches[0]);
}

static void
the_seed_is_named_only_while_it_gives_the_table (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle ("town", LEGIO_GRID_HEX, 42);

  assert_origin (legio_battle_ref (battle), "Seed 42");
  assert_origin (legio_test_deploy (legio_battle_ref (battle), LEGIO_SIDE_NORTH, "later-carthage"),
                 "Seed 42");
  assert_origin (legio_battle_turn_piece (battle, 0, NULL), "Changed by hand");
  assert_origin (legio_battle_remove_piece (battle, 0, NULL),
                 "Its seed no longer gives this table");
}

static void
unchanged_rules_give_no_mismatch (void **state)
{
  for (guint32 seed = 0; seed < legio_test_samples (60, 1000); seed++)
    {
      g_autoptr (LegioBattle) battle =
          legio_test_battle (seed % 3 == 0 ? "town" : "marsh", seed % 2, seed);
      g_autoptr (LegioBattle) rerolled = legio_battle_reroll (battle, seed % 4, NULL);
      const LegioTerrainKind *road = legio_terrain_require_kind (battle->terrain, "road", NULL);

      assert_origin (legio_battle_add_piece (rerolled, road, (LegioCell){ 9, 7 }, NULL),
                     "Changed by hand");
      assert_origin (g_steal_pointer (&rerolled), "Partly rolled again");
    }
}

static void
a_troop_that_has_gone_stays_in_the_saved_total (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster_from_text (
      "<roster format='1'><unit count='2' type='HI'/><unit count='3' type='Ogre' cost='10'/>"
      "</roster>",
      NULL);
  g_autofree char *xml = legio_test_roster_to_text (roster);

  /* Heavy Infantry cost 14. */
  assert_contains (xml, "points=\"58\"");
}

static void
borrowed_terrain_names_the_tags_that_house_rules_lost (void **state)
{
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  const LegioRules *rules = legio_test_house_rules ("simple-2d6", "woods", "forest");
  g_autoptr (LegioBattle) battle = legio_test_battle_from_text (
      "<battle format='1' rules='house' terrain='open' seed='1' grid='square' columns='24' "
      "rows='16'>"
      "<section column='0' row='0' columns='24' rows='16'><piece kind='woods'>"
      "<cell column='5' row='5'/><cell column='6' row='5'/></piece></section></battle>",
      NULL);
  g_auto (GStrv) lines = legio_battle_describe_mismatches (battle);

  assert_ptr_equal (battle->rules, rules);
  assert_ptr_equal (battle->terrain, terrain);
  assert_contains (lines[0], "Woods: “Simple 2D6 Ancients” no longer has the tag “woods”");
  assert_null (lines[1]);
}

static void
no_bridge_is_saved_where_a_road_has_replaced_the_stream (void **state)
{
  g_autofree char *saved = save_under (BASE);
  g_autofree char *xml = legio_test_replace (saved, "kind=\"stream\"", "kind=\"road\"");
  g_autoptr (LegioBattle) battle = legio_test_battle_from_text (xml, NULL);
  g_autofree char *again = legio_test_battle_to_text (battle);

  assert_lacks (again, "<bridge");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_battle_outlives_each_change_to_its_terrain),
    cmocka_unit_test (a_bridge_outlives_its_stream_kind),
    cmocka_unit_test (without_its_rule_set_a_battle_opens_but_rolls_nothing),
    cmocka_unit_test (a_counter_stays_on_ground_that_has_become_impassable),
    cmocka_unit_test (the_seed_is_named_only_while_it_gives_the_table),
    cmocka_unit_test (unchanged_rules_give_no_mismatch),
    cmocka_unit_test (a_troop_that_has_gone_stays_in_the_saved_total),
    cmocka_unit_test (borrowed_terrain_names_the_tags_that_house_rules_lost),
    cmocka_unit_test (no_bridge_is_saved_where_a_road_has_replaced_the_stream),
  };

  return legio_test_run (tests);
}
