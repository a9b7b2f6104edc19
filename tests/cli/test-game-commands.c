/* SPDX-License-Identifier: MIT */

/* play and log. */

#include "tests/support/house-rules.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

static char *
output_of (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;

  if (run->status != 0)
    fail_msg ("Failed: %s", run->err);
  return g_steal_pointer (&run->out);
}

#define succeed(...) g_free (output_of (legio_test_cli (__VA_ARGS__)))

static void
assert_trouble (LegioTestRun *taken, const char *message)
{
  g_autoptr (LegioTestRun) run = taken;

  assert_contains (run->err, message);
  assert_string_equal (run->out, "");
  assert_int_equal (run->status, 2);
}

/* Both sides have `units`. */
static void
make_battle (const char *rules, const char *units)
{
  legio_test_write ("army.txt", units);
  succeed ("convert", "army.txt", "army.xml", "--rules", rules);
  succeed ("terrain", "--seed", "1", "--roster", "army.xml", "--roster", "army.xml", "--rules",
           rules, "-o", "a.battle.xml");
}

#define ARMY "3 HI*LS\n2 MI*B\n1 El\n1 ENG\n1 General\n"

static void
the_same_seed_gives_the_same_bytes (void **state)
{
  g_autofree char *first = NULL;
  g_autofree char *same = NULL;
  g_autofree char *other = NULL;

  make_battle ("legio-quaternarius", ARMY);
  succeed ("play", "a.battle.xml", "--seed", "5", "-o", "1.game.xml");
  succeed ("play", "a.battle.xml", "--seed", "5", "--south", "computer", "-o", "2.game.xml");
  succeed ("play", "a.battle.xml", "--seed", "6", "-o", "3.game.xml");
  first = legio_test_read ("1.game.xml");
  same = legio_test_read ("2.game.xml");
  other = legio_test_read ("3.game.xml");
  assert_string_equal (first, same);
  assert_string_not_equal (strstr (first, "<orders"), strstr (other, "<orders"));
}

static void
two_that_hold_draw_at_nightfall (void **state)
{
  g_autofree char *out = NULL;

  make_battle ("legio-quaternarius", "2 HI*LS\n1 General\n");
  out = output_of (legio_test_cli ("play", "a.battle.xml", "--south", "hold", "--north", "hold",
                                   "--seed", "3", "-o", "a.game.xml", "--tsv"));
  assert_string_equal (out, "file\twinner\tturns\tsouth_lost\tnorth_lost\tseed\n"
                            "a.game.xml\tdraw\t12\t0\t0\t3\n");
}

/* The columns from `from` on that each event fills. */
#define CELL "[A-X]\\d+"
#define FACING "(N|S|[NS]?[EW])"
#define BODY "[SN]\\d+[ab]?"
#define ROW(events, unit, rest) "(" unit "\t(" events ")\t" rest ")"

/* clang-format off */
static const char row_pattern[] =
    "^\\d+\t(south|north)\t(deploy|shoot|move|melee)\t("
    ROW ("deploy|open|close", BODY, "\t" CELL "\t" FACING "\t\t\t\t") "|"
    ROW ("step|fall-back", BODY, CELL "\t" CELL "\t" FACING "\t\t\t\t") "|"
    ROW ("turn", BODY, "\t\t" FACING "\t\t\t\t") "|"
    ROW ("attack", BODY, "\t\t\t" BODY "\t\t\t") "|"
    ROW ("shoot|strike", BODY, "\t\t\t" BODY "\t\\d+\t\\d+\t\\d") "|"
    ROW ("resolve", "[SN]", "\t\t\t\t\\d+\t\\d+\t") "|"
    ROW ("initiative", "[SN]", "\t\t\t\t\t\\d+\t") "|"
    ROW ("loss", BODY, "\t\t\t\t\t\t\\d") "|"
    ROW ("morale|attack-test|general", BODY, "\t\t\t\t-?\\d+\t\\d+\t") "|"
    ROW ("destroyed|surrender", BODY, "\t\t\t\t\t\t") ")$";
/* clang-format on */

static void
each_event_fills_its_columns (void **state)
{
  static const char *const events[] = { "deploy", "open",   "close",       "step",    "fall-back",
                                        "turn",   "attack", "shoot",       "strike",  "resolve",
                                        "loss",   "morale", "attack-test", "general", "destroyed" };
  g_autofree char *path = legio_test_source_path ("tests/files/document/saved/game-2-hexes.xml");
  g_autofree char *log = output_of (legio_test_cli ("log", path, "--tsv"));
  g_auto (GStrv) rows = g_strsplit (log, "\n", -1);
  g_autoptr (GRegex) regex = g_regex_new (row_pattern, 0, 0, NULL);

  assert_string_equal (
      rows[0], "turn\tmover\tphase\tunit\tevent\tfrom\tto\tfacing\ttarget\tfactor\troll\thits");
  assert_contains (rows[1], "0\tsouth\tdeploy\tS1\tdeploy\t");
  for (char **row = rows + 1; **row != '\0'; row++)
    if (!g_regex_match (regex, *row, 0, NULL))
      fail_msg ("This row is wrong: %s", *row);
  for (guint i = 0; i < G_N_ELEMENTS (events); i++)
    {
      g_autofree char *field = g_strdup_printf ("\t%s\t", events[i]);

      assert_contains (log + strlen (rows[0]), field);
    }
}

static void
a_game_outlives_its_house_rules (void **state)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", NULL);
  g_autofree char *path = g_build_filename (folder, "rules", LEGIO_TEST_HOUSE_FILE, NULL);
  g_autofree char *rules = NULL;
  g_autofree char *changed = NULL;
  g_autofree char *played = NULL;
  g_autofree char *after_change = NULL;
  g_autofree char *after_loss = NULL;

  legio_test_house_rules ("legio-quaternarius", "all=\"engine\" value=\"25\"",
                          "all=\"engine\" value=\"77\"");
  rules = legio_test_read (LEGIO_TEST_HOUSE_FILE);
  changed = legio_test_replace (rules, "value=\"77\"", "value=\"3\"");
  legio_test_write (path, rules);
  make_battle (LEGIO_TEST_HOUSE, ARMY);
  succeed ("play", "a.battle.xml", "--seed", "1", "-o", "a.game.xml");
  played = output_of (legio_test_cli ("log", "a.game.xml"));
  assert_contains (played, "with 77, Legio’s stand-in");

  legio_test_write (path, changed);
  after_change = output_of (legio_test_cli ("log", "a.game.xml"));
  legio_test_remove (folder);
  after_loss = output_of (legio_test_cli ("log", "a.game.xml"));
  assert_string_equal (after_change, played);
  assert_string_equal (after_loss, played);
}

static void
trouble_is_named_and_writes_nothing (void **state)
{
  make_battle ("legio-quaternarius", ARMY);
  succeed ("terrain", "-o", "empty.battle.xml");
  assert_trouble (legio_test_cli ("play", "a.battle.xml"), "-o FILE");
  assert_trouble (legio_test_cli ("play", "a.battle.xml", "--north", "hannibal", "-o", "x.xml"),
                  "rush, hold");
  assert_trouble (legio_test_cli ("play", "a.battle.xml", "--turns", "201", "-o", "x.xml"),
                  "from 1 to 200");
  assert_trouble (legio_test_cli ("play", "army.xml", "-o", "x.xml"), "not a battle");
  assert_trouble (legio_test_cli ("play", "empty.battle.xml", "-o", "x.xml"), "two armies");
  assert_trouble (legio_test_cli ("play", "a.battle.xml", "-o", "a.battle.xml"), "a.battle.xml");
  assert_trouble (legio_test_cli ("log", "a.battle.xml"), "not a game");
  assert_trouble (legio_test_cli ("log", "x.xml"), "x.xml");
  assert_false (g_file_test ("x.xml", G_FILE_TEST_EXISTS));
}

static void
another_rule_set_is_not_played (void **state)
{
  succeed ("terrain", "--rules", "simple-2d6", "-o", "a.battle.xml");
  assert_trouble (legio_test_cli ("play", "a.battle.xml", "-o", "a.game.xml"),
                  "It plays Legio Quaternarius, and house rules");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_same_seed_gives_the_same_bytes),
    cmocka_unit_test (two_that_hold_draw_at_nightfall),
    cmocka_unit_test (each_event_fills_its_columns),
    cmocka_unit_test (a_game_outlives_its_house_rules),
    cmocka_unit_test (trouble_is_named_and_writes_nothing),
    cmocka_unit_test (another_rule_set_is_not_played),
  };

  return legio_test_run (tests);
}
