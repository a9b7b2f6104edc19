/* SPDX-License-Identifier: MIT */

#include "files/document/battle-document.h"
#include "tests/support/battles.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#define BATTLE(body)                                                                               \
  "<battle format='1' terrain='open' seed='1' grid='square' columns='24' rows='16'>\n<section "    \
  "column='0' row='0' columns='12' rows='8'>\n" body "</section></battle>"

static LegioBattle *
two_armies (LegioGridShape shape, guint32 seed)
{
  return legio_test_deploy (legio_test_deploy (legio_test_battle ("town", shape, seed),
                                               LEGIO_SIDE_SOUTH, "early-republican-rome"),
                            LEGIO_SIDE_NORTH, "later-carthage");
}

static void
saved_battles_round_trip (void **state)
{
  for (guint32 seed = 0; seed < 40; seed++)
    {
      g_autoptr (LegioBattle) battle = two_armies (seed % 2, seed);
      g_autofree char *xml = legio_test_battle_to_text (battle);
      g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);
      g_autofree char *again = legio_test_battle_to_text (read);

      assert_true (legio_battle_same_landscape (read, battle));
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
    { BATTLE ("<piece kind='volcano'><cell column='0' row='0'/></piece>"),
      "test.xml:3:", "“volcano”" },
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

static void
the_sheet_has_the_pieces_and_both_rosters (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies (LEGIO_GRID_HEX, 5);
  g_autoptr (LegioDocument) document = legio_document_new_battle (battle, legio_test_catalog ());
  g_autofree char *letters = NULL;

  legio_test_export (document, "a.pdf", NULL, LEGIO_PAPER_LETTER);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "EarlyRepublicanRomeagainstLaterCarthage");
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    assert_contains (letters, legio_cell_name (piece->cells[0]));
  assert_contains (letters, "282/275");
  assert_contains (letters, "281/275");
}

static void
the_command_line_rolls_shows_and_converts (void **state)
{
  g_autofree char *schema = legio_test_source_path ("data/schemas/battle.xsd");
  g_autoptr (LegioTestRun) many = legio_test_cli ("terrain", "--type", "desert", "--grid", "hex",
                                                  "--seed", "9", "--count", "2", "-o", "out");
  g_autoptr (LegioTestRun) valid =
      legio_test_program ("xmllint", "--noout", "--schema", schema, "out/10.battle.xml");
  g_autoptr (LegioTestRun) picture = legio_test_cli ("convert", "out/9.battle.xml", "out/map.png");
  g_autoptr (LegioTestRun) wrong = legio_test_cli ("terrain", "--type", "moon", "-o", "a.xml");
  g_autoptr (LegioTestRun) shown = NULL;
  g_autofree char *files = legio_test_list_folder ("out");

  assert_int_equal (many->status + valid->status + picture->status, 0);
  assert_string_equal (files, "10.battle.xml 9.battle.xml map.png");
  assert_int_equal (wrong->status, 2);
  assert_contains (wrong->err, "open, hills, desert, marsh, town, woods");

  legio_test_write (
      "a.xml",
      BATTLE ("<piece kind='woods'><cell column='1' row='0'/><cell column='2' row='0'/></piece>"));
  shown = legio_test_cli ("show", "a.xml");
  assert_contains (shown->out, "\n    A B C D E");
  assert_contains (shown->out, "\n 1  . W W . .");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (saved_battles_round_trip),
    cmocka_unit_test (a_fault_is_named_with_its_line),
    cmocka_unit_test (the_sheet_has_the_pieces_and_both_rosters),
    cmocka_unit_test (the_command_line_rolls_shows_and_converts),
  };

  return legio_test_run (tests);
}
