/* SPDX-License-Identifier: MIT */

/* Tables of any size, scenarios, and changing a battle, on the command line. */

#include "tests/support/support.h"

#include <stdio.h>

#define assert_runs(...) check_success (legio_test_cli (__VA_ARGS__))

static void
check_success (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;

  assert_string_equal (run->err, "");
  assert_int_equal (run->status, 0);
}

static void
save_army (const char *path, guint count)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  legio_set_text (&roster->name, "Levy");
  legio_test_add (roster, count, "HI");
  legio_test_save_roster (roster, path);
}

static void
a_scenario_is_made_shown_and_played (void **state)
{
  g_autoptr (LegioTestRun) common = NULL;
  g_autoptr (LegioTestRun) south = NULL;
  g_autofree char *game = NULL;

  save_army ("a.xml", 3);
  assert_runs ("terrain", "--type", "empty", "--size", "120 × 90 cm", "--cell", "7,5", "--no-grid",
               "--draw", "stream=A6:P6", "--draw", "road=C1,C12", "--title", "The Ford",
               "--south-briefing", "Secret ford", "--north-briefing", "Secret wood", "--north-zone",
               "A4:H5", "--turns", "2", "--break-point", "30%", "--roster", "a.xml", "--roster",
               "a.xml", "-o", "b.xml");
  common = legio_test_cli ("show", "b.xml");
  south = legio_test_cli ("show", "b.xml", "--side", "south");
  assert_contains (common->out, "The Ford\nSquares · 120 × 90 cm, no grid, 7.5 cm to a cell");
  assert_contains (common->out, "North deploys in A4:H5.\nNight falls after turn 2.");
  assert_contains (common->out, "\n 6  ~ ~ # ~");
  assert_lacks (common->out, "Secret");
  assert_contains (south->out, "Secret ford");
  assert_lacks (south->out, "Secret wood");

  assert_runs ("play", "b.xml", "--break-point", "60 %", "-o", "g.xml");
  game = legio_test_read ("g.xml");
  assert_contains (game, "initiative=\"once\" turn-limit=\"2\" break-point=\"60\"");
}

static void
strokes_go_in_the_order_typed_and_take_names (void **state)
{
  g_autoptr (LegioTestRun) shown = NULL;

  assert_runs ("terrain", "--type", "empty", "--draw", "Steep Hill=A1:C1", "--erase", "B1:C1",
               "--draw", "houses=C1", "-o", "b.xml");
  shown = legio_test_cli ("show", "b.xml");
  assert_contains (shown->out, "Steep hill (by hand): A1\n");
  assert_contains (shown->out, "Houses (by hand): C1\n");
}

static void
games_are_played_on_the_smallest_and_largest_tables (void **state)
{
  static const char *const tables[][2] = {
    { "8x8", "square" }, { "8x7", "hex" }, { "96x72", "square" }, { "96x62", "hex" }
  };

  save_army ("a.xml", 2);
  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      assert_runs ("terrain", "--type", "empty", "--size", tables[i][0], "--cell", "1", "--grid",
                   tables[i][1], "--roster", "a.xml", "--roster", "a.xml", "-o", "b.xml");
      assert_runs ("play", "b.xml", "--seed", "1", "--south", "rush", "--turns", "20", "-o",
                   "g.xml");
      assert_runs ("log", "g.xml");
    }
}

static void
playtests_take_the_table (void **state)
{
  g_autoptr (LegioTestRun) played = NULL;
  g_autoptr (LegioTestRun) summed = NULL;
  g_autoptr (LegioTestRun) cramped =
      legio_test_cli ("playtest", "palmyra", "later-carthage", "--size", "24x24", "--battles", "1");

  save_army ("a.xml", 3);
  played =
      legio_test_cli ("playtest", "a.xml", "a.xml", "--size", "90x60cm", "--battles", "4", "--tsv");
  summed = legio_test_cli ("playtest", "a.xml", "a.xml", "--size", "90x60cm", "--battles", "4",
                           "--by", "terrain");
  assert_contains (played->out, "a.xml\ta.xml\t4\t");
  assert_contains (summed->out, "90 × 60 cm, cells of 7.5 cm");
  assert_int_equal (cramped->status, 2);
  assert_contains (cramped->err, "its deployment zone has room for only");
}

/* Three rows of 8 cells are too few for most standard armies, and three of 16 are enough. */
static void
worth_takes_the_table (void **state)
{
  g_autoptr (LegioTestRun) cramped =
      legio_test_cli ("worth", "HI*LS,Sh", "--size", "24x24", "--battles", "4");

  assert_int_equal (cramped->status, 2);
  assert_contains (cramped->err, "its deployment zone has room for only");
  assert_runs ("worth", "HI*LS,Sh", "--size", "48x36", "--battles", "1");
}

static void
a_battle_follows_its_roster (void **state)
{
  g_autoptr (LegioTestRun) stale = NULL;
  g_autoptr (LegioTestRun) fresh = NULL;
  g_autoptr (LegioTestRun) gone = NULL;

  save_army ("a.xml", 3);
  assert_runs ("terrain", "--type", "empty", "--roster", "a.xml", "--link-rosters", "-o", "b.xml");
  assert_runs ("show", "b.xml");

  save_army ("a.xml", 4);
  stale = legio_test_cli ("show", "b.xml");
  assert_contains (stale->err, "The roster “Levy” has changed");
  assert_lacks (stale->out, "\n   4  ");

  assert_runs ("terrain", "--from", "b.xml", "--update-rosters", "-o", "b.xml");
  fresh = legio_test_cli ("show", "b.xml");
  assert_string_equal (fresh->err, "");
  assert_contains (fresh->out, "\n   4  ");

  assert_int_equal (remove ("a.xml"), 0);
  assert_runs ("show", "b.xml");
  gone = legio_test_cli ("terrain", "--from", "b.xml", "--update-rosters", "-o", "b.xml");
  assert_int_equal (gone->status, 1);
  assert_contains (gone->err, "is no longer there");
}

/* The first release passes over a processing instruction, and the rest is as it wrote it. */
static void
a_link_needs_no_newer_format_and_names_no_file (void **state)
{
  g_autoptr (GRegex) link = g_regex_new ("<\\?legio-source [0-9a-f]{32}\\?>", 0, 0, NULL);
  g_autofree char *plain = NULL;
  g_autofree char *linked = NULL;
  g_autofree char *rest = NULL;

  save_army ("secret.xml", 3);
  assert_runs ("terrain", "--seed", "1", "--roster", "secret.xml", "-o", "a.xml");
  assert_runs ("terrain", "--seed", "1", "--roster", "secret.xml", "--link-rosters", "-o", "b.xml");
  plain = legio_test_read ("a.xml");
  linked = legio_test_read ("b.xml");
  rest = g_regex_replace_literal (link, linked, -1, 0, "", 0, NULL);
  assert_contains (linked, "<battle format=\"1\"");
  assert_contains (linked, "<?legio-source ");
  assert_string_equal (rest, plain);
}

static void
a_battle_from_elsewhere_follows_no_file (void **state)
{
  g_autofree char *absolute = g_canonicalize_filename ("a.xml", NULL);
  const char *const sources[] = { absolute, "a.xml", "../../user-dirs.dirs", "",
                                  "0123456789abcdef0123456789abcdef" };
  g_autofree char *plain = NULL;

  save_army ("a.xml", 3);
  assert_runs ("terrain", "--type", "empty", "--roster", "a.xml", "-o", "b.xml");
  plain = legio_test_read ("b.xml");
  save_army ("a.xml", 4);
  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GString) xml = g_string_new (plain);
      g_autofree char *link = g_strdup_printf ("<?legio-source %s?><roster", sources[i]);
      g_autoptr (LegioTestRun) updated = NULL;

      g_string_replace (xml, "<roster", link, 1);
      legio_test_write ("b.xml", xml->str);
      assert_runs ("show", "b.xml");
      updated = legio_test_cli ("terrain", "--from", "b.xml", "--update-rosters", "-o", "c.xml");
      assert_contains (updated->err, "does not know");
    }
}

static void
a_battle_moves_to_another_rule_set (void **state)
{
  g_autoptr (LegioTestRun) moved = legio_test_cli ("terrain", "--scenario", "river-crossing",
                                                   "--to-rules", "simple-2d6", "-o", "b.xml");
  g_autofree char *saved = legio_test_read ("b.xml");

  assert_int_equal (moved->status, 0);
  assert_contains (moved->err, "“Later Carthage” has left the table");
  assert_contains (saved, "rules=\"simple-2d6\"");
  assert_contains (saved, "<title>The River Crossing</title>");
  assert_contains (saved, "kind=\"stream\"");
  assert_lacks (saved, "<army");
}

static void
house_rules_that_lack_some_terrain_say_what_is_lost (void **state)
{
  g_autofree char *path = legio_test_source_path ("data/rules/legio-quaternarius.xml");
  g_autofree char *xml = legio_test_read (path);
  g_autoptr (GString) rules = g_string_new (xml);
  g_autoptr (LegioTestRun) moved = NULL;
  g_autofree char *saved = NULL;

  g_string_replace (rules, "id=\"legio-quaternarius\"",
                    "id=\"club\" based-on=\"legio-quaternarius\"", 1);
  g_string_replace (rules, "<kind id=\"oasis\"", "<kind id=\"grove\"", 1);
  g_string_replace (rules, "sand oasis sand", "sand grove sand", 1);
  g_string_replace (rules, "<country id=\"hills\"", "<country id=\"downs\"", 1);
  legio_test_write ("club.xml", rules->str);
  save_army ("a.xml", 3);
  assert_runs ("terrain", "--type", "hills", "--seed", "1", "--erase", "A1:X8", "--draw",
               "oasis=B2:C2", "--roster", "a.xml", "-o", "b.xml");

  moved = legio_test_cli ("terrain", "--from", "b.xml", "--to-rules", "club.xml", "-o", "c.xml");
  saved = legio_test_read ("c.xml");
  assert_contains (moved->err, "Oasis at B2 is gone");
  assert_contains (moved->err, "has no dice tables for “Hills”");
  assert_contains (saved, "rules=\"club\" terrain=\"empty\"");
  assert_contains (saved, "<counter unit=\"3\"");
  assert_contains (saved, "<piece kind=");
  assert_lacks (saved, " roll=");
}

static void
every_built_in_scenario_opens_and_plays (void **state)
{
  static const char *const ids[] = { "river-crossing", "ambush", "ridge" };
  g_autoptr (LegioTestRun) listed = legio_test_cli ("scenarios", "--tsv");

  for (guint i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autofree char *saved = NULL;

      assert_contains (listed->out, ids[i]);
      assert_runs ("terrain", "--scenario", ids[i], "-o", "b.xml");
      assert_runs ("play", "b.xml", "--turns", "1", "--seed", "1", "-o", "g.xml");
      saved = legio_test_read ("b.xml");
      assert_contains (saved, "<credit>A model-written scenario, made for Legio.");
    }
}

static void
wrong_options_write_nothing (void **state)
{
  static const char *const cases[][3] = {
    { "--size", "6x4", "as in 6x4ft" },
    { "--size", "80x50cm", "Use cells of 6.25 cm or less." },
    { "--cell", "big", "cannot be “big”" },
    { "--draw", "woods", "such as woods=C4:E5" },
    { "--draw", "lava=A1", "no kind of piece “lava”" },
    { "--draw", "woods=Y1", "“Y1” names no cell" },
    { "--south-zone", "A1:X16", "A1 would be in both" },
    { "--turns", "201", "--turns" },
    { "--scenario", "moon", "river-crossing, ambush, ridge" },
    { "--to-rules", "simple-2d6", "--from FILE" },
    { "--link-rosters", "--no-grid", "--roster FILE" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioTestRun) run =
          legio_test_cli ("terrain", "--type", "empty", cases[i][0], cases[i][1], "-o", "b.xml");

      assert_int_equal (run->status, 2);
      assert_contains (run->err, cases[i][2]);
      assert_false (g_file_test ("b.xml", G_FILE_TEST_EXISTS));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_scenario_is_made_shown_and_played),
    cmocka_unit_test (strokes_go_in_the_order_typed_and_take_names),
    cmocka_unit_test (games_are_played_on_the_smallest_and_largest_tables),
    cmocka_unit_test (playtests_take_the_table),
    cmocka_unit_test (worth_takes_the_table),
    cmocka_unit_test (a_battle_follows_its_roster),
    cmocka_unit_test (a_link_needs_no_newer_format_and_names_no_file),
    cmocka_unit_test (a_battle_from_elsewhere_follows_no_file),
    cmocka_unit_test (a_battle_moves_to_another_rule_set),
    cmocka_unit_test (house_rules_that_lack_some_terrain_say_what_is_lost),
    cmocka_unit_test (every_built_in_scenario_opens_and_plays),
    cmocka_unit_test (wrong_options_write_nothing),
  };

  return legio_test_run (tests);
}
