/* SPDX-License-Identifier: MIT */

/* Printouts for a table with no grid. By the rules, light cavalry move 8 cells in the open, 4 in a
 * river or woods, 6 on a hill and 4 on a steep one, and throw a javelin 3. */

#include "files/document/battle-document.h"
#include "print/sheet/distances.h"
#include "tests/support/battles.h"
#include "tests/support/german.h"
#include "tests/support/house-rules.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

static char *
print_cavalry (const char *layout, const char *measure)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_add (roster, 1, "LC*J");
  legio_test_save_roster (roster, "a.xml");
  run = legio_test_cli ("convert", "a.xml", "a.pdf", "--layout", layout, "--measure", measure);
  assert_int_equal (run->status, 0);
  return legio_test_pdf_letters ("a.pdf");
}

static void
a_roster_sheet_is_in_inches (void **state)
{
  g_autofree char *letters = print_cavalry ("roster", "3in");

  assert_contains (letters, "Move(in)");
  assert_contains (letters, "Range(in)");
  assert_contains (letters, "24659javelin");
  assert_contains (letters, "Ininches.");
  assert_contains (letters, "LC2412121812");
  assert_contains (letters, "eachis3in.");
  assert_contains (letters, "within4(12in)");
  assert_contains (letters, "or1(3in)");
  assert_contains (letters, "onaroad(notforChariots)+3in");
  assert_lacks (letters, "Insquaresorhexes");
}

static void
a_card_is_in_centimetres (void **state)
{
  g_autofree char *letters = print_cavalry ("cards", "7.5cm");

  assert_contains (letters, "Move60cm");
  assert_contains (letters, "22.5cm");
  assert_contains (letters, "Move(cm)6030304530");
}

static void
a_battle_gives_its_own_cell (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 5);
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *letters = NULL;

  battle->size = (LegioTableSize){ LEGIO_CENTIMETRES, 12000, 8000, 500, .gridless = TRUE };
  document = legio_document_new_battle (battle, legio_test_catalog ());
  legio_test_export (document, "a.pdf", "pack", LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "LC4020203020");
  assert_contains (letters, "Move10cm:HI,MI");
  assert_lacks (letters, "Insquaresorhexes");
}

static void
pieces_have_sizes_where_there_is_no_grid (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_draw (legio_test_sized_battle ("empty", LEGIO_GRID_SQUARE, 1, "120x90cm", "5"),
                       "woods", "B2 C2 D2 B3");
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *letters = NULL;

  battle->size.gridless = TRUE;
  document = legio_document_new_battle (battle, legio_test_catalog ());
  legio_test_export (document, "a.pdf", "battle", LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "Pieces·1×Woods");
  assert_contains (letters, "Woods15×10cm11,9");
}

static void
rules_that_measure_already_are_left_alone (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster ("simple-2d6", "Inf*Heavy,Pike", "El");
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *measured = NULL;
  g_autofree char *usual = NULL;

  legio_test_save_roster (roster, "a.xml");
  legio_test_export_roster (roster, "b.pdf", NULL, LEGIO_PAPER_A4);
  run = legio_test_cli ("convert", "a.xml", "a.pdf", "--paper", "a4", "--measure", "5cm");
  assert_int_equal (run->status, 0);
  measured = legio_test_pdf_letters ("a.pdf");
  usual = legio_test_pdf_letters ("b.pdf");
  assert_string_equal (measured, usual);
}

static void
distances_in_words_get_their_lengths (void **state)
{
  static const char *const cases[][2] = {
    { "It shoots 2 squares with 80.", "It shoots 2 squares (15 cm) with 80." },
    { "Within 1 hex, or 4 squares or hexes",
      "Within 1 hex (7.5 cm), or 4 squares or hexes (30 cm)" },
    { "Within 4 of camels, or 1 of their own",
      "Within 4 (30 cm) of camels, or 1 (7.5 cm) of their own" },
    { "A whole move on roads gains 1, or 2 for chariots.",
      "A whole move on roads gains 1 (7.5 cm), or 2 (15 cm) for chariots." },
    { "1.5 squares, 2–3 squares, 1/2 hex, D6 squares", NULL },
    { "2 hits, 2 of its stands, 3 hexagons, within 1 inch of it, 1000 squares", NULL },
  };
  g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, "");

  assert_string_equal (legio_sheet_measure_words (sheet, legio_test_rules (), cases[0][0]),
                       cases[0][0]);
  assert_true (legio_sheet_options_parse_cell (&sheet->options, "7.5cm"));
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_string_equal (legio_sheet_measure_words (sheet, legio_test_rules (), cases[i][0]),
                         cases[i][1] != NULL ? cases[i][1] : cases[i][0]);
}

/* The phrases that are looked for must follow the rules' translation. */
static void
german_words_get_their_lengths_too (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("tagmatic-byzantine");
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *letters = NULL;

  legio_test_save_roster (roster, "a.xml");
  run = legio_test_cli_in_german ("convert", "a.xml", "a.pdf", "--measure", "5cm");
  assert_int_equal (run->status, 0);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "2Quadrate(10cm)");
  assert_contains (letters, "bis4(20cm)");
  assert_contains (letters, "oder1(5cm)");
}

static void
a_bad_length_is_refused (void **state)
{
  static const char *const lengths[] = { "", "0", "-3", "3ft", "cm", "1e9", "101" };

  for (gsize i = 0; i < G_N_ELEMENTS (lengths); i++)
    assert_false (legio_sheet_options_parse_cell (&(LegioSheetOptions){ 0 }, lengths[i]));
}

static void
a_distance_that_house_rules_have_changed_is_flagged (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (
      legio_test_house_rules ("legio-quaternarius", "value=\"4 1\"", "value=\"6 1\""));
  g_autofree char *published = print_cavalry ("roster", "3in");
  g_autofree char *letters = NULL;

  legio_test_add (roster, 1, "LC*J");
  legio_test_export_roster (roster, "b.pdf", "roster", LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("b.pdf");
  assert_contains (letters, "thereferencehasyourdistances)†");
  assert_lacks (published, "yourdistances");
}

static void
the_list_of_pieces_says_that_hexes_overhang (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_HEX, 5);
  g_autoptr (LegioDocument) document = legio_document_new_battle (battle, legio_test_catalog ());
  g_autofree char *letters = NULL;

  /* 24 hexes of 3 inches fill the 72, and every other row is set in by half a hex. */
  legio_test_export (document, "a.pdf", "pack", LEGIO_PAPER_A4);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "Everyotherrowofhexesoverhangstheeastedgeby1.5in.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_roster_sheet_is_in_inches),
    cmocka_unit_test (a_card_is_in_centimetres),
    cmocka_unit_test (a_battle_gives_its_own_cell),
    cmocka_unit_test (pieces_have_sizes_where_there_is_no_grid),
    cmocka_unit_test (rules_that_measure_already_are_left_alone),
    cmocka_unit_test (distances_in_words_get_their_lengths),
    cmocka_unit_test (german_words_get_their_lengths_too),
    cmocka_unit_test (a_bad_length_is_refused),
    cmocka_unit_test (a_distance_that_house_rules_have_changed_is_flagged),
    cmocka_unit_test (the_list_of_pieces_says_that_hexes_overhang),
  };

  return legio_test_run (tests);
}
