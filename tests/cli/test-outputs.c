/* SPDX-License-Identifier: MIT */

/* What writing a file may do to those that are there already. */

#include "tests/support/house-rules.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define SOME_GROUP 4321

static void
assert_succeeds (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;

  assert_string_equal (run->err, "");
  assert_int_equal (run->status, 0);
}

static void
assert_folder (const char *expected)
{
  g_autofree char *names = legio_test_list_folder (".");

  assert_string_equal (names, expected);
}

static void
write_inputs (void)
{
  assert_succeeds (legio_test_cli ("new", "later-carthage", "-o", "a.xml"));
  assert_succeeds (legio_test_cli ("new", "later-carthage", "-o", "owned.xml"));
  legio_test_house_rules ("legio-quaternarius", "Oasis", "Well");
  legio_test_write ("a.txt", "1 x HI*PK,Sh\n");
  legio_test_write ("list.xml", "<list format='1' id='mine' name='Mine'>"
                                "<troop id='a' name='A' code='HI' count='1'/></list>");

  assert_int_equal (symlink ("a.xml", "soft.pdf"), 0);
  assert_int_equal (link ("a.xml", "hard.xml"), 0);
  assert_int_equal (symlink ("a.xml", "cards-2.svg"), 0);
  assert_int_equal (symlink ("a.xml", "7.battle.xml"), 0);
  assert_int_equal (symlink ("house.xml", "house.gst"), 0);
}

static void
no_output_replaces_an_input_of_another_kind (void **state)
{
  /* The input at risk, and then the call. */
  static const char *const cases[][2] = {
    { "a.xml", "terrain --roster a.xml -o a.xml" },
    { "a.xml", "terrain --roster ./a.xml -o hard.xml" },
    { "a.xml", "terrain --roster a.xml --seed 7 --count 1 -o ." },
    { "a.txt", "terrain --roster a.txt -o a.txt" },
    { "a.xml", "convert a.xml soft.pdf" },
    { "a.xml", "convert a.xml cards.svg --layout cards" },
    { "a.xml", "matchup owned.xml a.xml -o soft.pdf" },
    { "owned.xml", "fit a.xml --collection owned.xml -o owned.xml" },
    { "house.xml", "new --rules house.xml -o house.xml" },
    { "house.xml", "battlescribe --rules house.xml -o ." },
    { "list.xml", "new list.xml -o list.xml" },
  };

  write_inputs ();
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *before = legio_test_read (cases[i][0]);
      g_auto (GStrv) words = g_strsplit (cases[i][1], " ", -1);
      g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
      g_auto (GStrv) argv = NULL;
      g_autoptr (LegioTestRun) run = NULL;
      g_autofree char *after = NULL;

      g_strv_builder_add (builder, legio_test_cli_path ());
      g_strv_builder_addv (builder, (const char **) words);
      argv = g_strv_builder_end (builder);
      run = legio_test_spawn (NULL, (const char *const *) argv);
      after = legio_test_read (cases[i][0]);

      assert_contains (run->err, "a file of another kind");
      assert_int_equal (run->status, 2);
      assert_string_equal (after, before);
    }
  assert_false (g_file_test ("cards-1.svg", G_FILE_TEST_EXISTS));
}

static void
the_same_kind_may_replace_its_input (void **state)
{
  write_inputs ();
  assert_succeeds (legio_test_cli ("fit", "a.xml", "--collection", "./a.xml", "-o", "a.xml"));
  assert_succeeds (legio_test_cli ("convert", "a.txt", "a.txt"));
  assert_succeeds (legio_test_cli ("convert", "house.xml", "house.xml", "--rules", "house.xml"));
  assert_succeeds (legio_test_cli ("terrain", "-o", "owned.xml"));
}

static void
a_save_keeps_the_group_and_mode (void **state)
{
  GStatBuf before;
  GStatBuf after;

  legio_test_write ("a.xml", "");
  /* Only root can give a file any group. */
  assert_int_equal (chown ("a.xml", (uid_t) -1, geteuid () == 0 ? SOME_GROUP : getegid ()), 0);
  assert_int_equal (g_chmod ("a.xml", 02670), 0);
  assert_int_equal (g_stat ("a.xml", &before), 0);

  assert_succeeds (legio_test_cli ("new", "-o", "a.xml"));
  assert_int_equal (g_stat ("a.xml", &after), 0);
  assert_int_equal (after.st_gid, before.st_gid);
  assert_int_equal (after.st_mode, before.st_mode);
}

static void
a_group_that_cannot_be_kept_is_reported (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.xml", "");
  if (chown ("a.xml", (uid_t) -1, SOME_GROUP) != 0)
    skip ();
  assert_int_equal (g_chmod ("a.xml", 0666), 0);

  run = legio_test_cli_with (&(LegioTestSetting){ .unprivileged = TRUE }, "new", "-o", "a.xml");
  assert_int_equal (run->status, 0);
  assert_contains (run->err, "a.xml: warning: The file was saved, but could not keep its group.");
}

/* Returns what it said. Later Assyria has 4 pages of cards and 2 of roster, and a map is 1. */
static char *export(const char *input, const char *layout, const char *output)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("convert", input, output, "--layout", layout, "--paper", "a4");

  assert_int_equal (run->status, 0);
  return g_steal_pointer (&run->err);
}

static void
a_battle_sheet_is_rolled_on_the_chosen_paper (void **state)
{
  static const char *const cases[][2] = { { "letter", "(letter)" }, { "a4", "(A4)" } };
  g_autoptr (LegioTestRun) refused = legio_test_cli ("terrain", "--paper", "a3", "-o", "b.pdf");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioTestRun) info = NULL;

      assert_succeeds (
          legio_test_cli ("terrain", "--type", "empty", "--paper", cases[i][0], "-o", "a.pdf"));
      info = legio_test_program ("pdfinfo", "a.pdf");
      assert_contains (info->out, cases[i][1]);
    }
  assert_int_equal (refused->status, 2);
  assert_contains (refused->err, "Give a4 or letter.");
  assert_false (g_file_test ("b.pdf", G_FILE_TEST_EXISTS));
}

static void
stale_pages_are_deleted_with_a_word (void **state)
{
  g_autofree char *fewer = NULL;
  g_autofree char *one = NULL;
  g_autofree char *several = NULL;

  assert_succeeds (legio_test_cli ("new", "later-assyria", "-o", "r.xml"));
  assert_succeeds (legio_test_cli ("terrain", "--seed", "1", "-o", "t.xml"));
  g_free (export("r.xml", "cards", "a.svg"));

  fewer = export("r.xml", "roster", "a.svg");
  assert_folder ("a-1.svg a-2.svg r.xml t.xml");
  assert_contains (fewer, "a-3.svg: warning: This page of an earlier export was deleted.");
  assert_contains (fewer, "a-4.svg: warning: This page of an earlier export was deleted.");

  one = export("t.xml", "map", "a.svg");
  assert_folder ("a.svg r.xml t.xml");
  assert_contains (one, "a-1.svg: warning: This page of an earlier export was deleted.");

  g_free (export("t.xml", "map", "a.png"));
  several = export("r.xml", "roster", "a.png");
  assert_folder ("a-1.png a-2.png a.svg r.xml t.xml");
  assert_contains (several, "a.png: warning: This page of an earlier export was deleted.");
}

static void
other_files_with_a_page_s_name_are_left_and_named (void **state)
{
  g_autoptr (GString) edited = NULL;
  g_autofree char *page = NULL;
  g_autofree char *said = NULL;

  assert_succeeds (legio_test_cli ("new", "later-assyria", "-o", "r.xml"));
  assert_succeeds (legio_test_cli ("terrain", "--seed", "1", "-o", "a-4.svg"));
  g_free (export("r.xml", "roster", "a.svg"));
  legio_test_write ("a-3.svg", "precious");
  page = legio_test_read ("a-2.svg");
  edited = g_string_new (page);
  assert_int_equal (g_string_replace (edited, "</svg>", "<g/></svg>", 1), 1);
  legio_test_write ("a-2.svg", edited->str);

  assert_succeeds (legio_test_cli ("terrain", "--seed", "1", "-o", "t.xml"));
  said = export("t.xml", "map", "a.svg");
  assert_folder ("a-2.svg a-3.svg a-4.svg a.svg r.xml t.xml");
  assert_contains (said, "a-2.svg: warning: This is not part of the new export.");
  assert_contains (said, "a-3.svg: warning: This is not part of the new export.");
  assert_contains (said, "a-4.svg: warning: This is not part of the new export.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (no_output_replaces_an_input_of_another_kind),
    cmocka_unit_test (the_same_kind_may_replace_its_input),
    cmocka_unit_test (a_save_keeps_the_group_and_mode),
    cmocka_unit_test (a_group_that_cannot_be_kept_is_reported),
    cmocka_unit_test (a_battle_sheet_is_rolled_on_the_chosen_paper),
    cmocka_unit_test (stale_pages_are_deleted_with_a_word),
    cmocka_unit_test (other_files_with_a_page_s_name_are_left_and_named),
  };

  return legio_test_run (tests);
}
