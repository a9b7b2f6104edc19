/* SPDX-License-Identifier: MIT */

/* Files that another program changes while Legio has them open. */

#include "app/documents/disk-bar.h"
#include "tests/support/app/driver.h"

#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

/* Light cavalry with javelins cost 9 points. */
#define CAVALRY(count)                                                                             \
  "<roster format='1' limit='99'><unit count='" count "' type='LC'><option id='J'/></unit>"        \
  "</roster>"

#define CLUB_ROSTER "<roster format='1' rules='club' limit='99'><unit count='3' type='A'/></roster>"
#define CLUB_RULES(name, cost)                                                                     \
  "<rules format='1' id='club' name='" name "' limit='99'><type id='A' name='A'/>"                 \
  "<table id='cost' name='Cost'><row label='All' value='" cost "'/></table></rules>"

#define CONFLICT "Another program has changed “a.xml”, and so have you."

static char *
own_path (const char *relative)
{
  return g_build_filename (g_get_user_data_dir (), "legio", relative, NULL);
}

static gboolean
is_modified (void)
{
  return legio_open_document_is_modified (legio_drive_open_document ());
}

static void
open_two_cavalry (void)
{
  legio_test_write ("a.xml", CAVALRY ("2"));
  legio_drive_open ("a.xml");
  assert_shown ("18 / 99");
}

/* The first change may be found by the check that follows opening, so only the later ones show
 * that the file is watched. */
static void
an_unedited_file_is_reloaded_however_it_is_saved (void **state)
{
  FILE *stream;

  open_two_cavalry ();
  legio_test_write ("a.xml", CAVALRY ("3"));
  assert_shown ("27 / 99");
  assert_shown ("Reloaded “a.xml”");

  assert_int_equal (g_rename ("a.xml", "a.xml~"), 0);
  legio_test_write ("a.xml", CAVALRY ("4"));
  assert_shown ("36 / 99");

  stream = fopen ("a.xml", "w");
  assert_non_null (stream);
  fputs (CAVALRY ("5"), stream);
  assert_int_equal (fclose (stream), 0);
  assert_shown ("45 / 99");
  assert_false (is_modified ());

  legio_drive_action ("win.undo", NULL);
  assert_shown ("36 / 99");
  assert_true (is_modified ());

  /* An edit that was undone is no reason to ask. */
  legio_drive_action ("win.save", NULL);
  legio_drive_await (!is_modified ());
  legio_test_write ("a.xml", CAVALRY ("6"));
  assert_shown ("54 / 99");
}

static void
a_link_is_followed (void **state)
{
  legio_test_write ("elsewhere/b.xml", CAVALRY ("2"));
  assert_int_equal (symlink ("elsewhere/b.xml", "a.xml"), 0);
  legio_drive_open ("a.xml");
  legio_test_write ("elsewhere/b.xml", CAVALRY ("3"));
  assert_shown ("27 / 99");
  legio_test_write ("elsewhere/b.xml", CAVALRY ("4"));
  assert_shown ("36 / 99");

  assert_int_equal (g_rename ("elsewhere", "moved"), 0);
  assert_shown ("“a.xml” has been moved or deleted. Save to write it again.");
}

/* No watcher hears of a change that is made through a second name, in another folder. */
static void
an_unheard_change_is_found_when_the_player_returns (void **state)
{
  FILE *stream;

  open_two_cavalry ();
  legio_test_write ("elsewhere/other.txt", "");
  legio_test_write ("a.xml", CAVALRY ("3"));
  assert_int_equal (link ("a.xml", "elsewhere/b.xml"), 0);
  assert_shown ("27 / 99");

  stream = fopen ("elsewhere/b.xml", "w");
  assert_non_null (stream);
  fputs (CAVALRY ("4"), stream);
  assert_int_equal (fclose (stream), 0);
  g_object_notify (G_OBJECT (g_application_get_default ()), "active-window");
  assert_shown ("36 / 99");
}

static void
an_edited_file_is_asked_about (void **state)
{
  open_two_cavalry ();
  legio_drive_action ("row.more", NULL);
  legio_test_write ("a.xml", CAVALRY ("5"));
  assert_shown (CONFLICT);
  legio_drive_press (NULL, "Keep Mine");
  assert_not_shown (CONFLICT);
  assert_shown ("27 / 99");

  legio_test_write ("a.xml", CAVALRY ("6"));
  legio_drive_press (NULL, "Take the File’s");
  assert_shown ("54 / 99");
  assert_false (is_modified ());
  legio_drive_press (NULL, "Undo");
  assert_shown ("27 / 99");
}

static void
legios_own_save_is_no_change (void **state)
{
  open_two_cavalry ();
  legio_drive_action ("row.more", NULL);
  legio_drive_action ("win.save", NULL);
  legio_drive_action ("row.more", NULL);
  assert_false (
      legio_document_file_check (legio_open_document_get_file (legio_drive_open_document ())));
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_DISK_BAR));
}

static LegioDiskState
disk_state (void)
{
  return legio_document_file_get_notice (
             legio_open_document_get_file (legio_drive_open_document ()))
      ->state;
}

static void
the_work_outlives_its_file (void **state)
{
  open_two_cavalry ();
  legio_test_write ("a.xml", CLUB_RULES ("Club", "1"));
  legio_drive_await (disk_state () == LEGIO_DISK_UNREADABLE);
  legio_test_remove ("a.xml");
  assert_shown ("“a.xml” has been moved or deleted. Save to write it again.");
  legio_test_write ("a.xml", "<roster");
  legio_drive_await (disk_state () == LEGIO_DISK_UNREADABLE);
  assert_shown ("18 / 99");
  assert_true (is_modified ());

  legio_test_write ("a.xml", CAVALRY ("3"));
  assert_shown ("27 / 99");
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_DISK_BAR));
  assert_false (is_modified ());
}

static void
a_roster_follows_its_rule_set (void **state)
{
  g_autofree char *rules = own_path ("rules/club.xml");

  /* Once this change is seen the watch is set, on folders that do not exist. */
  open_two_cavalry ();
  legio_test_write ("a.xml", CLUB_ROSTER);
  assert_shown ("Reloaded “a.xml”");

  legio_test_write (rules, CLUB_RULES ("Club", "4"));
  assert_shown ("12 / 99");
  assert_shown ("Reloaded your rule sets and lists");
  legio_test_write (rules, CLUB_RULES ("Club", "cheap"));
  assert_shown ("1 rule set or list has a fault: see the start page");
  legio_test_write (rules, CLUB_RULES ("Club", "5"));
  assert_shown ("15 / 99");
  assert_false (is_modified ());
}

static void
the_editor_follows_its_file (void **state)
{
  g_autofree char *rules = own_path ("rules/club.xml");

  legio_test_write (rules, CLUB_RULES ("Club", "4"));
  legio_drive_open (rules);
  legio_test_write (rules, CLUB_RULES ("League", "4"));
  assert_shown ("League");
  assert_false (is_modified ());
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (legio_open_document_get_title (legio_drive_open_document ()), "Club");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_unedited_file_is_reloaded_however_it_is_saved),
    cmocka_unit_test (a_link_is_followed),
    cmocka_unit_test (an_unheard_change_is_found_when_the_player_returns),
    cmocka_unit_test (an_edited_file_is_asked_about),
    cmocka_unit_test (legios_own_save_is_no_change),
    cmocka_unit_test (the_work_outlives_its_file),
    cmocka_unit_test (a_roster_follows_its_rule_set),
    cmocka_unit_test (the_editor_follows_its_file),
  };

  return legio_test_app_run (tests);
}
