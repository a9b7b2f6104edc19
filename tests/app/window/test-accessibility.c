/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/compare/compare-menu.h"
#include "app/compare/compared.h"
#include "app/documents/disk-bar.h"
#include "app/editor/chapter-items.h"
#include "app/editor/chapter-list.h"
#include "app/editor/element-list.h"
#include "app/editor/inputs/name-menu.h"
#include "app/window/backup-window.h"
#include "files/catalog/armies-folder.h"
#include "files/document/battle-document.h"
#include "tests/support/app/controls.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/armies.h"
#include "tests/support/club.h"

#include <gtk/gtkunixprint.h>

/* A tooltip is no name, and neither is an empty label. */
static gboolean
has_name (GtkWidget *control)
{
  GtkAccessible *accessible = GTK_ACCESSIBLE (control);
  g_autofree char *difference = NULL;

  if (gtk_test_accessible_has_relation (accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY))
    return TRUE;
  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  difference = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, "");
  return difference != NULL;
}

static void
assert_all_named (void)
{
  g_autoptr (GPtrArray) controls = NULL;
  g_autoptr (GString) nameless = g_string_new (NULL);

  legio_drive_finish_jobs ();
  controls = legio_list_controls (NULL);
  assert_true (controls->len > 0);
  LEGIO_FOREACH (GtkWidget, control, controls)
    if (!has_name (control))
      {
        g_autofree char *place = legio_describe_control (control);

        g_string_append_printf (nameless, "%s\n", place);
      }
  assert_string_equal (nameless->str, "");
}

static void
the_comparisons (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_action ("win.compare", NULL);
  assert_all_named ();
  gtk_widget_activate_action (GTK_WIDGET (legio_window_get_page (legio_drive_window ())),
                              "compare.pick", LEGIO_PICK_TYPE, LEGIO_AFTER, LEGIO_COMPARED_ARMY,
                              "palmyra");
  assert_shown ("Removed");
  assert_all_named ();

  legio_drive_action ("win.new-rules", NULL);
  legio_drive_action ("win.show-differences", NULL);
  assert_shown ("Based on");
  assert_all_named ();
}

static void
the_game_page (void **state)
{
  legio_drive_open_standard_game (NULL);
  legio_drive_to_moves ();
  legio_drive_key ("ctrl+a");
  assert_shown ("Standing Orders");
  assert_all_named ();
  legio_drive_press (NULL, "Hint");
  assert_shown ("Do It");
  assert_all_named ();
  gtk_widget_activate_action (GTK_WIDGET (legio_window_get_page (legio_drive_window ())),
                              "game.concede", NULL);
  legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG);
  assert_all_named ();
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Concede");
  assert_shown ("Result");
  assert_all_named ();
}

static void
the_start_page_and_the_audit (void **state)
{
  assert_all_named ();
  legio_drive_action ("win.show-audit", NULL);
  assert_all_named ();
}

static void
my_armies_and_the_dialog_for_a_name (void **state)
{
  legio_test_armies_fill ("armies", 2);
  legio_drive_restart ();
  assert_true (
      gtk_widget_activate_action (legio_drive_find (NULL, "Army 1"), "armies.select-all", NULL));
  assert_all_named ();
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.save", NULL);
  assert_shown ("Save to My Armies");
  assert_all_named ();
  legio_drive_press (NULL, "Cancel");
}

static void
the_bar_of_a_file_that_carries_other_rules (void **state)
{
  g_autoptr (GString) text = g_string_new (CLUB_SHARED);

  g_string_replace (text, "'club'", "'simple-2d6'", 0);
  legio_test_write ("a.xml", text->str);
  legio_drive_open ("a.xml");
  assert_shown ("Use the Carried");
  legio_test_remove ("a.xml");
  legio_drive_find_type (NULL, LEGIO_TYPE_DISK_BAR);
  assert_all_named ();
}

static void
the_shopping_list_a_backup_and_the_manual (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.shopping-list", NULL);
  assert_shown ("Shopping List: Palmyra");
  assert_all_named ();
  legio_backup_window_restore (legio_drive_window (), "missing.zip");
  assert_shown ("Nothing was restored");
  assert_all_named ();
  legio_drive_action ("win.help", NULL);
  assert_all_named ();
  legio_drive_restart ();
  legio_drive_action ("win.show-help-overlay", NULL);
  assert_shown ("Close the tab");
  assert_all_named ();
}

static void
the_roster_page_and_its_windows (void **state)
{
  const char *const buttons[] = { "Rules and Notes", "281 / 275", "Fit" };

  legio_drive_action ("win.new-roster", "later-carthage");
  assert_all_named ();
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      legio_drive_press (NULL, buttons[i]);
      assert_all_named ();
      legio_drive_key ("Escape");
    }

  legio_drive_action ("win.print", NULL);
  assert_all_named ();
  legio_drive_restart ();
  legio_test_write ("list.txt", "2 HI*PK,Sh\n1 nonsense\n");
  legio_drive_open ("list.txt");
  assert_shown ("Line 2: “1 nonsense” may be a unit, but it has no code. Add its type and "
                "equipment, as in “heavy infantry with pilum” or HI*LS,Sh, or remove it.");
  assert_all_named ();
  legio_drive_restart ();
  legio_drive_action ("win.show-collection", NULL);
  assert_all_named ();
}

static void
assert_text_has (const char *part)
{
  GtkWidget *view;
  g_autofree char *text = NULL;

  legio_drive_action ("win.show-text", NULL);
  view = legio_drive_find (NULL, "The page as text");
  g_object_get (gtk_text_view_get_buffer (GTK_TEXT_VIEW (view)), "text", &text, NULL);
  assert_contains (text, part);
  assert_all_named ();
}

static void
the_map_has_a_text_equivalent (void **state)
{
  g_autoptr (LegioTestRun) rolled = legio_test_cli ("terrain", "--seed", "1", "-o", "a.xml");

  assert_int_equal (rolled->status, 0);
  legio_drive_open ("a.xml");
  legio_drive_pick_army ("Add an Army", "palmyra");
  assert_all_named ();
  assert_text_has ("North-west: rolled");
}

static void
the_tools_and_forms_of_a_scenario (void **state)
{
  legio_drive_action ("win.new-scenario", "ridge");
  gtk_widget_activate (
      gtk_widget_get_ancestor (legio_drive_find (NULL, "For the North Only"), GTK_TYPE_EXPANDER));
  legio_drive_press (NULL, "Draw");
  assert_all_named ();
  legio_drive_press (NULL, "Zones");
  legio_drive_press (NULL, "Setup");
  gtk_menu_button_popup (GTK_MENU_BUTTON (gtk_widget_get_ancestor (
      legio_drive_find (NULL, "48 × 36 in, cells of 3 in"), GTK_TYPE_MENU_BUTTON)));
  assert_shown ("Use This Table");
  assert_all_named ();
  legio_drive_key ("Escape");
  assert_not_shown ("Use This Table");
  legio_drive_action ("win.new-game", NULL);
  assert_shown ("You Command");
  assert_all_named ();
}

static void
the_heat_map_has_a_text_equivalent (void **state)
{
  legio_drive_action ("win.show-matchup", NULL);
  assert_all_named ();
  legio_drive_pick_army ("Your Army", "early-republican-rome");
  legio_drive_pick_army ("The Enemy", "successors/seleucid");
  assert_shown ("Hastati against Phalanx: 20");
  assert_all_named ();
  assert_text_has ("Hastati: Best against");
}

static void
the_playtest_has_a_text_equivalent (void **state)
{
  g_settings_set_uint (legio_settings (), "playtest-battles", 1);
  legio_drive_action ("win.new-roster", "");
  legio_drive_type ("LI*J");
  legio_drive_key ("Return");
  legio_drive_action ("win.playtest", NULL);
  assert_shown ("All opponents");
  assert_all_named ();
  legio_drive_press (NULL, "13 Opponents");
  assert_shown ("None");
  assert_all_named ();
  legio_drive_key ("Escape");
  legio_drive_press (NULL, "Battles");
  assert_shown ("Watch");
  assert_all_named ();
  assert_text_has ("weaker  All opponents (Won 0, drew 0, lost 13)");
}

static void
a_real_table (void **state)
{
  legio_drive_action ("win.new-tabletop", NULL);
  assert_all_named ();
  legio_drive_pick_army ("Choose the First Army", "early-republican-rome");
  legio_drive_pick_army ("Choose Its Enemy", "later-carthage");
  legio_drive_press (NULL, "Start the Game");
  legio_drive_press (NULL, "1 Hastati");
  assert_shown ("Surrenders");
  assert_all_named ();
  legio_drive_press (NULL, "3 Noble Cavalry");
  legio_drive_press (NULL, "4 Gaulish Cavalry");
  legio_drive_press (NULL, "Change by hand");
  assert_all_named ();
  legio_drive_press (NULL, "Roll");
  legio_drive_press (NULL, "Corrections");
  assert_shown ("Night falls after turn");
  assert_all_named ();
  legio_drive_press (NULL, "Later Carthage Concedes");
  legio_drive_press (NULL, "Corrections");
  assert_shown ("Take Back the Concession");
  assert_all_named ();

  /* A popover that is left open keeps the keyboard from later tests. */
  legio_drive_press (NULL, "Take Back the Concession");
  assert_shown ("The concession is taken back.");
  legio_drive_settle ();
}

/* The first element of each family will do, since all of a family have one form. */
static void
walk_chapter (void)
{
  GtkSelectionModel *rows = gtk_list_view_get_model (legio_drive_find_type (
      legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_LIST), GTK_TYPE_LIST_VIEW));

  assert_true (g_list_model_get_n_items (G_LIST_MODEL (rows)) > 0);
  assert_all_named ();
  for (guint i = 1; i < g_list_model_get_n_items (G_LIST_MODEL (rows)); i++)
    {
      g_autoptr (LegioChapterItem) before = g_list_model_get_item (G_LIST_MODEL (rows), i - 1);

      if (before->slot.family != NULL)
        {
          gtk_selection_model_select_item (rows, i, TRUE);
          assert_all_named ();
        }
    }
}

static void
walk_chapters (void)
{
  GtkListBox *list = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_CHAPTER_LIST),
                                            GTK_TYPE_LIST_BOX);
  GtkListBoxRow *row;

  assert_non_null (gtk_list_box_get_row_at_index (list, 0));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      gtk_list_box_select_row (list, row);
      walk_chapter ();
    }
}

static void
every_page_of_the_editors (void **state)
{
  legio_drive_action ("win.new-rules", NULL);
  walk_chapters ();
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  assert_shown ("14 points");
  assert_all_named ();
  legio_drive_press (NULL, "Remove");
  assert_shown ("Remove It Anyway?");
  assert_all_named ();
  legio_drive_press (NULL, "Cancel");
  legio_drive_action ("win.new-list", "mauryan-india");
  walk_chapters ();
}

static void
open_club_rules (const char *chapter)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/rules/club.xml", NULL);

  legio_test_write (path, "<rules format='1' id='club' name='Club' limit='9'>"
                          "<type id='O' name='Orc'/><type id='G' name='Goblin'/>"
                          "<table id='cost' name='Cost'><row label='All' value='2'/></table>"
                          "</rules>");
  legio_workspace_reload (legio_drive_workspace ());
  legio_drive_open (path);
  legio_drive_press (NULL, chapter);
}

static void
the_dialogs_of_a_repair (void **state)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *roster = g_build_filename (folder, "horde.xml", NULL);

  legio_test_write (roster, "<roster format='1' rules='club'><unit type='O'/></roster>");
  open_club_rules ("Troop Types");
  gtk_widget_grab_focus (legio_drive_find_type (
      gtk_widget_get_parent (legio_drive_find (NULL, "Code")), GTK_TYPE_ENTRY));
  legio_drive_type ("Uruk");
  legio_drive_key ("ctrl+s");
  assert_shown ("Repair Your Lists and Rosters?");
  assert_all_named ();
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Repair");
  assert_shown ("What the Repair Did");
  assert_all_named ();
  legio_drive_press (gtk_widget_get_root (legio_drive_find (NULL, "What the Repair Did")), "Close");
}

static void
the_menu_of_names_in_a_form (void **state)
{
  open_club_rules ("Troop Types");
  legio_drive_press (NULL, "Add to “Classes”");
  legio_drive_find_type (NULL, LEGIO_TYPE_NAME_MENU);
  assert_all_named ();
  legio_drive_key ("Escape");
  legio_drive_await (legio_drive_look_type (NULL, LEGIO_TYPE_NAME_MENU) == NULL);
}

static void
the_rosters_and_match_ups_of_every_rule_set (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_drive_catalog ());

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      const LegioType *type = rules->types->pdata[0];

      legio_workspace_set_rules (legio_drive_workspace (), rules->id);
      legio_drive_action ("win.new-roster", "");
      legio_drive_type (type->id);
      legio_drive_key ("Return");
      assert_int_equal (legio_drive_roster ()->rows->len, 1);
      assert_all_named ();

      legio_drive_action ("win.show-matchup", NULL);
      legio_drive_press (NULL, "The Enemy");
      legio_drive_key ("Return");
      assert_all_named ();
    }
}

static void
build_print_and_roll_by_keyboard_alone (void **state)
{
  GtkPrintUnixDialog *dialog;

  legio_drive_key ("ctrl+n");
  legio_drive_type ("general");
  legio_drive_key ("Return");
  legio_drive_type ("4 HI*PK,Sh");
  legio_drive_key ("Return");
  assert_shown ("85 / 275");

  legio_drive_key ("ctrl+p");
  legio_drive_await (gtk_widget_is_sensitive (legio_drive_find (NULL, "Print…")));
  legio_drive_await (!gtk_window_is_active (GTK_WINDOW (legio_drive_window ())));
  legio_drive_key ("alt+p");
  dialog = legio_drive_find_type (NULL, GTK_TYPE_PRINT_UNIX_DIALOG);
  legio_drive_await (gtk_window_is_active (GTK_WINDOW (dialog)));
  legio_drive_key ("Escape");
  legio_drive_await (legio_drive_look_type (NULL, GTK_TYPE_PRINT_UNIX_DIALOG) == NULL);
  legio_drive_restart ();

  legio_drive_await (gtk_window_is_active (GTK_WINDOW (legio_drive_window ())));
  legio_drive_key ("ctrl+b");
  legio_drive_key ("ctrl+r");
  assert_ptr_equal (legio_open_document_get_current (legio_drive_open_document ())->kind,
                    &legio_battle_kind);
  assert_true (legio_open_document_can_undo (legio_drive_open_document ()));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_start_page_and_the_audit),
    cmocka_unit_test (the_comparisons),
    cmocka_unit_test (the_game_page),
    cmocka_unit_test (my_armies_and_the_dialog_for_a_name),
    cmocka_unit_test (the_bar_of_a_file_that_carries_other_rules),
    cmocka_unit_test (the_shopping_list_a_backup_and_the_manual),
    cmocka_unit_test (the_roster_page_and_its_windows),
    cmocka_unit_test (a_real_table),
    cmocka_unit_test (the_map_has_a_text_equivalent),
    cmocka_unit_test (the_tools_and_forms_of_a_scenario),
    cmocka_unit_test (the_heat_map_has_a_text_equivalent),
    cmocka_unit_test (the_playtest_has_a_text_equivalent),
    cmocka_unit_test (every_page_of_the_editors),
    cmocka_unit_test (the_dialogs_of_a_repair),
    cmocka_unit_test (the_menu_of_names_in_a_form),
    cmocka_unit_test (the_rosters_and_match_ups_of_every_rule_set),
    cmocka_unit_test (build_print_and_roll_by_keyboard_alone),
  };

  return legio_test_app_run (tests);
}
