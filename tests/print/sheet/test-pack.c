/* SPDX-License-Identifier: MIT */

/* The pack's order and length, its labels, and that no printout spills a few lines. */

#include "core/battlefield/deploy.h"
#include "files/document/battle-document.h"
#include "files/document/writing.h"
#include "print/render/pages.h"
#include "tests/support/battles.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#define BLANK "This side is blank"

#define BRIEFING                                                                                   \
  "You have marched all night to reach the ford before the enemy, and your men are tired. Hold "   \
  "the far bank until dusk, when the rest of the host will come up by the eastern road. Scouts "   \
  "say that the wood on your left is empty, but you do not trust them.\nKeep your General alive."

static LegioBattle *
brief (const LegioRoster *south, const LegioRoster *north, guint32 seed)
{
  g_autoptr (LegioBattle) table = legio_test_battle_of_two_armies (seed % 2, seed);
  g_autoptr (LegioBattle) half = legio_battle_deploy (table, LEGIO_SIDE_SOUTH, south, NULL);
  LegioBattle *battle = legio_battle_deploy (half, LEGIO_SIDE_NORTH, north, NULL);

  legio_set_text (&battle->scenario.title, "The Ford");
  legio_set_text (&battle->scenario.briefing, "Both know this. " BRIEFING);
  legio_set_text (&battle->scenario.private_briefings[LEGIO_SIDE_SOUTH], "Ambush. " BRIEFING);
  legio_set_text (&battle->scenario.private_briefings[LEGIO_SIDE_NORTH], "Treachery. " BRIEFING);
  battle->scenario.turn_limit = 9;
  battle->scenario.break_point = 40;
  return battle;
}

static GStrv
print (const LegioBattle *battle, const char *layout)
{
  g_autoptr (LegioDocument) document = legio_document_new_battle (battle, legio_test_catalog ());

  legio_test_export (document, "a.pdf", layout, LEGIO_PAPER_LETTER);
  return legio_test_pdf_pages ("a.pdf");
}

/* The sides that have the text, such as "3 5". */
static void
assert_sides (GStrv pages, const char *text, const char *expected)
{
  g_autoptr (GString) sides = g_string_new (NULL);

  for (guint i = 0; pages[i] != NULL; i++)
    if (strstr (pages[i], text) != NULL)
      g_string_append_printf (sides, "%s%u", sides->len > 0 ? " " : "", i + 1);
  assert_string_equal (sides->str, expected);
}

static void
each_part_has_its_own_leaf (void **state)
{
  g_autoptr (LegioRoster) south = legio_test_roster ("new-kingdom-egypt");
  g_autoptr (LegioRoster) north = legio_test_roster ("later-carthage");
  g_autoptr (LegioBattle) battle = brief (south, north, 5);
  g_auto (GStrv) pages = print (battle, "pack");
  g_auto (GStrv) own = print (battle, "pack-north");
  g_auto (GStrv) shared = print (battle, "battle");
  g_auto (GStrv) labels = print (battle, "labels");

  assert_int_equal (g_strv_length (pages), 10);
  assert_sides (pages, "Both know this.", "1");
  assert_sides (pages, "Night falls after turn 9", "1");
  assert_sides (pages, "has lost 40%", "1");
  assert_sides (pages, "40% (in this battle)", "10");
  assert_sides (pages, "turn 9 (in this battle)", "10");
  assert_sides (pages, "Breaks at 114 of 285 points", "3");
  assert_sides (pages, "Ambush.", "3");
  assert_sides (pages, "285 / 275", "3");
  assert_sides (pages, "Treachery.", "5");
  assert_sides (pages, "281 / 275", "5");
  assert_sides (pages, "LCh*B", "7");
  assert_contains (pages[6], "Liby-Phoenician Cavalry");
  assert_true (g_str_has_prefix (g_strchug (pages[7]), BLANK));
  assert_contains (pages[8], "Legio Quaternarius");

  assert_int_equal (g_strv_length (own), 8);
  assert_sides (own, "Treachery.", "3");
  assert_sides (own, "Ambush.", "");
  assert_sides (shared, "Both know this.", "1");
  assert_sides (shared, "Ambush.", "");
  assert_sides (shared, "Treachery.", "");

  assert_int_equal (g_strv_length (labels), 1);
  assert_contains (labels[0], "LCh*B");
  assert_contains (labels[0], "Liby-Phoenician Cavalry");
}

static void
the_terrain_stands_under_a_scenarios_map (void **state)
{
  static const char *const scenarios[] = { "river-crossing", "ridge", "ambush" };

  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i += legio_test_step (3))
    {
      g_autoptr (LegioTestRun) made =
          legio_test_cli ("terrain", "--scenario", scenarios[i], "-o", "scenario.xml");
      g_autoptr (LegioTestRun) run =
          legio_test_cli ("convert", "scenario.xml", "a.pdf", "--layout", "pack", "--paper", "a4");
      g_auto (GStrv) pages = legio_test_pdf_pages ("a.pdf");

      assert_int_equal (made->status + run->status, 0);
      assert_int_equal (g_strv_length (pages), 10);
      assert_sides (pages, "Terrain and its effects", "1");
      assert_sides (pages, "Pieces ·", "2");
    }
}

static void
a_web_page_for_one_side_lacks_the_others_briefing (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioBattle) battle = brief (roster, roster, 5);
  g_autoptr (LegioDocument) document = legio_document_new_battle (battle, legio_test_catalog ());
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *page = NULL;

  legio_test_export (document, "a.html", "pack-south", LEGIO_PAPER_A4);
  page = legio_test_read ("a.html");
  assert_contains (page, "Ambush.");
  assert_lacks (page, "Treachery.");

  run = legio_test_cli ("show", "a.html");
  assert_contains (run->err, "Legio reads only a roster");
}

static void
an_army_keeps_its_special_rules_and_notes (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("tagmatic-byzantine");
  g_autoptr (LegioBattle) battle = brief (roster, NULL, 5);
  g_auto (GStrv) pages = print (battle, "pack-south");
  g_autofree char *letters = legio_test_pdf_letters ("a.pdf");

  assert_int_equal (g_strv_length (pages), 8);
  assert_contains (letters, "Theflamethrowercannotfight");
  assert_contains (letters, "AlsocalledBasilianByzantine.");
}

static void
a_side_with_no_army_still_gets_its_briefing (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioBattle) lone = brief (NULL, roster, 5);
  g_autoptr (LegioBattle) whole = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 5);
  g_autoptr (LegioBattle) half = legio_battle_deploy (whole, LEGIO_SIDE_SOUTH, NULL, NULL);
  g_auto (GStrv) both = print (lone, "pack");
  g_auto (GStrv) south = print (lone, "pack-south");
  g_auto (GStrv) unbriefed = print (half, "pack");

  assert_int_equal (g_strv_length (both), 10);
  assert_sides (both, "Ambush.", "3");
  assert_contains (both[3], BLANK);
  assert_sides (both, "Treachery.", "5");

  assert_int_equal (g_strv_length (south), 6);
  assert_sides (south, "Ambush.", "3");
  assert_sides (south, "Treachery.", "");

  assert_int_equal (g_strv_length (unbriefed), 8);
}

static void
a_changed_roster_is_warned_of (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioTestRun) rolled = NULL;
  g_autoptr (LegioTestRun) fresh = NULL;
  g_autoptr (LegioTestRun) stale = NULL;

  legio_test_save_roster (roster, "a.xml");
  rolled = legio_test_cli ("terrain", "--seed", "3", "--roster", "a.xml", "--link-rosters", "-o",
                           "b.xml");
  assert_int_equal (rolled->status, 0);
  fresh = legio_test_cli ("convert", "b.xml", "a.txt");
  legio_test_add (roster, 1, "LC*J");
  legio_test_save_roster (roster, "a.xml");
  stale = legio_test_cli ("convert", "b.xml", "a.pdf", "--layout", "pack");
  assert_string_equal (fresh->err, "");
  assert_contains (stale->err, "has changed");
}

static LegioTestRun *
convert_pack (const LegioRoster *roster)
{
  g_autoptr (LegioTestRun) rolled = NULL;

  legio_test_save_roster (roster, "a.xml");
  rolled = legio_test_cli ("terrain", "--seed", "3", "--roster", "a.xml", "--roster", "a.xml", "-o",
                           "b.xml");
  assert_in_range (rolled->status, 0, 1);
  return legio_test_cli ("convert", "b.xml", "a.pdf", "--layout", "pack");
}

static void
other_rules_have_a_pack_too (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster ("simple-2d6", "Inf*Heavy,Pike", "El");
  g_autoptr (LegioTestRun) run = convert_pack (roster);
  g_auto (GStrv) pages = legio_test_pdf_pages ("a.pdf");

  assert_int_equal (run->status, 0);
  assert_string_equal (run->err, "");
  assert_in_range (g_strv_length (pages), 9, 10);
  assert_contains (pages[2], "Guards");
  assert_contains (pages[4], "Guards");
  assert_contains (pages[8], "Simple 2D6");
}

static void
a_long_pack_says_so_and_labels_have_blank_backs (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioTestRun) run = NULL;
  g_auto (GStrv) pages = NULL;

  legio_test_add (roster, 60, "LC*J");
  run = convert_pack (roster);
  pages = legio_test_pdf_pages ("a.pdf");
  assert_int_equal (run->status, 0);
  assert_contains (run->err, "This pack has 12 sides");
  assert_sides (pages, "LC*J", "7 9");
  assert_contains (pages[7], BLANK);
  assert_contains (pages[9], BLANK);
}

/* How far down a page its ink reaches, the footer aside, as a share of the paper. */
static double
measure_fill (const LegioPages *pages, guint index)
{
  const LegioSize size = legio_pages_size (pages);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 60, 100);
  cairo_t *cr = cairo_create (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  gsize lowest = 0;

  cairo_scale (cr, 60 / size.width, 100 / size.height);
  legio_pages_draw (pages, index, cr);
  cairo_surface_flush (surface);
  for (gsize i = 0; i < 93 * stride; i++)
    if (cairo_image_surface_get_data (surface)[i] != 0)
      lowest = i / stride + 1;
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return (double) lowest / 100;
}

static void
assert_no_spill (const LegioDocument *document, const char *layout, LegioPaper paper, guint most)
{
  const LegioWriteOptions options = { legio_document_find_layout (document, layout, NULL), paper };
  g_autoptr (LegioSheet) sheet =
      legio_document_make_sheet (document, legio_format_find ("pdf"), &options, NULL);
  g_autoptr (LegioPages) pages = legio_pages_new (sheet, paper, NULL, NULL);

  assert_in_range (legio_pages_count (pages), 1, most);
  for (guint i = 0; i < legio_pages_count (pages); i++)
    {
      const double fill = measure_fill (pages, i);
      /* The back of a pack's map may have only the list of pieces. */
      const double least = i == 1 && g_str_equal (layout, "pack") ? 0.12 : 0.25;

      if (fill > 0 && fill < least)
        fail_msg ("Side %u of the %s of %s is only %.2f full", i + 1, layout, sheet->title, fill);
    }
}

/* An army's sides do not depend on its enemy, and its mirror gives it the most labels. */
static void
standard_armies_take_ten_sides_and_never_spill (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  for (guint i = 0; i < armies->len; i += legio_test_step (12))
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (armies->pdata[i]);
      g_autoptr (LegioBattle) battle = brief (roster, roster, i);
      g_autoptr (LegioDocument) army = legio_document_new_roster (roster, legio_test_catalog ());
      g_autoptr (LegioDocument) both = legio_document_new_battle (battle, legio_test_catalog ());

      for (LegioPaper paper = LEGIO_PAPER_A4; paper <= LEGIO_PAPER_LETTER; paper++)
        {
          assert_no_spill (army, "roster", paper, 2);
          assert_no_spill (both, "battle", paper, 8);
          assert_no_spill (both, "pack", paper, 10);
        }
    }
}

static void
add_lines (LegioSheet *sheet, guint count)
{
  legio_sheet_set_columns (sheet, 1);
  for (guint i = 0; i < count; i++)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, "A line");
}

static void
only_the_last_page_but_one_breaks_early (void **state)
{
  guint n_long = 0;

  for (guint lines = 90; lines <= 150; lines += 10)
    {
      g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, "Lines");
      g_autoptr (LegioPages) pages = NULL;

      add_lines (sheet, 30);
      add_lines (sheet, lines);
      pages = legio_pages_new (sheet, LEGIO_PAPER_A4, NULL, NULL);
      if (legio_pages_count (pages) > 2)
        {
          n_long++;
          assert_true (measure_fill (pages, 0) > 0.85);
        }
    }
  assert_true (n_long > 0);
}

/* The x of the first two labels' names, in pdftotext's boxes, are one base apart. */
static double
measure_pitch (const char *word)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("pdftotext", "-raw", "-bbox", "a.pdf", "-");
  g_autofree char *pattern = g_strdup_printf ("xMin=\"([0-9.]+)\"[^>]*>%s<", word);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_auto (GStrv) parts = g_regex_split (regex, run->out, 0);

  assert_true (g_strv_length (parts) >= 5);
  return (g_ascii_strtod (parts[3], NULL) - g_ascii_strtod (parts[1], NULL)) / LEGIO_MM;
}

static void
labels_take_the_width_of_a_base (void **state)
{
  static const struct {
    const char *option;
    double pitch; /* 0 where only one fits across */
  } bases[] = { { "25", 25 }, { "4cm", 40 }, { "2in", 50.8 }, { "80mm", 80 }, { "120mm", 0 } };
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");

  legio_test_save_roster (roster, "a.xml");
  for (gsize i = 0; i < G_N_ELEMENTS (bases); i++)
    {
      g_autoptr (LegioTestRun) run = legio_test_cli ("convert", "a.xml", "a.pdf", "--layout",
                                                     "labels", "--base", bases[i].option);
      g_autofree char *letters = legio_test_pdf_letters ("a.pdf");

      assert_int_equal (run->status, 0);
      assert_lacks (letters, "…");
      assert_int_equal (legio_test_count (letters, "Liby-PhoenicianCavalry"), 2);
      assert_float_equal (measure_pitch ("Liby-Phoenician"), bases[i].pitch, 0.1);
    }
}

static void
options_that_would_do_nothing_are_refused (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("palmyra");
  g_autoptr (LegioTestRun) narrow = NULL;
  g_autoptr (LegioTestRun) idle = NULL;
  g_autoptr (LegioTestRun) text = NULL;
  g_autoptr (LegioTestRun) shopping = NULL;

  legio_test_save_roster (roster, "a.xml");
  narrow = legio_test_cli ("convert", "a.xml", "a.pdf", "--layout", "labels", "--base", "4");
  idle = legio_test_cli ("convert", "a.xml", "a.pdf", "--base", "40");
  text = legio_test_cli ("convert", "a.xml", "a.txt", "--measure", "3");
  shopping = legio_test_cli ("convert", "a.xml", "a.pdf", "--layout", "shopping", "--collection",
                             "a.xml", "--base", "40");
  assert_contains (shopping->err, "--base is for labels");
  assert_contains (narrow->err, "from 20mm to 180mm");
  assert_contains (idle->err, "--base is for labels");
  assert_contains (text->err, "--measure is for the pages");
  assert_int_equal (narrow->status + idle->status + text->status + shopping->status, 4 * 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_part_has_its_own_leaf),
    cmocka_unit_test (the_terrain_stands_under_a_scenarios_map),
    cmocka_unit_test (a_web_page_for_one_side_lacks_the_others_briefing),
    cmocka_unit_test (an_army_keeps_its_special_rules_and_notes),
    cmocka_unit_test (a_side_with_no_army_still_gets_its_briefing),
    cmocka_unit_test (a_changed_roster_is_warned_of),
    cmocka_unit_test (other_rules_have_a_pack_too),
    cmocka_unit_test (a_long_pack_says_so_and_labels_have_blank_backs),
    cmocka_unit_test (standard_armies_take_ten_sides_and_never_spill),
    cmocka_unit_test (only_the_last_page_but_one_breaks_early),
    cmocka_unit_test (labels_take_the_width_of_a_base),
    cmocka_unit_test (options_that_would_do_nothing_are_refused),
  };

  return legio_test_run (tests);
}
