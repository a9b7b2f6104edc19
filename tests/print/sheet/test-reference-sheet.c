/* SPDX-License-Identifier: MIT */

/* The reference says what the rules say, with the figures of the rule set that is in use. */

#include "core/battlefield/terrain-note.h"
#include "print/sheet/diagram.h"
#include "print/sheet/reference-sheet.h"
#include "print/sheet/reference/rosette.h"
#include "tests/support/german.h"
#include "tests/support/house-rules.h"
#include "tests/support/output.h"

static LegioSheet *
make_reference (const LegioRules *rules)
{
  return legio_reference_sheet_new (rules, &(LegioSheetOptions){ 0 });
}

static const char *const rule_sets[] = { "legio-quaternarius", "simple-2d6", "wars-of-princes",
                                         "irregular-ancients", "throw-me-a-6" };

static void
append_table (GString *text, const LegioSheetTable *table)
{
  g_string_append_printf (text, "%s\n", table->title != NULL ? table->title : "");
  for (guint i = 0; i < table->columns->len; i++)
    if (g_array_index (table->columns, LegioSheetColumn, i).heading != NULL)
      g_string_append_printf (text, "%s ",
                              g_array_index (table->columns, LegioSheetColumn, i).heading);
  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    for (guint i = 0; i < row->cells->len; i++)
      g_string_append_printf (text, "%s%s", i == 0 ? "\n" : " ",
                              legio_sheet_row_cell (row, i)->text);
  g_string_append_c (text, '\n');
}

/* A line for each row, paragraph and picture. It frees the sheet. */
static char *
read_sheet (LegioSheet *sheet)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (block->kind == LEGIO_BLOCK_TABLE)
      append_table (text, block->table);
    else if (block->kind == LEGIO_BLOCK_DRAWING)
      g_string_append_printf (text, "%s\n", block->drawing->description);
    else if (block->text != NULL)
      g_string_append_printf (text, "%s\n", block->text);
  legio_sheet_free (sheet);
  return g_string_free (text, FALSE);
}

static void
it_has_the_published_figures (void **state)
{
  static const char *const parts[] = {
    "costs 0.5 on squares, and each 60° costs 1 on hexes",
    "HI, MI 3 2•• 2•• 2• 1••",
    "LC 8 4 4• 6 4•",
    "Troops count as behind walls at Works; in cover at Woods, Oasis, Houses and Works;",
    "in woods at Oasis and Houses.",
    "Phalanx: troops with pikes",
    "LCam:\u00a0Light Camelry",
    "+1 Horse or Chariots near Camels or Elephants",
    "evaded already in that phase*",
    "turns for free",
    "LHI, LMI, LI, LC, LCam, LCh. Opening or closing costs 2",
    "Foot, Engines: 45°/45° (Hexes: 60°/60°)",
    "Horse, Camels in skirmish: 135°/90° (Hexes: 120°/90°)",
    "Lost by 0 1+ 15+ 30+ 40+ 50+ 60+ 70+ 80+ \nHits 1 1 2 3 3 4 5 6 7\n",
    "Moves back – – – – 1 1 2 2 2\nFaces away – – – – – yes yes yes yes\n",
    "Failed by 1+ 11+ 31+ \nHits – 1 2\nMoves back 1 1 1\nFaces away – yes yes\n",
    "Within 4 of Elephants and camels or 2 of Flamethrowers, if those are enemies.",
    "Elephants and levy: check morale",
    "96 or more kills him",
    "within 1 inch of its centre",
    "Always by: Woods, Oasis and Houses*.",
    "has lost a stand loses half",
    "is by Peter",
  };
  g_autofree char *text = read_sheet (make_reference (legio_test_rules ()));

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_contains (text, parts[i]);
  assert_null (strstr (text, "House rules"));
}

static void
every_figure_follows_house_rules (void **state)
{
  /* A change, what the sheet must then say, and what it must no longer say. */
  /* clang-format off */
  static const char *const cases[][4] = {
    { "value=\"0.5 1\"", "value=\"1 2\"", "costs 1† on squares, and each 60° costs 2† on", "costs 0.5" },
    { "value=\"0 0\"", "value=\"0 1\"", "costs him 0 (Hexes: 1†)", "for free" },
    { "\"All units\" value=\"0.5\"", "\"All units\" value=\"0.25\"", "cuts the move to 25%†", "half of its move" },
    { "all=\"skirmisher\" value=\"2\"", "all=\"LI\" value=\"3\"", "LI†. Opening or closing costs 3†", "LCh. Opening" },
    { "all=\"engine\" value=\"25\"", "all=\"engine\" value=\"40\"", "hit on 40† or less", "hit on 25" },
    { "value=\"4 1\"", "value=\"6 2\"", "Within 6† of", "ithin 4" },
    { "value=\"180 180\"", "value=\"100 100\"", "Elephants: 100°/100°†", "180°" },
    { "from=\"96\"", "from=\"91\"", "91† or more kills him", "96" },
    { "from=\"12\"", "from=\"8\"", "After turn 8†", "turn 12" },
    { "from=\"15\" value=\"2\"", "from=\"15\" value=\"4\"", "Hits 1 1 4† 3", "2 hits" },
    { "value=\"0 2 2 1 2\"", "value=\"0 3 2 1 2\"", "HI, MI 3 2•••† 2••", "HI, MI 3 2•• " },
    { "all=\"road chariot\" value=\"2\"", "all=\"road chariot\" value=\"3\"", "+3† Chariots", "2 for chariots" },
    { "tags=\"marsh\" note", "tags=\"woods\" note", "Always by: Woods, Oasis, Marsh and Houses*.", "by: Woods, Oasis and" },
    { "<dice ", "<topic name='Rain'>No bows.</topic><dice ", "Rain†: No bows.", "Cost" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = read_sheet (
          make_reference (legio_test_house_rules (rule_sets[0], cases[i][0], cases[i][1])));

      assert_contains (text, cases[i][2]);
      assert_null (strstr (text, cases[i][3]));
    }
}

static void
a_modifier_names_the_troops_that_it_leaves_out (void **state)
{
  static const char *const parts[] = {
    "+5 Target has no shield (not against SHC, HCh, LCh, El, ENG, flamethrower)",
    "shielded troops, but not SHC, HCh, LCh, El, ENG, flamethrower\n",
    "two-handed weapons (not against SHC, HCh, LCh, El, ENG, flamethrower)",
    "5 No shield (not for SHC, HCh, LCh, El, ENG, flamethrower)",
    "is a missile weapon (not for HCh, LCh, El)",
    "+1 Whole move on a road (not for Chariots)",
    "+5 Elite\n",
  };
  g_autofree char *text = read_sheet (make_reference (legio_test_rules ()));
  g_autofree char *house = read_sheet (make_reference (legio_test_house_rules (
      rule_sets[0], "any=\"foot mounted\" reason=\"Only foot and riders have",
      "any=\"foot mounted chariot\" reason=\"Only foot and riders have")));

  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_contains (text, parts[i]);
  assert_contains (house, "Target has no shield (not against SHC, El, ENG, flamethrower)");
}

static gboolean
is_shieldless_target (const char *table, const char *target)
{
  const LegioRules *rules = legio_test_rules ();
  g_autoptr (LegioUnit) own = legio_test_unit ("MI*J");
  g_autoptr (LegioUnit) foe = legio_test_unit (target);
  const LegioSubject subject = { { own }, { foe }, .option = own->choices[0].option };
  g_autoptr (LegioWorking) working =
      legio_table_evaluate (legio_rules_find_table (rules, table), &subject);

  for (guint i = 0; i < working->steps->len; i++)
    if (g_array_index (working->steps, LegioStep, i).kind == LEGIO_STEP_MODIFIER)
      return TRUE;
  return FALSE;
}

/* To the front and in the open, no other modifier applies. */
static void
the_odds_leave_out_the_same_troops (void **state)
{
  static const char *const tables[] = { "shooting", "melee" };
  static const char *const exempt[] = { "SHC*LS", "HCh", "LCh", "El", "ENG", "LHI*Flamethrower" };

  for (gsize table = 0; table < G_N_ELEMENTS (tables); table++)
    {
      assert_true (is_shieldless_target (tables[table], "HC*LS,noSh"));
      for (gsize i = 0; i < G_N_ELEMENTS (exempt); i++)
        assert_false (is_shieldless_target (tables[table], exempt[i]));
    }
}

static char *
read_first_release (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("tests/release/1.0.0/house-rules/%s.xml", name);
  g_autofree char *path = legio_test_source_path (relative);
  const LegioRules *rules = legio_catalog_read_external_rules (legio_test_catalog (), path, NULL);

  assert_non_null (rules);
  return read_sheet (make_reference (rules));
}

static void
the_first_release_s_house_rules_get_it_all (void **state)
{
  g_autofree char *game = read_first_release ("club-quaternarius");
  g_autofree char *strips = read_first_release ("club-irregular");

  assert_contains (game, "Opening or closing costs 2");
  assert_contains (game, "Chariots: 135°/135° (Hexes: 120°/120°)");
  assert_contains (game, "After turn 12");
  assert_null (strstr (game, "A General turns freely"));
  assert_contains (strips, "\nRout and pursuit ");
  assert_int_equal (legio_test_count (strips, "\nCharge test "), 1);
}

static void
house_rules_may_rewrite_a_paragraph (void **state)
{
  g_autofree char *text = read_sheet (make_reference (
      legio_test_house_rules ("simple-2d6", "a 2D6 roll of 2.", "a 2D6 roll of 4.")));

  assert_contains (text,
                   "Generals†\nWhen his unit is destroyed, a general is lost on a 2D6 roll of 4.");
  assert_null (strstr (text, "roll of 2."));
}

static void
a_table_with_no_grid_has_lengths (void **state)
{
  LegioSheetOptions options = { 0 };
  g_autofree char *text = NULL;

  assert_true (legio_sheet_options_parse_cell (&options, "5cm"));
  text = read_sheet (legio_reference_sheet_new (legio_test_rules (), &options));
  assert_contains (text, "Heavy chariots 25 ");
  assert_contains (text, "+10 cm Chariots, whole move on a road");
  assert_contains (text, "70 Engine");
  assert_contains (text, "turn costs 2.5 cm");
  assert_contains (text, "Within 20 cm of Elephants");
  assert_contains (text, "within 2.5 cm of its centre");
  assert_contains (text, "within 2.5 cm of him");
  assert_null (strstr (text, "Hexes"));
}

static void
a_sentence_spells_out_inches (void **state)
{
  LegioSheetOptions options = { 0 };
  g_autofree char *text = NULL;

  assert_true (legio_sheet_options_parse_cell (&options, "3in"));
  text = read_sheet (legio_reference_sheet_new (legio_test_rules (), &options));
  assert_contains (text, "A cell is 3 inches.");
  assert_contains (text, "costs 6 inches of the move");
  assert_contains (text, "costs 1.5 inches, at any point");
  assert_contains (text, "turns for free");
}

static void
the_prices_have_a_sheet_of_their_own (void **state)
{
  g_autofree char *published = read_sheet (legio_price_sheet_new (legio_test_rules ()));
  g_autofree char *dearer = read_sheet (legio_price_sheet_new (
      legio_test_house_rules (rule_sets[0], "\"HI\" value=\"14\"", "\"HI\" value=\"16\"")));

  assert_contains (published, "\nHeavy Infantry 14\n");
  assert_contains (published, "\nEngine 12.5\n");
  assert_contains (published, "\nCamels +1");
  assert_contains (published, "\nTwo elephants 2\n");
  assert_contains (published, "is by Peter");
  assert_contains (dearer, "\nHeavy Infantry 16†\n");
}

/* Of the 24 squares within two, 3 and 5 are within 45°. Of the 18 hexes, 3 and 5 within 60°. */
static void
an_arc_shades_the_cells_on_its_limits (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      const LegioPoints limit = (shape == LEGIO_GRID_HEX ? 60 : 45) * LEGIO_POINT;
      g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, "");
      const LegioRosette rosette = { legio_sheet_add_diagram (sheet, 50, 50, ""), { 25, 25 }, 50 };
      guint shaded = 0;

      legio_rosette_add_arc (&rosette, shape, limit, limit);
      LEGIO_FOREACH (const LegioDiagramShape, cell, rosette.diagram->shapes)
        shaded += cell->grey == LEGIO_GREY_DARK;
      assert_int_equal (shaded, 8);
    }
}

static guint
count_sides (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;
  g_auto (GStrv) pages = NULL;

  assert_int_equal (run->status, 0);
  pages = legio_test_pdf_pages ("a.pdf");
  return g_strv_length (pages);
}

static void
it_is_one_sheet_on_each_paper_in_each_language (void **state)
{
  static const char *const papers[] = { "a4", "letter" };

  for (gsize i = 0; i < G_N_ELEMENTS (rule_sets); i++)
    for (gsize paper = 0; paper < G_N_ELEMENTS (papers); paper++)
      {
        g_autofree char *roster = g_strdup_printf ("<roster format='1' rules='%s'/>", rule_sets[i]);
        const guint sides = i == 0 || g_str_equal (rule_sets[i], "wars-of-princes") ? 2 : 1;

        legio_test_write ("a.xml", roster);
        assert_in_range (count_sides (legio_test_cli ("convert", "a.xml", "a.pdf", "--layout",
                                                      "reference", "--paper", papers[paper])),
                         1, sides);
        assert_in_range (
            count_sides (legio_test_cli_in_german ("convert", "a.xml", "a.pdf", "--layout",
                                                   "reference", "--paper", papers[paper])),
            1, sides);
      }
}

static void
borrowed_terrain_loses_its_notes (void **state)
{
  for (gsize i = 0; i < 2; i++)
    {
      g_autoptr (LegioTestRun) run = legio_test_cli ("terrain", "--rules", rule_sets[i], "--type",
                                                     "woods", "--seed", "1", "-o", "a.txt");
      g_autofree char *text = legio_test_read ("a.txt");

      assert_int_equal (run->status, 0);
      assert_contains (text, i == 0 ? "W Woods: Gives cover.\n" : "W Woods\n");
    }
}

static void
a_note_goes_when_its_figures_no_longer_hold (void **state)
{
  /* A change, and the road's note after it. */
  static const char *const cases[][3] = {
    { "road chariot\" value=\"2\"", "road chariot\" value=\"3\"", NULL },
    { "all=\"road\" none=\"chariot\"", "all=\"road foot\"", NULL },
    { "3 2 2 2 1", "4 2 2 2 1", "A whole move on roads gains 1, or 2 for chariots." },
    { "gains 1, or 2 for chariots", "gains 5", "A whole move on roads gains 5." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioRules *rules = legio_test_house_rules (rule_sets[0], cases[i][0], cases[i][1]);

      LEGIO_FOREACH (const LegioTerrainKind, kind, rules->terrain->kinds)
        assert_int_equal (g_strcmp0 (legio_terrain_note (kind, rules),
                                     g_str_equal (kind->id, "road") ? cases[i][2] : kind->note),
                          0);
    }
}

static void
only_one_column_is_headed_strips (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster (rule_sets[3], "Battle*Reg,B", "El");
  g_auto (GStrv) pages = NULL;

  legio_test_export_roster (roster, "a.pdf", "roster", LEGIO_PAPER_A4);
  pages = legio_test_pdf_pages ("a.pdf");
  assert_contains (pages[0], "Unit Cost Subtotal");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_has_the_published_figures),
    cmocka_unit_test (every_figure_follows_house_rules),
    cmocka_unit_test (a_modifier_names_the_troops_that_it_leaves_out),
    cmocka_unit_test (the_odds_leave_out_the_same_troops),
    cmocka_unit_test (the_first_release_s_house_rules_get_it_all),
    cmocka_unit_test (house_rules_may_rewrite_a_paragraph),
    cmocka_unit_test (a_table_with_no_grid_has_lengths),
    cmocka_unit_test (a_sentence_spells_out_inches),
    cmocka_unit_test (the_prices_have_a_sheet_of_their_own),
    cmocka_unit_test (an_arc_shades_the_cells_on_its_limits),
    cmocka_unit_test (it_is_one_sheet_on_each_paper_in_each_language),
    cmocka_unit_test (borrowed_terrain_loses_its_notes),
    cmocka_unit_test (a_note_goes_when_its_figures_no_longer_hold),
    cmocka_unit_test (only_one_column_is_headed_strips),
  };

  return legio_test_run (tests);
}
