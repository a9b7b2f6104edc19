/* SPDX-License-Identifier: MIT */

/* Share, and opening a file that carries its rules. */

#include "app/documents/draft.h"
#include "files/document/definition-document.h"
#include "files/document/roster-document.h"
#include "tests/support/app/driver.h"
#include "tests/support/club.h"

static char *
own_path (const char *relative)
{
  return g_build_filename (g_get_user_data_dir (), "legio", relative, NULL);
}

static gboolean
has_own (const char *relative)
{
  g_autofree char *path = own_path (relative);

  return g_file_test (path, G_FILE_TEST_EXISTS);
}

/* The player has those rules, which may be NULL, and no lists. */
static void
give_own_rules (const char *rules)
{
  g_autofree char *rules_folder = own_path ("rules");
  g_autofree char *lists_folder = own_path ("lists");
  g_autofree char *path = own_path ("rules/a.xml");

  legio_test_remove (rules_folder);
  legio_test_remove (lists_folder);
  if (rules != NULL)
    legio_test_write (path, rules);
  legio_workspace_reload (legio_drive_workspace ());
}

static void
open_shared (const char *own_rules)
{
  give_own_rules (own_rules);
  legio_test_write ("a.xml", CLUB_SHARED);
  legio_drive_open ("a.xml");
}

static void
assert_holds (const char *path, const char *substring)
{
  g_autofree char *text = legio_test_read (path);

  assert_contains (text, substring);
}

static void
add_a_unit (void)
{
  g_autoptr (LegioRoster) roster = legio_roster_copy (legio_drive_roster ());

  legio_roster_edit_row (roster, 0)->count++;
  legio_open_document_edit (legio_drive_open_document (),
                            legio_document_new_roster (roster, legio_drive_catalog ()), NULL);
}

static void
opening_installs_nothing_and_offers_to_keep (void **state)
{
  open_shared (NULL);
  assert_shown ("12 / 99");
  assert_shown ("This file carries the rule set “Club” (version 1, by Secretary), the list “Host”. "
                "They are used for this file only.");
  assert_false (has_own ("rules") || has_own ("lists"));

  legio_drive_press (NULL, "Keep the Rules");
  assert_not_shown ("Keep the Rules");
  assert_true (has_own ("rules/club.rules.xml") && has_own ("lists/host.list.xml"));
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));
}

static void
the_choice_holds_through_undo_and_a_crash (void **state)
{
  open_shared (CLUB_RULES ("2", "5", "2"));
  add_a_unit ();
  assert_shown ("20 / 99");
  legio_drive_press (NULL, "Use the Carried");
  assert_shown ("16 / 99");
  legio_drive_action ("win.undo", NULL);
  assert_shown ("12 / 99");

  add_a_unit ();
  for (gboolean drafted = FALSE; !drafted;)
    {
      g_auto (GStrv) drafts = legio_drafts_list ();

      drafted = drafts[0] != NULL;
      g_main_context_iteration (NULL, !drafted);
    }
  legio_drive_restart ();
  assert_shown ("16 / 99");
  legio_drive_press (NULL, "Use Mine");
  assert_shown ("20 / 99");

  legio_drive_action ("win.save", NULL);
  assert_holds ("a.xml", "all=\"A\" value=\"4\"");
}

static void
the_two_versions_can_be_compared (void **state)
{
  open_shared (CLUB_RULES ("2", "4", "3"));
  assert_shown ("What differs for these units, from yours to the carried:\nSpearmen, Melee: 3 → 2");
  assert_true (gtk_widget_activate_action (GTK_WIDGET (legio_drive_window ()),
                                           "win.compare-carried", "(ss)", "rules", "club"));
  assert_shown ("Club (yours)");
  assert_shown ("Club (carried)");
  assert_not_shown ("Use the Carried");
}

static void
keeping_asks_before_it_replaces (void **state)
{
  g_autofree char *path = own_path ("rules/a.xml");

  open_shared (CLUB_RULES ("2", "5", "2"));
  legio_drive_press (NULL, "Keep…");
  legio_drive_press (NULL, "Keep Only What Is New");
  legio_drive_await (has_own ("lists/host.list.xml"));
  assert_holds (path, "version='2'");
  assert_shown ("15 / 99");

  legio_drive_press (NULL, "Keep…");
  legio_drive_press (NULL, "Replace");
  assert_shown ("12 / 99");
  assert_not_shown ("Use the Carried");
  assert_holds (path, "version=\"1\"");
}

static void
share_leaves_the_players_own_file_plain (void **state)
{
  give_own_rules (CLUB_RULES ("2", "5", "2"));
  legio_test_write ("a.xml", "<roster format='1' rules='club'><unit type='A'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_action ("win.share", NULL);
  legio_drive_choose_save_path ("friend");
  assert_shown ("Ready to send: “friend.roster.xml”, with “Club” in it");
  assert_holds ("friend.roster.xml", "<carried>");

  legio_drive_action ("win.save", NULL);
  assert_holds ("a.xml", "<roster format=\"1\"");
}

static void
saving_a_change_raises_the_version (void **state)
{
  g_autofree char *path = own_path ("rules/a.xml");
  LegioElement *root;

  give_own_rules (CLUB_RULES ("2", "5", "2"));
  legio_drive_open (path);
  root = legio_element_copy (legio_open_document_get_current (legio_drive_open_document ())->data);
  legio_element_set (root, "limit", "50");
  legio_open_document_edit (legio_drive_open_document (),
                            legio_document_new_definition (root, legio_drive_catalog ()), NULL);
  legio_drive_action ("win.save", NULL);
  legio_drive_action ("win.save", NULL);
  assert_holds (path, "version=\"3\" limit=\"50\"");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (opening_installs_nothing_and_offers_to_keep),
    cmocka_unit_test (the_choice_holds_through_undo_and_a_crash),
    cmocka_unit_test (the_two_versions_can_be_compared),
    cmocka_unit_test (keeping_asks_before_it_replaces),
    cmocka_unit_test (share_leaves_the_players_own_file_plain),
    cmocka_unit_test (saving_a_change_raises_the_version),
  };

  return legio_test_app_run (tests);
}
