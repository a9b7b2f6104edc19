/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/start/armies/army-file-row.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/armies.h"
#include "tests/support/house-rules.h"

#include <glib/gstdio.h>
#include <utime.h>

static void
assert_folder (const char *path, const char *expected)
{
  g_autofree char *names = legio_test_list_folder (path);

  assert_string_equal (names, expected);
}

static void
assert_file_has (const char *path, const char *part)
{
  g_autofree char *text = legio_test_read (path);

  assert_contains (text, part);
}

static GtkWidget *
find_row (const char *name)
{
  GtkWidget *list = gtk_widget_get_ancestor (legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_FILE_ROW),
                                             GTK_TYPE_LIST_VIEW);

  return gtk_widget_get_ancestor (legio_drive_find (list, name), LEGIO_TYPE_ARMY_FILE_ROW);
}

static const char *
get_first_name (void)
{
  LegioArmyFileRow *row = legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_FILE_ROW);

  return legio_army_item_get_file (legio_army_file_row_get_item (row))->name;
}

static void
start_with_two (void)
{
  legio_test_armies_begin ();
  legio_test_armies_add ("Hannibal", "later-carthage", 0);
  legio_test_armies_add ("Zenobia", "palmyra", 0);
  legio_drive_restart ();
  legio_drive_await (gtk_window_is_active (GTK_WINDOW (legio_drive_window ())));
  legio_drive_finish_jobs ();
}

static void
use_menu (const char *name, const char *item)
{
  legio_drive_finish_jobs ();
  legio_drive_press (find_row (name), "More Actions");
  legio_drive_click (legio_drive_find (legio_drive_find_type (NULL, GTK_TYPE_POPOVER), item));
}

static void
answer_with_name (const char *name, const char *response)
{
  GtkWidget *dialog = legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG);

  gtk_editable_set_text (legio_drive_find_type (dialog, GTK_TYPE_ENTRY), name);
  adw_message_dialog_response (ADW_MESSAGE_DIALOG (dialog), response);
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
the_first_save_needs_only_a_name_and_replaces_nothing (void **state)
{
  legio_test_armies_begin ();
  legio_test_write ("armies/Rome-Carthage.roster.xml", "precious");
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.save", NULL);
  answer_with_name (" Rome/Carthage ", "accept");

  assert_file_has ("armies/Rome-Carthage.roster.xml", "precious");
  assert_file_has ("armies/Rome-Carthage 2.roster.xml", "name=\"Rome/Carthage\"");
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));

  /* Files that are written in quick succession may get the same date. */
  g_utime ("armies/Rome-Carthage 2.roster.xml", &(struct utimbuf){ 1000, 1000 });
  legio_drive_action ("win.new-battle", NULL);
  legio_drive_action ("win.save", NULL);
  answer_with_name ("Zama", "accept");
  assert_file_has ("armies/Zama.battle.xml", "<battle");

  legio_drive_action ("win.new-tab", NULL);
  legio_drive_find (find_row ("Rome/Carthage"), "276 / 275");
  legio_drive_find (find_row ("Rome-Carthage"), "Unreadable");
  assert_string_equal (get_first_name (), "Zama");
}

static void
the_list_is_searched_sorted_and_opened (void **state)
{
  start_with_two ();
  g_settings_set_string (legio_settings (), "armies-order", "points");
  assert_string_equal (get_first_name (), "Hannibal");

  legio_drive_type ("zenob");
  assert_not_shown ("Hannibal");
  assert_shown ("1 of 2");
  assert_not_shown ("Nothing Found");
  legio_drive_key ("Return");
  legio_drive_await (legio_drive_open_document () != NULL);
  assert_string_equal (legio_drive_roster ()->name, "Zenobia");
}

static void
verdicts_follow_the_disk_and_the_house_rules (void **state)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/rules/house.xml", NULL);
  g_autofree char *rules = NULL;

  start_with_two ();
  legio_drive_find (find_row ("Zenobia"), "Legal");
  legio_test_armies_add ("Zenobia", "palmyra", 1);
  assert_shown ("Illegal");
  legio_test_remove ("armies/Zenobia.roster.xml");
  assert_not_shown ("Zenobia");

  legio_test_write ("armies/Club/a.xml", "<roster format='1' rules='house' name='Guest' limit='30'>"
                                         "<unit type='General'/></roster>");
  assert_shown ("Not priced");
  legio_test_house_rules (LEGIO_DEFAULT_RULES, "<rules ", "<rules  ");
  rules = legio_test_read (LEGIO_TEST_HOUSE_FILE);
  legio_test_write (path, rules);
  assert_shown ("25 / 30");
  assert_not_shown ("Illegal");

  legio_test_armies_add ("Brennus", "gauls", 0);
  legio_drive_find (find_row ("Brennus"), "Gauls, a model-written suggestion");
}

static void
an_open_tab_follows_a_rename_and_keeps_its_edits (void **state)
{
  LegioOpenDocument *tab;

  start_with_two ();
  legio_drive_open ("armies/Hannibal.roster.xml");
  tab = legio_drive_open_document ();
  legio_drive_action ("row.delete", NULL);
  legio_drive_action ("win.new-tab", NULL);

  use_menu ("Hannibal", "Rename…");
  answer_with_name ("Mago", "accept");
  assert_shown ("Renamed “Hannibal”");
  assert_folder ("armies", "Mago.roster.xml Zenobia.roster.xml");
  assert_file_has ("armies/Mago.roster.xml", "points=\"281\"");
  assert_string_equal (legio_open_document_get_title (tab), "Mago");
  assert_contains (legio_open_document_get_path (tab), "/Mago.roster.xml");
  assert_true (legio_open_document_is_modified (tab));
  assert_false (legio_document_file_changed_on_disk (legio_open_document_get_file (tab)));

  legio_drive_action ("win.undo", NULL);
  legio_drive_finish_jobs ();
  assert_not_shown ("Renamed “Hannibal”");
  assert_file_has ("armies/Hannibal.roster.xml", "name=\"Hannibal\"");
  assert_string_equal (legio_open_document_get_title (tab), "Hannibal");
}

static void
the_wastebasket_gives_back_what_it_took (void **state)
{
  g_autofree char *wastebasket = g_build_filename (g_get_user_data_dir (), "Trash/files", NULL);
  g_autofree char *records = g_build_filename (g_get_user_data_dir (), "Trash/info", NULL);
  LegioOpenDocument *tab;

  start_with_two ();
  legio_drive_open ("armies/Hannibal.roster.xml");
  tab = legio_drive_open_document ();
  legio_drive_action ("win.new-tab", NULL);

  use_menu ("Hannibal", "Move to Wastebasket");
  assert_shown ("Moved “Hannibal” to the wastebasket");
  assert_folder (wastebasket, "Hannibal.roster.xml");
  assert_null (legio_open_document_get_path (tab));
  assert_true (legio_open_document_is_modified (tab));

  legio_test_write ("armies/Hannibal.roster.xml", "newer");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_TOAST_OVERLAY), "Undo");
  legio_drive_await (legio_open_document_get_path (tab) != NULL);
  assert_file_has ("armies/Hannibal.roster.xml", "newer");
  assert_file_has ("armies/Hannibal 2.roster.xml", "points=\"281\"");
  assert_folder (wastebasket, "");
  assert_folder (records, "");
  assert_contains (legio_open_document_get_path (tab), "/Hannibal 2.roster.xml");
  assert_false (legio_open_document_is_modified (tab));
}

static void
several_are_selected_and_duplicated_by_keyboard (void **state)
{
  start_with_two ();
  gtk_widget_grab_focus (gtk_widget_get_parent (find_row (get_first_name ())));
  legio_drive_key ("space");
  assert_shown ("1 selected");
  legio_drive_key ("ctrl+a");
  assert_shown ("2 selected");
  legio_drive_key ("ctrl+d");
  legio_drive_finish_jobs ();
  assert_shown ("Zenobia 2");
  assert_file_has ("armies/Hannibal 2.roster.xml", "name=\"Hannibal 2\"");

  legio_drive_key ("ctrl+z");
  legio_drive_finish_jobs ();
  assert_not_shown ("Zenobia 2");
  assert_folder ("armies", "Hannibal.roster.xml Zenobia.roster.xml");
}

static void
tick (const char *name)
{
  legio_drive_click (legio_drive_find_type (find_row (name), GTK_TYPE_CHECK_BUTTON));
}

static void
two_ticked_rosters_are_compared (void **state)
{
  start_with_two ();
  tick ("Hannibal");
  legio_drive_press (NULL, "Compare");
  assert_shown ("Select two rosters to compare them");
  tick ("Zenobia");
  assert_shown ("2 selected");
  legio_drive_press (NULL, "Compare");
  assert_not_shown ("My Armies");
  assert_shown ("281 / 275");
  assert_shown ("276 / 275");
}

static void
a_row_opens_by_a_click_or_from_its_menu (void **state)
{
  start_with_two ();
  legio_drive_click (find_row ("Hannibal"));
  assert_shown ("6 over, as published");
  legio_drive_action ("win.new-tab", NULL);
  use_menu ("Zenobia", "Open");
  assert_shown ("1 over, as published");
}

static gboolean
is_shown_after_scrolling (GtkWidget *list, const char *text)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return legio_drive_look (list, text) != NULL;
}

static void
a_long_list_scrolls_to_its_end (void **state)
{
  GtkWidget *list;

  legio_test_armies_fill ("armies", 30);
  g_settings_set_string (legio_settings (), "armies-order", "name");
  legio_drive_restart ();
  list = gtk_widget_get_ancestor (find_row ("Army 1"), GTK_TYPE_LIST_VIEW);
  legio_drive_await (is_shown_after_scrolling (list, "Army 30"));
}

static gboolean
does_chooser_offer (const char *path)
{
  GtkFileChooser *chooser = legio_drive_find_type (NULL, GTK_TYPE_FILE_CHOOSER_DIALOG);
  g_autoptr (GFile) wanted = g_file_new_for_path (path);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (chooser);

  return file != NULL && g_file_equal (file, wanted);
}

static void
file_dialogs_start_in_the_last_folder_with_the_present_name (void **state)
{
  start_with_two ();
  legio_test_write ("club/old.txt", "");
  legio_drive_open ("armies/Hannibal.roster.xml");
  legio_open_document_set_name (legio_drive_open_document (), "Mago");
  legio_drive_action ("win.save-as", NULL);
  legio_drive_await (does_chooser_offer ("armies/Mago.roster.xml"));
  legio_drive_choose_save_path ("club/m");

  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.save", NULL);
  answer_with_name ("Queen", "other");
  legio_drive_await (does_chooser_offer ("club/Queen.roster.xml"));
  legio_drive_choose_save_path ("club/q");
  assert_file_has ("club/q.roster.xml", "name=\"Queen\"");
}

static void
a_shared_copy_is_not_offered_a_place_among_my_armies (void **state)
{
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);
  g_autofree char *path = g_build_filename (documents, "Hannibal (shared).roster.xml", NULL);

  assert_int_equal (g_mkdir_with_parents (documents, 0700), 0);
  g_settings_reset (legio_settings (), "last-folder");
  start_with_two ();
  use_menu ("Hannibal", "Share…");
  legio_drive_await (does_chooser_offer (path));
  legio_drive_choose_save_path ("friend");
  assert_shown ("Ready to send: “friend.roster.xml”");
  assert_shown ("Open Folder");
}

static void
a_row_says_that_it_is_a_battle (void **state)
{
  legio_test_armies_begin ();
  legio_drive_action ("win.new-battle", NULL);
  legio_drive_finish_jobs ();
  legio_drive_action ("win.save", NULL);
  gtk_editable_set_text (
      legio_drive_find_type (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), GTK_TYPE_ENTRY),
      "Zama");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Save");
  legio_drive_action ("win.start-page", NULL);
  assert_shown ("Battle · Battlefield: Open");
}

static void
a_game_gives_its_turn_and_then_its_winner (void **state)
{
  LegioArmyFileRow *row;

  legio_test_armies_begin ();
  legio_drive_open_standard_game (NULL);
  legio_drive_to_moves ();
  legio_drive_action ("win.save-to-armies", NULL);
  answer_with_name ("Zama", "accept");
  legio_drive_action ("win.start-page", NULL);
  legio_drive_find (legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_FILE_ROW), "Turn 1");

  legio_drive_open ("armies/Zama.game.xml");
  legio_game_model_give (legio_drive_selection ()->model, (LegioOrder){ LEGIO_ORDER_CONCEDE });
  legio_drive_action ("win.save", NULL);
  legio_drive_action ("win.start-page", NULL);
  row = LEGIO_ARMY_FILE_ROW (
      gtk_widget_get_ancestor (legio_drive_find (NULL, "Finished"), LEGIO_TYPE_ARMY_FILE_ROW));
  assert_contains (legio_army_item_get_file (legio_army_file_row_get_item (row))->list_name,
                   " wins: ");
  assert_not_shown ("Legal");
}

static void
a_roster_with_no_list_gives_its_units (void **state)
{
  legio_test_armies_begin ();
  legio_test_write ("armies/Herd.roster.xml",
                    "<roster format='1' name='Herd'><unit type='El' count='2'/>"
                    "<unit type='General'/></roster>");
  legio_drive_restart ();
  legio_drive_find (find_row ("Herd"), "3 units");
}

static void
a_friends_file_can_join_my_armies (void **state)
{
  g_autofree char *names = NULL;

  legio_test_armies_begin ();
  legio_test_write ("downloads/a.xml", "<roster format='1' name='Gift'/>");
  legio_drive_open ("downloads/a.xml");
  legio_drive_action ("win.save-to-armies", NULL);
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Save");
  names = legio_test_list_folder ("armies");
  assert_string_equal (names, "Gift.roster.xml");
  assert_contains (legio_open_document_get_path (legio_drive_open_document ()), "Gift.roster.xml");
  assert_true (g_file_test ("downloads/a.xml", G_FILE_TEST_EXISTS));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_first_save_needs_only_a_name_and_replaces_nothing),
    cmocka_unit_test (the_list_is_searched_sorted_and_opened),
    cmocka_unit_test (verdicts_follow_the_disk_and_the_house_rules),
    cmocka_unit_test (an_open_tab_follows_a_rename_and_keeps_its_edits),
    cmocka_unit_test (the_wastebasket_gives_back_what_it_took),
    cmocka_unit_test (several_are_selected_and_duplicated_by_keyboard),
    cmocka_unit_test (two_ticked_rosters_are_compared),
    cmocka_unit_test (a_row_opens_by_a_click_or_from_its_menu),
    cmocka_unit_test (a_long_list_scrolls_to_its_end),
    cmocka_unit_test (file_dialogs_start_in_the_last_folder_with_the_present_name),
    cmocka_unit_test (a_row_says_that_it_is_a_battle),
    cmocka_unit_test (a_game_gives_its_turn_and_then_its_winner),
    cmocka_unit_test (a_roster_with_no_list_gives_its_units),
    cmocka_unit_test (a_friends_file_can_join_my_armies),
    cmocka_unit_test (a_shared_copy_is_not_offered_a_place_among_my_armies),
  };

  return legio_test_app_run (tests);
}
