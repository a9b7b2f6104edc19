/* SPDX-License-Identifier: MIT */

#include "files/document/army-listing.h"
#include "files/document/army-naming.h"
#include "files/document/roster-document.h"
#include "files/io/file-names.h"
#include "tests/support/armies.h"

/* It has a comment, and its saved cost is not today's. */
#define OLD_ROSTER(name)                                                                           \
  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<roster format=\"1\" name=\"" name "\">\n"          \
  "  <!-- Painted in May -->\n  <unit type=\"HI\" cost=\"99\"/>\n</roster>\n"

static void
assert_folder (const char *expected)
{
  g_autofree char *names = legio_test_list_folder ("armies");

  assert_string_equal (names, expected);
}

static LegioArmyListing *
read_listing (const LegioArmyListing *earlier)
{
  return legio_army_listing_read ("armies", legio_test_catalog (), earlier, NULL);
}

static void
any_name_gives_a_visible_file_in_the_folder (void **state)
{
  static const char *const names[][2] = {
    { "Rome/Carthage", "Rome-Carthage" },
    { "../../x", "-..-x" },
    { ". .hidden", "hidden" },
    { "\t.two\nlines", "two lines" },
    { "...", "Untitled" },
    { "Zama: 202?", "Zama - 202" },
    { "The \"Immortals\"", "The Immortals" },
    { "?.?", "Untitled" },
    { "Ἑταῖροι", "Ἑταῖροι" },
    { "Aux", "Aux_" },
    { "Aux. cohorts", "Aux_. cohorts" },
    { "Auxilia etc.", "Auxilia etc." },
  };
  g_autoptr (GString) long_name = g_string_new (NULL);
  g_autofree char *path = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *stem = legio_file_stem_from_title (names[i][0]);

      assert_string_equal (stem, names[i][1]);
    }

  for (guint i = 0; i < 300; i++)
    g_string_append (long_name, "🐘");
  path = legio_army_path_new ("armies", &legio_roster_kind, long_name->str);
  legio_test_write (path, "");
  assert_true (legio_path_is_taken (path));
}

/* By Microsoft's "Naming Files, Paths, and Namespaces". */
static void
a_portable_name_has_nothing_that_windows_forbids (void **state)
{
  static const char *const names[][2] = {
    { "<>:\"/\\|?*\t.xml", "----------.xml" },
    { "C:a.xml", "C-a.xml" },
    { "Rome etc.", "Rome etc-" },
    { "Rome ", "Rome-" },
    { "..", ".-" },
    { "CON", "CON_" },
    { "nul.roster.xml", "nul_.roster.xml" },
    { "Prn .xml", "Prn_ .xml" },
    { "COM1.xml", "COM1_.xml" },
    { "lpt³", "lpt³_" },
    { "COM10.xml", "COM10.xml" },
    { "Com.xml", "Com.xml" },
    { "Consul.xml", "Consul.xml" },
    { "Οἱ Ἑταῖροι.roster.xml", "Οἱ Ἑταῖροι.roster.xml" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *name = legio_file_name_make_portable (names[i][0]);

      assert_string_equal (name, names[i][1]);
    }
}

static void
renaming_changes_only_the_name_and_replaces_nothing (void **state)
{
  g_autoptr (LegioArmyListing) listing = NULL;
  g_autofree char *path = NULL;
  g_autofree char *renamed = NULL;
  g_autofree char *other = NULL;

  legio_test_write ("armies/A.roster.xml", OLD_ROSTER ("A"));
  legio_test_write ("armies/B & Ü.roster.xml", "precious");
  listing = read_listing (NULL);
  path = legio_army_file_find_renamed_path (listing->files->pdata[0], "B & Ü");
  assert_true (
      legio_army_path_rename ("armies/A.roster.xml", path, &legio_roster_kind, "B & Ü", NULL));

  assert_folder ("B & Ü 2.roster.xml B & Ü.roster.xml");
  renamed = legio_test_read (path);
  other = legio_test_read ("armies/B & Ü.roster.xml");
  assert_string_equal (renamed, OLD_ROSTER ("B &amp; Ü"));
  assert_string_equal (other, "precious");
}

static void
a_name_may_change_by_letter_case_alone (void **state)
{
  g_autoptr (LegioArmyListing) listing = NULL;
  g_autofree char *path = NULL;
  g_autofree char *renamed = NULL;

  legio_test_write ("armies/rome.roster.xml", OLD_ROSTER ("rome"));
  listing = read_listing (NULL);
  path = legio_army_file_find_renamed_path (listing->files->pdata[0], "Rome");
  assert_true (
      legio_army_path_rename ("armies/rome.roster.xml", path, &legio_roster_kind, "Rome", NULL));

  assert_folder ("Rome.roster.xml");
  renamed = legio_test_read (path);
  assert_string_equal (renamed, OLD_ROSTER ("Rome"));

  /* On a disk that tells letter case apart, only another spelling of the folder can show it. */
  assert_true (legio_paths_are_one_name (path, "armies/../armies/Rome.roster.xml"));
  legio_test_write ("Rome.roster.xml", "another");
  assert_false (legio_paths_are_one_name (path, "Rome.roster.xml"));
  assert_false (legio_army_path_rename (path, "Rome.roster.xml", &legio_roster_kind, "Rome", NULL));
}

static void
a_copy_takes_the_next_number (void **state)
{
  g_autoptr (LegioArmyListing) listing = NULL;
  g_autofree char *copy = NULL;

  legio_test_write ("armies/A 2.roster.xml", OLD_ROSTER ("A 2"));
  legio_test_write ("armies/A.roster.xml", OLD_ROSTER ("A"));
  legio_test_write ("armies/Zama 202.roster.xml", OLD_ROSTER ("Zama 202"));
  listing = read_listing (NULL);
  LEGIO_FOREACH (const LegioArmyFile, file, listing->files)
    g_free (legio_army_file_duplicate (file, NULL));

  assert_folder ("A 2.roster.xml A 3.roster.xml A 4.roster.xml A.roster.xml Zama 202 2.roster.xml "
                 "Zama 202.roster.xml");
  copy = legio_test_read ("armies/A 4.roster.xml");
  assert_string_equal (copy, OLD_ROSTER ("A 4"));
}

static void
only_a_changed_file_is_read_again (void **state)
{
  g_autoptr (LegioArmyListing) first = NULL;
  g_autoptr (LegioArmyListing) second = NULL;

  legio_test_armies_add ("A", "palmyra", 0);
  legio_test_armies_add ("B", "palmyra", 0);
  first = read_listing (NULL);
  legio_test_armies_add ("B", "palmyra", 1);
  second = read_listing (first);

  assert_ptr_equal (second->files->pdata[0], first->files->pdata[0]);
  assert_string_equal (((LegioArmyFile *) first->files->pdata[1])->verdict, "Legal");
  assert_string_equal (((LegioArmyFile *) second->files->pdata[1])->verdict, "Illegal");
}

static void
a_suggestion_is_marked_as_one (void **state)
{
  g_autoptr (LegioArmyListing) listing = NULL;

  legio_test_armies_add ("Brennus", "gauls", 0);
  listing = read_listing (NULL);
  assert_contains (((LegioArmyFile *) listing->files->pdata[0])->list_name, "model-written");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (any_name_gives_a_visible_file_in_the_folder),
    cmocka_unit_test (a_portable_name_has_nothing_that_windows_forbids),
    cmocka_unit_test (renaming_changes_only_the_name_and_replaces_nothing),
    cmocka_unit_test (a_name_may_change_by_letter_case_alone),
    cmocka_unit_test (a_copy_takes_the_next_number),
    cmocka_unit_test (only_a_changed_file_is_read_again),
    cmocka_unit_test (a_suggestion_is_marked_as_one),
  };

  return legio_test_run (tests);
}
