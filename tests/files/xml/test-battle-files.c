/* SPDX-License-Identifier: MIT */

#include "core/battlefield/random-terrain.h"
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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (saved_battles_round_trip),
    cmocka_unit_test (a_fault_is_named_with_its_line),
    cmocka_unit_test (the_number_of_rerolls_is_kept),
  };

  return legio_test_run (tests);
}
