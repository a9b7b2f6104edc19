/* SPDX-License-Identifier: MIT */

#include "core/battlefield/battle-words.h"
#include "core/battlefield/other-rules.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/roll-digest.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

#define BATTLE(body)                                                                               \
  "<battle format='1' terrain='open' seed='1' grid='square' columns='24' rows='16'>\n<section "    \
  "column='0' row='0' columns='12' rows='8'>\n" body "</section></battle>"

static void
saved_battles_round_trip (void **state)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (seed % 2, seed);
      g_autofree char *xml = legio_test_battle_to_text (battle);
      g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);
      g_autofree char *again = legio_test_battle_to_text (read);

      assert_true (legio_battle_same_landscape (read, battle));
      assert_true (read->matches_seed);
      assert_points (legio_roster_points (read->deployments[LEGIO_SIDE_NORTH].roster), "281");
      assert_string_equal (again, xml);
    }
}

static void
a_fault_is_named_with_its_line (void **state)
{
  static const char *const cases[][3] = {
    { BATTLE ("<piece kind='woods'>\n<cell column='24' row='0'/></piece>"),
      "test.xml:4:", "off the table" },
    { BATTLE ("<piece kind='woods'>\n<cell column='0' row='-1'/></piece>"),
      "test.xml:4:", "off the table" },
    { BATTLE ("<piece kind='woods'><cell column='0' row='0'/></piece>"
              "<piece kind='hill'><cell column='0' row='0'/></piece>"),
      "test.xml:3:", "covered twice" },
    { BATTLE ("<piece kind='road'><cell column='0' row='0'/>\n<cell column='5' row='5'/></piece>"),
      "test.xml:4:", "shares no side" },
    { BATTLE ("<piece kind='woods'/>"), "test.xml:3:", "no cells" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;

      assert_null (legio_test_battle_from_text (cases[i][0], &error));
      assert_error (error, LEGIO_ERROR_INVALID, cases[i][1]);
      assert_contains (error->message, cases[i][2]);
    }
}

/* Otherwise the next roll after opening would repeat the last. */
static void
the_number_of_rerolls_is_kept (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle ("town", LEGIO_GRID_SQUARE, 1);
  g_autoptr (LegioBattle) once = legio_battle_reroll (battle, 2, NULL);
  g_autofree char *xml = legio_test_battle_to_text (once);
  g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);

  assert_int_equal (read->sections[2].rerolls, 1);
  assert_int_equal (read->sections[0].rerolls, 0);
}

static LegioBattle *
read_changed (const char *xml, const char *from, const char *to)
{
  g_autoptr (GString) changed = g_string_new (xml);

  assert_int_equal (g_string_replace (changed, from, to, 1), 1);
  return legio_test_battle_from_text (changed->str, NULL);
}

static void
a_table_of_its_own_size_knows_its_seed_by_a_digest (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_sized_battle ("town", LEGIO_GRID_HEX, 7, "144x48", NULL);
  g_autofree char *xml = legio_test_battle_to_text (battle);
  g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);
  g_autoptr (LegioBattle) reseeded = read_changed (xml, "seed=\"7\"", "seed=\"8\"");
  g_autoptr (LegioBattle) retyped = read_changed (xml, "terrain=\"town\"", "terrain=\"open\"");
  g_autoptr (LegioBattle) forged = read_changed (xml, " rolled=\"", " rolled=\"0");
  g_autofree char *digest = legio_battle_digest_roll (battle);

  assert_true (read->matches_seed);
  assert_false (reseeded->matches_seed);
  assert_false (retyped->matches_seed);
  assert_false (forged->matches_seed);

  g_ptr_array_remove_index (read->pieces, 0);
  legio_battle_check_seed (read, digest);
  assert_false (read->matches_seed);
}

/* Seven roads to a quarter, of up to 24 cells each, are 672 cells. */
static void
a_table_that_is_slow_to_roll_is_not_rolled_again (void **state)
{
  g_autoptr (LegioBattle) usual = legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1);
  LegioTerrainType roads = { "roads", "Roads" };
  g_autofree char *origin = NULL;

  for (int face = 0; face < LEGIO_DIE_FACES; face++)
    {
      roads.counts[face] = 7;
      roads.kinds[face] = legio_terrain_require_kind (usual->terrain, "road", NULL);
    }
  for (int i = 0; i < 7 * LEGIO_N_QUARTERS; i++)
    legio_battle_append_piece (usual, roads.kinds[0], i / 7, 1);
  usual->type = &roads;
  legio_battle_check_seed (usual, NULL);
  origin = legio_battle_describe_origin (usual);
  assert_string_equal (origin, "Its seed cannot be checked");
}

/* Under house rules for a long table, this one is the usual size, but has eight sections. */
static void
a_table_that_becomes_the_usual_one_keeps_its_sections (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_sized_battle ("open", LEGIO_GRID_SQUARE, 1, "144x48", NULL);
  LegioTerrain terrain = *battle->terrain;
  g_autoptr (LegioBattle) moved = NULL;
  g_autoptr (LegioBattle) read = NULL;
  g_autofree char *xml = NULL;

  terrain.width = 144;
  terrain.grids[LEGIO_GRID_SQUARE].columns = 48;
  moved = legio_battle_copy_with_rules (battle, battle->rules, &terrain,
                                        (LegioRoster *[]){ NULL, NULL }, NULL);
  xml = legio_test_battle_to_text (moved);
  read = legio_test_battle_from_text (xml, NULL);
  assert_non_null (read);
  assert_int_equal (read->n_sections, 8);
}

static void
a_size_that_is_at_odds_with_the_grid_is_measured_by_the_grid (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_sized_battle ("empty", LEGIO_GRID_SQUARE, 1, "48x36", NULL);
  g_autofree char *xml = legio_test_battle_to_text (battle);
  g_autoptr (LegioBattle) read = read_changed (xml, "width=\"48\" depth=\"36\" cell=\"3\"",
                                               "width=\"0.01\" depth=\"0.01\" cell=\"10000\"");

  assert_int_equal (legio_battle_measured_extent (read).x, 16 * LEGIO_CELL_WIDTH);
}

static void
zones_that_overlap_without_end_are_refused (void **state)
{
  g_autoptr (GString) xml =
      g_string_new ("<battle format='2' terrain='empty' seed='1' grid='square' columns='24' "
                    "rows='16'><scenario><south>");
  g_autoptr (GError) error = NULL;

  for (int i = 0; i < 11; i++)
    g_string_append (xml, "\n<zone column='0' row='0' columns='24' rows='16'/>");
  g_string_append (xml, "</south></scenario></battle>");
  assert_null (legio_test_battle_from_text (xml->str, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "test.xml:12:");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (saved_battles_round_trip),
    cmocka_unit_test (a_fault_is_named_with_its_line),
    cmocka_unit_test (the_number_of_rerolls_is_kept),
    cmocka_unit_test (a_table_of_its_own_size_knows_its_seed_by_a_digest),
    cmocka_unit_test (a_table_that_is_slow_to_roll_is_not_rolled_again),
    cmocka_unit_test (a_table_that_becomes_the_usual_one_keeps_its_sections),
    cmocka_unit_test (a_size_that_is_at_odds_with_the_grid_is_measured_by_the_grid),
    cmocka_unit_test (zones_that_overlap_without_end_are_refused),
  };

  return legio_test_run (tests);
}
