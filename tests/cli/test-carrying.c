/* SPDX-License-Identifier: MIT */

/* convert --carry, and --carried. */

#include "tests/support/club.h"
#include "tests/support/support.h"

static void
forget_own (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", NULL);

  legio_test_remove (folder);
}

static void
write_own (const char *relative, const char *text)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio", relative, NULL);

  legio_test_write (path, text);
}

/* Both streams have their text, unless it is NULL. */
static void
assert_ran (LegioTestRun *taken, int status, const char *out, const char *err)
{
  g_autoptr (LegioTestRun) run = taken;

  if (out != NULL)
    assert_contains (run->out, out);
  if (err != NULL)
    assert_contains (run->err, err);
  else
    assert_string_equal (run->err, "");
  assert_int_equal (run->status, status);
}

static void
assert_holds (const char *path, const char *substring)
{
  g_autofree char *text = legio_test_read (path);

  assert_contains (text, substring);
}

static void
a_friend_needs_only_the_one_file (void **state)
{
  forget_own ();
  write_own ("rules/a.xml", CLUB_RULES ("1", "4", "2"));
  write_own ("lists/a.xml", CLUB_LIST ("5"));
  legio_test_write ("a.xml", CLUB_ROSTER (""));
  assert_ran (legio_test_cli ("convert", "a.xml", "plain.xml"), 0, NULL, NULL);
  assert_ran (legio_test_cli ("convert", "a.xml", "b.xml", "--carry"), 0, NULL, NULL);
  assert_holds ("plain.xml", "<roster format=\"1\"");

  forget_own ();
  assert_ran (legio_test_cli ("check", "b.xml", "plain.xml", "--tsv"), 1,
              "b.xml\tlegal\t12\t99\t3\nplain.xml\tillegal\t\t", "does not have the rule set");
  assert_ran (legio_test_cli ("fit", "b.xml", "-o", "c.xml"), 0, NULL, NULL);
  assert_ran (legio_test_cli ("check", "c.xml"), 0, "20 of 99", NULL); /* The list allows five. */
}

static void
another_version_is_used_only_when_asked_for (void **state)
{
  forget_own ();
  write_own ("rules/a.xml", CLUB_RULES ("2", "5", "2"));
  legio_test_write ("a.xml", CLUB_SHARED);
  assert_ran (legio_test_cli ("check", "a.xml"), 0, "15 of 99", "Spearmen, Cost: 5 → 4");
  assert_ran (legio_test_cli ("show", "a.xml"), 0, "15 of 99", "add --carried");
  assert_ran (legio_test_cli ("check", "a.xml", "--carried"), 0, "12 of 99", NULL);
  assert_ran (legio_test_cli ("convert", "a.xml", "a.txt", "--carried"), 0, NULL, NULL);
  assert_holds ("a.txt", "@ 4 = 12");
}

static void
what_is_built_in_is_not_carried (void **state)
{
  g_autofree char *plain = NULL;
  g_autofree char *shared = NULL;

  forget_own ();
  assert_ran (legio_test_cli ("new", "later-carthage", "-o", "a.xml"), 0, NULL, NULL);
  assert_ran (legio_test_cli ("convert", "a.xml", "b.xml", "--carry"), 0, NULL, NULL);
  plain = legio_test_read ("a.xml");
  shared = legio_test_read ("b.xml");
  assert_string_equal (shared, plain);
}

static void
what_cannot_be_carried_is_refused (void **state)
{
  forget_own ();
  legio_test_write ("a.xml", CLUB_ROSTER (""));
  assert_ran (legio_test_cli ("convert", "a.xml", "b.pdf", "--carry"), 2, NULL, "write .xml");
  assert_ran (legio_test_cli ("convert", "a.xml", "b.xml", "--carry"), 2, NULL,
              "cannot be carried");
  assert_false (g_file_test ("b.xml", G_FILE_TEST_EXISTS));
}

#define PIKEMEN(id, morale)                                                                        \
  "<roster format='2' name='" id "' list='pikes'><unit type='HI'><option id='PK'/></unit>"         \
  "<carried><list format='1' id='pikes' name='Pikes'><special-rule><text>Steady.</text>"           \
  "<modifier table='morale' label='Steady' value='" morale "'/></special-rule></list></carried>"   \
  "</roster>"

static void
a_friends_army_meets_the_players_own (void **state)
{
  forget_own ();
  legio_test_write ("a.xml", PIKEMEN ("Left", "5"));
  legio_test_write ("b.xml", PIKEMEN ("Right", "10"));
  assert_ran (legio_test_cli ("matchup", "palmyra", "a.xml"), 0, "Left", NULL);
  assert_ran (legio_test_cli ("matchup", "a.xml", "b.xml"), 0, NULL,
              "“Right” is taken under the other");

  assert_ran (legio_test_cli ("new", "palmyra", "-o", "mine.xml"), 0, NULL, NULL);
  assert_ran (
      legio_test_cli ("terrain", "--seed=1", "--roster=mine.xml", "--roster=a.xml", "-o", "c.xml"),
      0, NULL, NULL);
  assert_holds ("c.xml", "label=\"Steady\" value=\"5\"");
}

static void
the_schemas_take_what_is_carried (void **state)
{
  static const char *const kinds[] = { "roster", "battle", "list" };

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    {
      g_autofree char *root = legio_test_source_path (".");
      g_autofree char *schema = g_strdup_printf ("%s/data/schemas/%s.xsd", root, kinds[i]);
      g_autofree char *file =
          g_strdup_printf ("%s/tests/files/document/saved/%s-2-carried.xml", root, kinds[i]);

      assert_ran (legio_test_program ("xmllint", "--noout", "--schema", schema, file), 0, NULL,
                  "validates");
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_friend_needs_only_the_one_file),
    cmocka_unit_test (another_version_is_used_only_when_asked_for),
    cmocka_unit_test (what_is_built_in_is_not_carried),
    cmocka_unit_test (what_cannot_be_carried_is_refused),
    cmocka_unit_test (a_friends_army_meets_the_players_own),
    cmocka_unit_test (the_schemas_take_what_is_carried),
  };

  return legio_test_run (tests);
}
