/* SPDX-License-Identifier: MIT */

/* Each "machine" is a folder here, which legio-cli is given as its home. */

#include "core/base/platform.h"
#include "files/backup/backup-zip.h"
#include "files/io/whole-file.h"
#include "files/io/zip.h"
#include "tests/support/support.h"

#include <gio/gio.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <utime.h>

#define ARMIES "/Documents/Legio/"
#define LISTS "/.local/share/legio/lists/"
#define MANIFEST "legio-backup.ini", "[Backup]\nFormat=1\n"
#define ROSTER(name) "<roster format='1' name='" name "'><unit type='General'/></roster>"
#define LIST(troop)                                                                                \
  "<list format='1' id='club' name='Club' rules='legio-quaternarius'><troop id='t' name='" troop   \
  "' code='El'/></list>"

#define run_on(machine, ...) run_with_home (machine, (const char *[]){ __VA_ARGS__, NULL })
#define write_zip(...) write_members ((const char *[]){ __VA_ARGS__, NULL })

static LegioTestRun *
run_with_home (const char *machine, const char **arguments)
{
  g_autofree char *path = g_canonicalize_filename (machine, NULL);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  LegioTestRun *run;

  g_strv_builder_add (builder, legio_test_cli_path ());
  g_strv_builder_addv (builder, arguments);
  argv = g_strv_builder_end (builder);
  run = legio_test_spawn (&(LegioTestSetting){ .home = path }, (const char *const *) argv);
  g_strdelimit (run->out, G_DIR_SEPARATOR_S, '/');
  return run;
}

/* Each path is followed by its text. */
static void
write_members (const char **strings)
{
  g_autoptr (GPtrArray) members = legio_zip_members_new ();
  g_autoptr (GBytes) zip = NULL;

  for (; *strings != NULL; strings += 2)
    {
      g_autoptr (GBytes) bytes = g_bytes_new (strings[1], strlen (strings[1]));

      legio_zip_members_add (members, strings[0], bytes, 0);
    }
  zip = legio_zip_pack_tree (members, "b.zip", NULL, NULL);
  assert_true (legio_file_write ("b.zip", (LegioFileKind){ "", "" }, zip, NULL, NULL));
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = legio_test_read (path);

  assert_string_equal (text, expected);
}

static void
assert_folder (const char *path, const char *expected)
{
  g_autofree char *names = legio_test_list_folder (path);

  assert_string_equal (names, expected);
}

static void
choose_collection (const char *choice_file, const char *path)
{
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *uri = g_filename_to_uri (absolute, NULL, NULL);

  legio_test_write (choice_file, uri);
}

static void
back_up_old_machine (void)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("old" ARMIES "Hannibal.roster.xml", ROSTER ("Hannibal"));
  legio_test_write ("old" ARMIES "Club/Zürich.game.xml", "<game/>");
  legio_test_write ("old" LISTS "club.list.xml", LIST ("Old"));
  legio_test_write ("old/.local/share/legio/rules/broken.xml", "<rules");
  legio_test_write ("shelf/mine.csv", "count,code\n1,General\n");
  choose_collection ("old/.config/legio/collection", "shelf/mine.csv");
  g_utime ("old" ARMIES "Hannibal.roster.xml", &(struct utimbuf){ 1500000000, 1500000000 });

  run = run_on ("old", "backup", "-o", "b.zip");
  assert_string_equal (run->out, "5 files backed up\n");
  assert_int_equal (run->status, 0);
}

static void
assert_restore_changes_nothing (const char *machine)
{
  g_autoptr (LegioTestRun) run = run_on (machine, "restore", "b.zip");

  assert_string_equal (run->out, "5 files already here\n");
}

static void
everything_moves_to_another_machine (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *choice = NULL;
  GStatBuf status;

  back_up_old_machine ();
  run = run_on ("new", "restore", "b.zip", "--tsv");
  assert_int_equal (run->status, 0);
  assert_contains (run->out, "file\taction\n");
  assert_contains (run->out, "new" ARMIES "Hannibal.roster.xml\trestored\n");
  assert_holds ("new" ARMIES "Club/Zürich.game.xml", "<game/>");
  assert_holds ("new" LISTS "club.list.xml", LIST ("Old"));
  assert_holds ("new/.local/share/legio/rules/broken.xml", "<rules");
  assert_holds ("new" ARMIES "mine.csv", "count,code\n1,General\n");
  choice = legio_test_read ("new/.config/legio/collection");
  assert_contains (choice, "new" ARMIES "mine.csv");
  assert_int_equal (g_stat ("new" ARMIES "Hannibal.roster.xml", &status), 0);
  assert_int_equal (status.st_mtime, 1500000000);

  assert_restore_changes_nothing ("new");
  assert_restore_changes_nothing ("old");
}

static void
files_that_differ_are_both_kept (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autoptr (LegioTestRun) lists = NULL;
  g_autofree char *choice = NULL;

  back_up_old_machine ();
  legio_test_write ("new" ARMIES "Hannibal.roster.xml", ROSTER ("Mine"));
  legio_test_write ("new" ARMIES "Hannibal (backup).roster.xml", ROSTER ("Mine too"));
  legio_test_write ("new" LISTS "other-name.xml", LIST ("New"));
  legio_test_write ("new/owned.xml", ROSTER ("Owned"));
  choose_collection ("new/.config/legio/collection", "new/owned.xml");

  run = run_on ("new", "restore", "b.zip");
  assert_int_equal (run->status, 0);
  assert_contains (run->out, "2 files restored · 3 files kept beside yours");
  assert_contains (run->out, "kept as “Club (backup)”");
  assert_holds ("new" ARMIES "Hannibal.roster.xml", ROSTER ("Mine"));
  assert_holds ("new" ARMIES "Hannibal (backup).roster.xml", ROSTER ("Mine too"));
  assert_holds ("new" ARMIES "Hannibal (backup 2).roster.xml", ROSTER ("Hannibal"));
  choice = legio_test_read ("new/.config/legio/collection");
  assert_contains (choice, "new/owned.xml");

  lists = run_on ("new", "lists", "--tsv");
  assert_contains (lists->out, "\nclub\tClub\t");
  assert_contains (lists->out, "\nclub-backup\tClub (backup)\t");
  assert_lacks (lists->err, "is taken");
  assert_restore_changes_nothing ("new");
}

static gboolean
make_link (const char *target, const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return g_file_make_symbolic_link (file, target, NULL, NULL);
}

static void
nothing_is_written_outside_legios_folders (void **state)
{
  g_autofree char *absolute = g_canonicalize_filename ("outside/absolute.xml", NULL);
  g_autofree char *outside = g_path_get_dirname (absolute);
  g_autofree char *doubled = g_strconcat ("armies/", absolute, NULL);
  g_autoptr (LegioTestRun) run = NULL;

  write_zip (MANIFEST, "armies/../../../outside/up.xml", "x", absolute, "x", doubled, "x",
             "armies\\..\\..\\..\\outside\\back.xml", "x", "rules/../drafts/a.xml", "x",
             "collection/a.desktop", "x", "armies/link/in.xml", "x", "armies/dangling.xml", "x");
  legio_test_write ("new" ARMIES "a.xml", "");
  assert_int_equal (g_mkdir (outside, 0700), 0);
  assert_true (make_link (outside, "new" ARMIES "link"));
  assert_true (make_link (absolute, "new" ARMIES "dangling.xml"));

  run = run_on ("new", "restore", "b.zip");
  assert_int_equal (run->status, 2);
  assert_contains (run->out, "2 files kept beside yours · 6 files skipped");
  assert_folder ("outside", "");
  assert_folder ("new", "Documents");
  assert_folder ("new" ARMIES, "a.xml dangling (backup).xml dangling.xml link link (backup)");
}

static void
a_name_is_changed_only_where_the_system_forbids_it (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autoptr (LegioTestRun) again = NULL;
  const gboolean changed = legio_platform.needs_portable_names;

  write_zip (MANIFEST, "armies/C:/Zama?.xml", "1", "armies/Club./nul.xml", "2",
             "armies/Οἱ Ἑταῖροι.xml", "3");
  run = run_on ("new", "restore", "b.zip");
  assert_string_equal (run->out, "3 files restored\n");
  assert_holds (changed ? "new" ARMIES "C-/Zama-.xml" : "new" ARMIES "C:/Zama?.xml", "1");
  assert_holds (changed ? "new" ARMIES "Club-/nul_.xml" : "new" ARMIES "Club./nul.xml", "2");
  assert_holds ("new" ARMIES "Οἱ Ἑταῖροι.xml", "3");

  again = run_on ("new", "restore", "b.zip");
  assert_string_equal (again->out, "3 files already here\n");
}

static void
assert_sample_restores (const char *sample, const char *summary)
{
  g_autofree char *relative = g_strconcat ("tests/fuzz/corpus/backup/", sample, NULL);
  g_autofree char *zip = legio_test_source_path (relative);
  g_autoptr (LegioTestRun) run = run_on ("new", "restore", zip);

  assert_string_equal (run->out, summary);
  assert_folder ("new" ARMIES, "Zürich.roster.xml");
}

/* The samples were made by another zip library, with each system's habits. */
static void
a_backup_zipped_again_elsewhere_restores (void **state)
{
  g_autofree char *choice = NULL;

  assert_sample_restores ("like-windows.zip", "1 file restored\n");
  choice = legio_test_read ("new/.config/legio/collection");
  assert_contains (choice, "Z%C3%BCrich.roster.xml");
  assert_sample_restores ("like-macos.zip", "1 file already here\n");
  assert_sample_restores ("format-1.zip", "1 file already here\n");
  assert_sample_restores ("link.zip", "1 file already here · 1 file skipped\n");
}

static void
assert_refused (const char *cause)
{
  g_autoptr (LegioTestRun) run = run_on ("new", "restore", "b.zip");

  assert_int_equal (run->status, 2);
  assert_contains (run->err, cause);
  assert_false (g_file_test ("new/Documents", G_FILE_TEST_EXISTS));
  assert_false (g_file_test ("new/.local", G_FILE_TEST_EXISTS));
  assert_false (g_file_test ("new/.config/legio/collection", G_FILE_TEST_EXISTS));
}

static void
a_zip_that_is_no_backup_writes_nothing (void **state)
{
  g_autofree char *huge = g_strnfill (LEGIO_MAX_FILE_SIZE + 1, ' ');

  write_zip ("armies/a.xml", "x");
  assert_refused ("not a Legio backup");
  write_zip ("legio-backup.ini", "[Backup]\nFormat=2\n", "armies/a.xml", "x");
  assert_refused ("newer Legio");
  write_zip (MANIFEST, "armies/a.xml", "x", "armies/b.xml", huge);
  assert_refused ("limit of 16 MiB");
  write_zip (MANIFEST, "armies/a.xml", "x");
  assert_int_equal (truncate ("b.zip", 150), 0);
  assert_refused ("damaged");
}

static void
the_limits_are_the_stated_ones (void **state)
{
  g_autoptr (LegioBackup) many = legio_backup_new ();
  g_autoptr (LegioBackup) large = legio_backup_new ();
  g_autoptr (GBytes) empty = g_bytes_new (NULL, 0);
  g_autoptr (GBytes) mebibyte = g_bytes_new_take (g_malloc0 (1 << 20), 1 << 20);
  g_autoptr (GError) error = NULL;
  LegioBackupFile file = { LEGIO_BACKUP_ARMIES, (char *) "a.xml", empty };
  guint count = 0;

  while (legio_backup_add (many, &file, "b.zip", NULL))
    count++;
  assert_int_equal (count, 20000);

  file.bytes = mebibyte;
  for (count = 0; legio_backup_add (large, &file, "b.zip", &error);)
    count++;
  assert_int_equal (count, 256);
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "20000 files and 256 MiB");
}

static void
a_backup_says_what_it_lacks_and_replaces_no_army (void **state)
{
  g_autoptr (LegioTestRun) slip = NULL;
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("old" ARMIES "a.xml", ROSTER ("A"));
  choose_collection ("old/.config/legio/collection", "gone.xml");
  slip = run_on ("old", "backup", "-o", "old" ARMIES "a.xml");
  assert_int_equal (slip->status, 2);
  assert_holds ("old" ARMIES "a.xml", ROSTER ("A"));

  run = run_on ("old", "backup", "-o", "b.zip", "--tsv");
  assert_int_equal (run->status, 2);
  assert_contains (run->out, "a.xml\tsaved\n");
  assert_contains (run->out, "gone.xml\tskipped\n");
  assert_true (g_file_test ("b.zip", G_FILE_TEST_EXISTS));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (everything_moves_to_another_machine),
    cmocka_unit_test (files_that_differ_are_both_kept),
    cmocka_unit_test (nothing_is_written_outside_legios_folders),
    cmocka_unit_test (a_name_is_changed_only_where_the_system_forbids_it),
    cmocka_unit_test (a_backup_zipped_again_elsewhere_restores),
    cmocka_unit_test (a_zip_that_is_no_backup_writes_nothing),
    cmocka_unit_test (the_limits_are_the_stated_ones),
    cmocka_unit_test (a_backup_says_what_it_lacks_and_replaces_no_army),
  };

  return legio_test_run (tests);
}
