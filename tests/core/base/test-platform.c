/* SPDX-License-Identifier: MIT */

/* What both halves of platform.c promise. */

#include "core/base/platform.h"
#include "tests/support/support.h"

#include <errno.h>

#define FOLDER "Οἱ Ἑταῖροι"
#define FILE_NAME "Πύρρος of Epirus.xml"
#define PATH "Οἱ Ἑταῖροι/Πύρρος of Epirus.xml"

static gboolean
replace (const char *path, const char *text, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return legio_platform_replace_file (path, bytes, 0666, error);
}

static void
assert_holds_only (const char *expected)
{
  g_autofree char *text = legio_test_read (PATH);
  g_autofree char *names = legio_test_list_folder (FOLDER);

  assert_string_equal (text, expected);
  assert_string_equal (names, FILE_NAME);
}

static void
a_file_is_replaced_by_the_very_bytes (void **state)
{
  g_autoptr (GError) error = NULL;

  legio_test_write (PATH, "old");
  assert_true (replace (PATH, "a\nb\r\n\032c", NULL));
  assert_holds_only ("a\nb\r\n\032c");
  assert_true (replace (PATH, "", NULL));
  assert_holds_only ("");

  assert_false (replace ("nowhere/a.xml", "new", &error));
  assert_true (g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT));
}

/* Windows refuses to replace it, and other systems do not. */
static void
a_file_that_is_held_open_is_never_lost (void **state)
{
  g_autoptr (GError) error = NULL;
  FILE *reader;
  gboolean replaced;

  legio_test_write (PATH, "old");
  reader = g_fopen (PATH, "rb");
  assert_non_null (reader);
  replaced = replace (PATH, "new", &error);
  fclose (reader);

  assert_holds_only (replaced ? "new" : "old");
  if (!replaced)
    assert_contains (error->message, "Another program has the file open.");
}

static void
a_file_is_known_under_any_name (void **state)
{
  LegioFileStatus before;
  LegioFileStatus after;
  LegioFileStatus other;

  legio_test_write (PATH, "four");
  legio_test_write ("other.xml", "four");
  assert_true (legio_platform_stat (PATH, &before));
  assert_int_equal (g_rename (PATH, "moved.xml"), 0);
  assert_true (legio_platform_lstat ("moved.xml", &after));
  assert_true (legio_platform_stat ("other.xml", &other));

  assert_int_equal (before.size, 4);
  assert_true (legio_file_status_is_same_file (&before, &after));
  assert_false (legio_file_status_is_same_file (&before, &other));
  assert_false (legio_platform_stat (PATH, &after));
}

static void
every_path_to_a_file_resolves_alike (void **state)
{
  g_autofree char *direct = NULL;
  g_autofree char *roundabout = NULL;

  legio_test_write (PATH, "");
  direct = legio_platform_resolve_path (PATH);
  roundabout = legio_platform_resolve_path ("./" FOLDER "/../" PATH);
  assert_true (g_path_is_absolute (direct));
  assert_true (g_str_has_suffix (direct, FOLDER G_DIR_SEPARATOR_S FILE_NAME));
  assert_string_equal (roundabout, direct);

  assert_null (legio_platform_resolve_path ("nowhere.xml"));
  assert_int_equal (errno, ENOENT);
}

static void
arguments_and_output_keep_their_letters (void **state)
{
  g_autoptr (LegioTestRun) made = NULL;
  g_autoptr (LegioTestRun) titled = NULL;
  g_autoptr (LegioTestRun) shown = NULL;

  legio_test_write (PATH, "");
  made = legio_test_cli ("terrain", "--seed=1", "-o", PATH);
  titled = legio_test_cli ("terrain", "--from", PATH, "--title=Ἄσκλον 🐘", "-o", PATH);
  shown = legio_test_cli ("show", PATH);
  assert_int_equal (made->status, 0);
  assert_int_equal (titled->status, 0);
  assert_contains (shown->out, "Ἄσκλον 🐘");
  assert_lacks (shown->out, "\r");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_file_is_replaced_by_the_very_bytes),
    cmocka_unit_test (a_file_that_is_held_open_is_never_lost),
    cmocka_unit_test (a_file_is_known_under_any_name),
    cmocka_unit_test (every_path_to_a_file_resolves_alike),
    cmocka_unit_test (arguments_and_output_keep_their_letters),
  };

  return legio_test_run (tests);
}
