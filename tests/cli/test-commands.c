/* SPDX-License-Identifier: MIT */

#include "tests/support/support.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define assert_cli(expected, ...) assert_run (legio_test_cli (__VA_ARGS__), expected)

typedef struct {
  int status;
  const char *out; /* all of it */
  const char *err; /* part of it; NULL if it must be empty */
} Outcome;

#define GIVES(...) ((Outcome){ __VA_ARGS__ })

static void
assert_run (LegioTestRun *taken, Outcome expected)
{
  g_autoptr (LegioTestRun) run = taken;

  if (expected.err != NULL)
    assert_contains (run->err, expected.err);
  else
    assert_string_equal (run->err, "");
  if (expected.out != NULL)
    assert_string_equal (run->out, expected.out);
  assert_int_equal (run->status, expected.status);
}

static void
every_command_explains_itself (void **state)
{
  static const char *const commands[] = { "lists",   "cost",         "audit",   "new", "show",
                                          "check",   "convert",      "terrain", "fit", "odds",
                                          "matchup", "battlescribe", "roll" };
  g_autoptr (LegioTestRun) general = legio_test_cli ("--help");

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (LegioTestRun) run = legio_test_cli (commands[i], "--help");

      assert_int_equal (run->status, 0);
      assert_contains (run->out, "--tsv");
      assert_contains (general->out, commands[i]);
    }
}

static void
a_wrong_call_is_status_two (void **state)
{
  assert_cli (GIVES (2, "", "check"), "chek");
  assert_cli (GIVES (2, "", "--nonsense"), "lists", "--nonsense");
  assert_cli (GIVES (2, "", "cost"), "cost");
  assert_cli (GIVES (2, "", "--limit"), "check", "a.xml", "--limit", "lots");
  assert_cli (GIVES (2, "", "later-carthage"), "new", "later-cartage", "-o", "a.xml");
  assert_cli (GIVES (2, "", "seleucid"), "new", "successors", "-o", "a.xml");
  assert_cli (GIVES (2, "", "seleucid"), "matchup", "palmyra", "successors");
  assert_cli (GIVES (2, "", "later-carthage"), "matchup", "palmyra", "later-cartage");
  assert_cli (GIVES (2, "", "successors/seleucid"), "matchup", "palmyra", "successors/seleucd");
  assert_cli (GIVES (2, "", "later-carthage"), "playtest", "later-cartage", "palmyra");
  assert_cli (GIVES (2, "", "no such rule set"), "lists", "--rules", "chess");
}

static void
lists_names_each_army (void **state)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("lists", "--tsv");

  assert_true (g_str_has_prefix (run->out, "id\tname\tunits\tpoints\trules\torigin\n"));
  assert_contains (
      run->out,
      "\nsuccessors/seleucid\tSeleucid Successors\t25\t277.5\tlegio-quaternarius\tstandard\n");
  assert_lacks (run->out, "\nsuccessors\t");
}

static void
cost_prices_and_refuses (void **state)
{
  const LegioTestSetting typed = { .input = "\xEF\xBB\xBFli*bow\r\n\r\nGeneral\nLC*PK\n",
                                   .comma_locale = TRUE };
  g_autoptr (LegioTestRun) readable = legio_test_cli ("cost", "LCh*B*Elite");

  assert_contains (readable->out, "+2  Elite (base 10 or more)");
  assert_contains (readable->out, "14  Cost");
  assert_run (legio_test_cli_with (&typed, "cost", "-", "--tsv"),
              GIVES (1, "input\tcode\tpoints\thits\tmove\tmorale\terror\n"
                        "li*bow\tLI*B\t2.5\t4\t4\t55\t\n"
                        "General\tGeneral\t25\t\t6\t\t\n"
                        "LC*PK\t\t\t\t\t\tOnly heavy and medium infantry carry pikes.\n"));
}

static void
audit_says_no_to_a_misprint (void **state)
{
  assert_cli (GIVES (0, "list\trow\tkind\tprinted\texpected\tcause\n"), "audit", "--tsv",
              "palmyra");
  assert_cli (GIVES (1, "list\trow\tkind\tprinted\texpected\tcause\n"
                        "later-carthage\tSpanish/Numidians\tsubtotal\t8\t16\t8 is 2 × 4\n"),
              "audit", "later-carthage", "--tsv");
}

static void
check_judges_each_file (void **state)
{
  assert_cli (GIVES (0), "new", "later-carthage", "-o", "a.xml");
  assert_cli (GIVES (0), "new", "-o", "empty.xml");

  assert_cli (GIVES (0, "file\tstatus\tpoints\tlimit\tunits\na.xml\tlegal\t281\t275\t29\n",
                     "6 over, as published"),
              "check", "a.xml", "--tsv");
  assert_cli (GIVES (1), "check", "a.xml", "--limit", "275");
  assert_cli (GIVES (1), "check", "a.xml", "--tolerance", "5.5");
  assert_cli (GIVES (0), "check", "a.xml", "--tolerance", "6");
  assert_cli (GIVES (2,
                     "file\tstatus\tpoints\tlimit\tunits\ngone.xml\tunreadable\t\t\t\nempty."
                     "xml\tillegal\t0\t275\t0\n",
                     "gone.xml: "),
              "check", "--tsv", "gone.xml", "empty.xml");
}

static void
show_keeps_a_name_as_text (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.xml",
                    "<roster format='1'><unit name='=1+1&#9;x&#10;y' type='General'/></roster>");
  run = legio_test_cli ("show", "a.xml");
  assert_contains (run->out, "Legal · 25 of 275 points · 1 unit");
  assert_cli (GIVES (0, "count\tname\tcode\tcost\tsubtotal\thits\tmove\tmorale\tally\n1\t'=1+1 x "
                        "y\tGeneral\t25\t25\t\t6\t\t\n"),
              "show", "a.xml", "--tsv");
}

static void
saved_files_meet_the_installed_schema (void **state)
{
  g_autofree char *schema = legio_test_source_path ("data/schemas/roster.xsd");

  assert_cli (GIVES (0), "new", "successors/seleucid", "-o", "a.xml");
  assert_run (legio_test_program ("xmllint", "--noout", "--schema", schema, "a.xml"),
              GIVES (0, "", "a.xml validates"));
}

static void
assert_untouched (void)
{
  g_autofree char *text = legio_test_read ("saves/a.xml");
  g_autofree char *files = legio_test_list_folder ("saves");

  assert_string_equal (text, "precious");
  assert_string_equal (files, "a.xml");
}

static void
a_full_disk_loses_nothing (void **state)
{
  legio_test_write ("saves/a.xml", "precious");
  assert_run (legio_test_cli_with (&(LegioTestSetting){ .disk_space = 100 }, "new", "palmyra", "-o",
                                   "saves/a.xml"),
              GIVES (2, "", "saves/a.xml: Nothing was written."));
  assert_untouched ();
  assert_run (legio_test_cli_with (&(LegioTestSetting){ .output = "/dev/full" }, "lists"),
              GIVES (2, NULL, "output"));
}

static void
a_read_only_folder_loses_nothing (void **state)
{
  legio_test_write ("saves/a.xml", "precious");
  assert_int_equal (g_chmod ("saves", 0555), 0);
  assert_run (legio_test_cli_with (&(LegioTestSetting){ .unprivileged = TRUE }, "new", "palmyra",
                                   "-o", "saves/a.xml"),
              GIVES (2, "", "read-only"));
  assert_int_equal (g_chmod ("saves", 0755), 0);
  assert_untouched ();
}

static void
a_save_keeps_links_and_permissions (void **state)
{
  g_autofree char *text = NULL;
  GStatBuf status;

  legio_test_write ("real.xml", "old");
  assert_int_equal (g_chmod ("real.xml", 0600), 0);
  assert_int_equal (symlink ("real.xml", "link.xml"), 0);
  assert_cli (GIVES (0), "new", "palmyra", "-o", "link.xml");

  text = legio_test_read ("real.xml");
  assert_contains (text, "Palmyra");
  assert_int_equal (g_stat ("real.xml", &status), 0);
  assert_int_equal (status.st_mode & 0777, 0600);
}

static void
audit_vouches_for_no_list_without_printed_figures (void **state)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("audit", "normans");

  assert_int_equal (run->status, 0);
  assert_string_equal (run->out, "“Normans” has no printed figures to compare.\n");
}

static void
a_faulty_list_is_refused_with_its_line (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.xml", "<list format='2' id='a' name='A'>\n"
                             "<troop id='g' name='G' count='1' code='General'/>\n\n"
                             "<quota troops='g' min='2' max='1'/></list>");
  run = legio_test_cli ("show", "a.xml");
  assert_int_equal (run->status, 2);
  assert_contains (run->err, "a.xml:4: ");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_command_explains_itself),
    cmocka_unit_test (a_wrong_call_is_status_two),
    cmocka_unit_test (lists_names_each_army),
    cmocka_unit_test (cost_prices_and_refuses),
    cmocka_unit_test (audit_says_no_to_a_misprint),
    cmocka_unit_test (check_judges_each_file),
    cmocka_unit_test (show_keeps_a_name_as_text),
    cmocka_unit_test (saved_files_meet_the_installed_schema),
    cmocka_unit_test (a_full_disk_loses_nothing),
    cmocka_unit_test (a_read_only_folder_loses_nothing),
    cmocka_unit_test (a_save_keeps_links_and_permissions),
    cmocka_unit_test (audit_vouches_for_no_list_without_printed_figures),
    cmocka_unit_test (a_faulty_list_is_refused_with_its_line),
  };

  return legio_test_run (tests);
}
