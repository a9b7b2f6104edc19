/* SPDX-License-Identifier: MIT */

/* legio-cli diff, on rosters, rule sets and lists. */

#include "tests/support/output.h"
#include "tests/support/support.h"

#define HEADER "what\tbefore\tafter\n"
#define DEFAULT_RULES "data/rules/legio-quaternarius.xml"

static void
expect_records (const char *before, const char *after, const char *records)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("diff", "--tsv", before, after);
  g_autofree char *expected = g_strconcat (HEADER, records, NULL);

  assert_string_equal (run->err, "");
  assert_string_equal (run->out, expected);
  assert_int_equal (run->status, *records != '\0');
}

static void
expect_refusal (const char *before, const char *after, const char *cause)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("diff", before, after);

  assert_int_equal (run->status, 2);
  assert_string_equal (run->out, "");
  assert_contains (run->err, cause);
}

/* Copies a file of the source tree to "copy.xml", with its first `from` replaced. */
static void
write_copy (const char *source, const char *from, const char *to)
{
  g_autofree char *path = legio_test_source_path (source);
  g_autofree char *original = legio_test_read (path);
  g_autoptr (GString) text = g_string_new (original);

  assert_int_equal (g_string_replace (text, from, to, 1), 1);
  legio_test_write ("copy.xml", text->str);
}

static void
rosters_differ_by_row_and_in_total (void **state)
{
  legio_test_write ("a.txt", "2 Guards (HI*LS)\n1 Archers (LI*B)\n1 Horse (LC*J)\n1 General\n");
  legio_test_write ("b.txt", "3 Guards (HI*PK)\n1 Scouts (LC*J)\n1 Jumbo (El)\n1 General\n");
  legio_test_run_free (legio_test_cli ("convert", "a.txt", "a.xml"));

  expect_records ("a.xml", "a.xml", "");
  expect_records (
      "a.xml", "b.txt",
      "Guards › Unit\tHeavy Infantry, long spear, shield\tHeavy Infantry, pike, shield\n"
      "Guards › Count\t2\t3\n"
      "Guards › Cost\t14\t15\n"
      "Archers\t1 × Light Infantry, bow\t\n"
      "Scouts › Name\tHorse\tScouts\n"
      "Jumbo\t\t1 × Elephants\n"
      "Units\t5\t6\n"
      "Total\t64.5\t95\n");
}

static void
a_moved_row_is_one_line (void **state)
{
  legio_test_write ("a.xml", "<roster format='1'><unit type='El'/><unit type='ENG'/>"
                             "<unit type='General'/></roster>");
  legio_test_write ("b.xml", "<roster format='1'><unit type='General'/><unit type='El'/>"
                             "<unit type='ENG'/></roster>");
  expect_records ("a.xml", "b.xml", "General › Position\t3\t1\n");
}

static void
a_file_may_have_a_built_in_id (void **state)
{
  write_copy (DEFAULT_RULES, "40 80 120 50", "40 85 120 50");
  expect_records ("legio-quaternarius", "copy.xml",
                  "Table “Melee” › Row “Foot, pike” › Column “HC”\t80\t85\n");

  write_copy ("lists/legio-quaternarius/later-carthage.xml", "HC*SS,Sh*Elite", "HC*SS,Sh");
  expect_records ("later-carthage", "copy.xml",
                  "Troops “Noble Cavalry” › Unit\tHeavy Cavalry, short spear, shield · Elite\t"
                  "Heavy Cavalry, short spear, shield\n");
}

static void
conditions_are_in_the_players_words (void **state)
{
  write_copy (DEFAULT_RULES, "<only any=\"HI MI\"", "<only any=\"HI LHI\"");
  expect_records ("legio-quaternarius", "copy.xml",
                  "Group of Options “Weapons” › Option “pike” › Restriction “Only heavy and medium "
                  "infantry carry pikes.” › Unit has any of\tHeavy Infantry, Medium Infantry\t"
                  "Heavy Infantry, Light Heavy Infantry\n");
}

static void
other_spellings_are_no_change (void **state)
{
  static const char *const spellings[][2] = {
    { "value=\"7.5\"", "value=\"7.50\"" },
    { "any=\"HI MI\"", "any=\" MI  HI\"" },
    { "situation=\"true\"", "situation=\"1\"" },
    { "<group id=\"shield\"", "<!-- Hello -->\r\n<group choose=\"one\" id=\"shield\"" },
    { "format=\"1\"", "format=\"2\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (spellings); i++)
    {
      write_copy (DEFAULT_RULES, spellings[i][0], spellings[i][1]);
      expect_records ("legio-quaternarius", "copy.xml", "");
    }
}

/* These were saved before the game had tables, and when the reference had other paragraphs. Each
 * differs in its name, its id and its base, and in the figures that test-house-rules names. */
static void
older_house_rules_show_only_their_own_changes (void **state)
{
  static const struct {
    const char *base;
    const char *file;
    guint n_figures;
  } cases[] = {
    { "legio-quaternarius", "club-quaternarius", 6 }, { "simple-2d6", "club-2d6", 4 },
    { "irregular-ancients", "club-irregular", 4 },    { "throw-me-a-6", "club-sixes", 5 },
    { "wars-of-princes", "club-princes", 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name =
          g_strdup_printf ("tests/release/1.0.0/house-rules/%s.xml", cases[i].file);
      g_autofree char *club = legio_test_source_path (name);
      g_autoptr (LegioTestRun) run = legio_test_cli ("diff", cases[i].base, club);

      assert_int_equal (run->status, 1);
      assert_int_equal (legio_test_count (run->out, "\nTable “"), cases[i].n_figures);
      assert_int_equal (legio_test_count (run->out, "\n"), 3 + cases[i].n_figures);
    }
}

static void
variants_are_compared_with_what_they_inherit (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("diff", "successors/seleucid", "successors/ptolemaic");

  assert_contains (run->out, "Troops “Peltasts” › Units: 3 → 2\n");
  assert_lacks (run->out, "Phalanx");
}

static void
wrong_calls_give_2 (void **state)
{
  legio_test_write ("a.xml", "<roster format='1'/>");
  expect_refusal ("a.xml", "palmyra", "“a.xml” is a roster. “palmyra” is a list.");
  expect_refusal ("simple-2d6", "palmyra", "“simple-2d6” is a rule set.");
  expect_refusal ("simple-2d6", "simple-2d7", "simple-2d6");
  expect_refusal ("a.xml", "gone.xml", "gone.xml");

  write_copy (DEFAULT_RULES, "<tag id=\"foot\"", "<tag colour=\"red\" id=\"foot\"");
  expect_refusal ("legio-quaternarius", "copy.xml", "copy.xml:8: ");
}

static void
rows_of_one_name_are_told_apart (void **state)
{
  legio_test_write ("a.txt", "3 Phalanx (HI*PK)\n2 Phalanx (HI*PK*Elite)\n");
  legio_test_write ("b.txt", "4 Phalanx (HI*PK)\n1 Phalanx (HI*PK*Elite)\n");
  expect_records ("a.txt", "b.txt",
                  "Phalanx (HI*PK,Sh) › Count\t3\t4\n"
                  "Phalanx (HI*PK,Sh*Elite) › Count\t2\t1\nTotal\t79\t77\n");
}

static void
a_quota_with_two_new_bounds_is_the_same_quota (void **state)
{
  legio_test_write (
      "a.xml", "<list format='2' id='a' name='A' rules='legio-quaternarius'><troop id='g' name='G' "
               "count='1' code='General'/><quota any='horse' min='1' max='4'/></list>");
  legio_test_write (
      "b.xml", "<list format='2' id='a' name='A' rules='legio-quaternarius'><troop id='g' name='G' "
               "count='1' code='General'/><quota any='horse' min='2' max='6'/></list>");
  expect_records ("a.xml", "b.xml",
                  "Quota “Horse” › At least\t1\t2\nQuota “Horse” › At most\t4\t6\n");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (rosters_differ_by_row_and_in_total),
    cmocka_unit_test (a_moved_row_is_one_line),
    cmocka_unit_test (a_file_may_have_a_built_in_id),
    cmocka_unit_test (conditions_are_in_the_players_words),
    cmocka_unit_test (other_spellings_are_no_change),
    cmocka_unit_test (older_house_rules_show_only_their_own_changes),
    cmocka_unit_test (variants_are_compared_with_what_they_inherit),
    cmocka_unit_test (wrong_calls_give_2),
    cmocka_unit_test (rows_of_one_name_are_told_apart),
    cmocka_unit_test (a_quota_with_two_new_bounds_is_the_same_quota),
  };

  return legio_test_run (tests);
}
