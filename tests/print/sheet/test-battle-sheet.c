/* SPDX-License-Identifier: MIT */

/* What a battle's printout says. */

#include "files/document/battle-document.h"
#include "files/export/sheet-html.h"
#include "tests/support/battles.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#include <cairo.h>

static void
the_sheet_has_the_pieces_and_both_rosters (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_HEX, 5);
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
a_battle_borrows_terrain_but_keeps_its_own_effects (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster ("simple-2d6", "Inf*Heavy,Pike", "El");
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *letters = NULL;

  legio_test_save_roster (roster, "a.xml");
  run = legio_test_cli ("terrain", "--type", "woods", "--seed", "3", "--roster", "a.xml",
                        "--roster", "a.xml", "-o", "a.pdf");
  assert_int_equal (run->status, 0);
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "borrowedfrom“LegioQuaternarius”");
  assert_contains (letters, "Move2:Heavyinfantry");
  assert_lacks (letters, "LHI");
  assert_contains (letters, "Match-up");
}

static void
restore_without_saving (gpointer cr, double width, double height, gpointer data)
{
  cairo_restore (cr);
}

static void
a_map_that_cannot_be_drawn_fails_its_web_page (void **state)
{
  g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, "Map");
  g_autoptr (GError) error = NULL;

  legio_sheet_add_drawing (sheet, (LegioDrawing){ 10, 10, .draw = restore_without_saving });
  assert_null (legio_sheet_to_html (sheet, LEGIO_PAPER_A4, NULL, &error));
  assert_error (error, LEGIO_ERROR_IO, "could not be drawn");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_sheet_has_the_pieces_and_both_rosters),
    cmocka_unit_test (a_battle_borrows_terrain_but_keeps_its_own_effects),
    cmocka_unit_test (a_map_that_cannot_be_drawn_fails_its_web_page),
  };

  return legio_test_run (tests);
}
