/* SPDX-License-Identifier: MIT */

/* legio-cli armies. The points are the published totals: Later Carthage has 281, and Palmyra 276.
 */

#include "files/catalog/armies-folder.h"
#include "tests/support/armies.h"

#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#define HEADER "file\tname\trules\tlist\tpoints\tlimit\tstatus\n"

/* The column of names, joined by commas. */
static char *
list_names (const char *option, const char *value)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("armies", "--tsv", option, value);
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);
  GString *names = g_string_new (NULL);

  for (char **line = lines + 1; *line != NULL && **line != '\0'; line++)
    {
      g_auto (GStrv) fields = g_strsplit (*line, "\t", -1);

      g_string_append_printf (names, "%s%s", names->len > 0 ? "," : "", fields[1]);
    }
  return g_string_free (names, FALSE);
}

static void
assert_names (const char *option, const char *value, const char *expected)
{
  g_autofree char *names = list_names (option, value);

  assert_string_equal (names, expected);
}

static void
the_folder_is_in_documents_until_another_is_chosen (void **state)
{
  g_autoptr (LegioTestRun) usual = NULL;
  g_autoptr (LegioTestRun) gone = NULL;

  assert_true (legio_armies_folder_choose (NULL, NULL));
  usual = legio_test_cli ("armies");
  assert_int_equal (usual->status, 0);
  assert_contains (usual->out, "/documents/Legio yet.");

  legio_test_armies_begin ();
  legio_test_remove ("armies");
  gone = legio_test_cli ("armies");
  assert_int_equal (gone->status, 2);
  assert_contains (gone->err, "/armies: The folder is not there.");
}

static void
each_file_has_its_verdict_or_its_fault (void **state)
{
  g_autoptr (LegioTestRun) battle = NULL;
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_armies_begin ();
  legio_test_armies_add ("Hannibal", "later-carthage", 0);
  legio_test_armies_add ("Zenobia", "palmyra", 1);
  legio_test_write ("armies/Cut.roster.xml", "<roster format='1'>\n<unit");
  legio_test_write ("armies/Friend.xml", "<roster format='1' rules='theirs' name='=Foe'/>");
  battle = legio_test_cli ("terrain", "--seed", "1", "-o", "armies/Cannae.battle.xml");
  run = legio_test_cli ("armies", "--tsv");

  assert_int_equal (battle->status, 0);
  assert_int_equal (run->status, 2);
  assert_true (g_str_has_prefix (run->out, HEADER));
  assert_contains (run->out, "/armies/Hannibal.roster.xml\tHannibal\tlegio-quaternarius\t"
                             "later-carthage\t281\t275\tlegal\n");
  assert_contains (run->out, "\t275\tillegal\n");
  assert_contains (run->out, "\tCannae\tlegio-quaternarius\t\t\t\t\n");
  assert_contains (run->out, "\t'=Foe\ttheirs\t\t\t\tillegal\n");
  assert_contains (run->out, "\tCut\t\t\t\t\tunreadable\n");
  assert_contains (run->err, "Cut.roster.xml:2: The XML is damaged");
}

static void
only_armies_are_listed_and_each_once (void **state)
{
  legio_test_armies_begin ();
  legio_test_write ("armies/Club/2024/A.ROSTER.XML", "<roster format='1'/>");
  legio_test_write ("armies/.hidden/B.roster.xml", "<roster format='1'/>");
  legio_test_write ("armies/C.roster.xml~", "<roster format='1'/>");
  legio_test_write ("armies/recipes.xml", "<recipes/>");
  legio_test_write ("armies/tribe.xml", "<list format='1' id='tribe' name='Tribe'/>");
  assert_int_equal (symlink ("..", "armies/Club/up"), 0);
  assert_int_equal (mkfifo ("armies/Pipe.roster.xml", 0600), 0);
  assert_names ("--sort", "name", "A,Pipe");
}

static void
the_search_takes_words_in_any_case_and_order (void **state)
{
  g_autoptr (LegioTestRun) none = NULL;

  legio_test_armies_begin ();
  legio_test_armies_add ("Hännibal", "later-carthage", 0);
  legio_test_armies_add ("Zenobia", "palmyra", 0);

  assert_names ("--search", "HANNI", "Hännibal");
  assert_names ("--search", "nobi", "Zenobia");
  assert_names ("--search", "carthage hännibal", "Hännibal");
  assert_names ("--search", "numidian", "Hännibal");
  assert_names ("--search", "", "Hännibal,Zenobia");
  assert_names ("--search", "roster", "");

  none = legio_test_cli ("armies", "--tsv", "--search", "zenobia carthage");
  assert_int_equal (none->status, 1);
  assert_string_equal (none->out, HEADER);
}

static void
there_are_four_orders (void **state)
{
  g_autoptr (LegioTestRun) wrong = legio_test_cli ("armies", "--sort", "size");

  legio_test_armies_begin ();
  legio_test_armies_add ("Rome 10", "later-carthage", 0);
  legio_test_armies_add ("rome 9", "palmyra", 0);
  legio_test_armies_add ("Zama", "later-carthage", 1);
  g_utime ("armies/Rome 10.roster.xml", &(struct utimbuf){ 1000, 1000 });
  g_utime ("armies/Zama.roster.xml", &(struct utimbuf){ 2000, 2000 });

  assert_names ("--sort", "name", "rome 9,Rome 10,Zama");
  assert_names ("--sort", "list", "Rome 10,Zama,rome 9");
  assert_names ("--sort", "points", "Zama,Rome 10,rome 9");
  assert_names ("--sort", "date", "rome 9,Zama,Rome 10");
  assert_int_equal (wrong->status, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_folder_is_in_documents_until_another_is_chosen),
    cmocka_unit_test (each_file_has_its_verdict_or_its_fault),
    cmocka_unit_test (only_armies_are_listed_and_each_once),
    cmocka_unit_test (the_search_takes_words_in_any_case_and_order),
    cmocka_unit_test (there_are_four_orders),
  };

  return legio_test_run (tests);
}
