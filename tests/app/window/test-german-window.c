/* SPDX-License-Identifier: MIT */

/* German runs longer than English, and has other letters to underline. */

#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/compare/compare-menu.h"
#include "app/compare/compared.h"
#include "app/documents/carried-bar.h"
#include "app/documents/disk-bar.h"
#include "app/documents/output/print-preview.h"
#include "app/editor/chapter-list.h"
#include "app/game/board/board-canvas.h"
#include "app/game/commands.h"
#include "app/game/panes/prompt-bar.h"
#include "app/import/import-window.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/manual-window.h"
#include "app/window/backup-window.h"
#include "app/window/text-window.h"
#include "tests/support/app/controls.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/armies.h"
#include "tests/support/club.h"
#include "tests/support/german.h"

/* Half a laptop's screen is 680 × 740, and a small one is 1000 × 640. */
#define LEAST_WIDTH 680
#define LEAST_HEIGHT 640
#define WIDE_WIDTH 1000
#define TALL_HEIGHT 740

/* GNOME's Large Text is a quarter more than 96. */
#define LARGE_DPI 120

/* `taken` has the text of a label for each key. */
static void
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the widgets. */
claim_mnemonics (GtkWidget *widget, GHashTable *taken)
{
  const guint key = GTK_IS_LABEL (widget) ? gtk_label_get_mnemonic_keyval (GTK_LABEL (widget))
                                          : GDK_KEY_VoidSymbol;

  if (key != GDK_KEY_VoidSymbol && key != 0)
    {
      const char *text = gtk_label_get_label (GTK_LABEL (widget));
      const char *rival = g_hash_table_lookup (taken, GUINT_TO_POINTER (key));

      if (rival != NULL)
        fail_msg ("“%s” and “%s” have one mnemonic.", rival, text);
      g_hash_table_insert (taken, GUINT_TO_POINTER (key), (gpointer) text);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      /* A popover has its keys to itself. */
      g_autoptr (GHashTable) own = GTK_IS_POPOVER (child) ? g_hash_table_new (NULL, NULL) : NULL;

      if (gtk_widget_get_mapped (child))
        claim_mnemonics (child, own != NULL ? own : taken);
    }
}

static void
set_large_text (gboolean large)
{
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", large ? LARGE_DPI * 1024 : 96 * 1024,
                NULL);
}

static gboolean
is_broken_in_mid_word (PangoLayout *layout)
{
  const char *text = pango_layout_get_text (layout);

  /* An id, such as that of new house rules, is no word. */
  if (strchr (text, '-') != NULL && strchr (text, ' ') == NULL && g_ascii_islower (*text))
    return FALSE;

  for (int i = 1; i < pango_layout_get_line_count (layout); i++)
    {
      const char *start = text + pango_layout_get_line_readonly (layout, i)->start_index;

      if (g_unichar_isalpha (g_utf8_get_char (start)) &&
          g_unichar_isalpha (g_utf8_get_char (g_utf8_prev_char (start))))
        return TRUE;
    }
  return FALSE;
}

/* These show a file's name or a path, of any length, and have it whole as a tooltip. */
static gboolean
may_cut_off (GtkWidget *widget)
{
  static const char *const types[] = { "LegioFolderButton", "LegioRecentCard", NULL };

  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    if (g_strv_contains (types, G_OBJECT_TYPE_NAME (widget)))
      return TRUE;
  return FALSE;
}

/* The text of the first label that is cut off or broken in mid-word, or NULL. */
static const char *
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the widgets. */
find_mangled_text (GtkWidget *widget)
{
  const char *text = NULL;

  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (GTK_IS_LABEL (widget))
    {
      PangoLayout *layout = gtk_label_get_layout (GTK_LABEL (widget));

      if (is_broken_in_mid_word (layout) ||
          (pango_layout_is_ellipsized (layout) && !may_cut_off (widget)))
        return gtk_label_get_text (GTK_LABEL (widget));
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && text == NULL;
       child = gtk_widget_get_next_sibling (child))
    text = find_mangled_text (child);
  return text;
}

/* It waits, since a label that has not been laid out yet has no room at all. */
static void
assert_legible (GtkWidget *window)
{
  const gint64 since = g_get_monotonic_time ();
  const char *text;

  while ((text = find_mangled_text (window)) != NULL)
    {
      char awaited[256];

      g_snprintf (awaited, sizeof awaited, "room for “%s”", text);
      legio_drive_wait (since, awaited);
    }
}

/* A dialog must fit either screen, and the main window the one that it has been sized for. */
static void
assert_fits (GtkWidget *window)
{
  const gboolean is_wide = LEGIO_IS_WINDOW (window) && gtk_widget_get_width (window) > LEAST_WIDTH;
  const gboolean is_tall = LEGIO_IS_WINDOW (window) && !is_wide;
  int width;
  int height;

  gtk_widget_measure (window, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  assert_in_range (width, 1, LEAST_WIDTH);
  gtk_widget_measure (window, GTK_ORIENTATION_VERTICAL, is_wide ? WIDE_WIDTH : LEAST_WIDTH, &height,
                      NULL, NULL, NULL);
  assert_in_range (height, 1, is_tall ? TALL_HEIGHT : LEAST_HEIGHT);
}

static void
assert_usable (void)
{
  g_autoptr (GList) windows = NULL;

  legio_drive_finish_jobs ();
  windows = gtk_window_list_toplevels ();
  for (const GList *link = windows; link != NULL; link = link->next)
    if (gtk_widget_get_mapped (link->data))
      {
        g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

        assert_fits (link->data);
        claim_mnemonics (link->data, taken);
        assert_legible (link->data);
      }
}

static void
assert_usable_with_any_text (void)
{
  assert_usable ();
  set_large_text (TRUE);
  assert_usable ();
  set_large_text (FALSE);
}

/* It ends at the wider size, where the side panes are out. */
static void
assert_page_usable (void)
{
  legio_drive_resize (LEAST_WIDTH, TALL_HEIGHT);
  assert_usable_with_any_text ();
  legio_drive_resize (WIDE_WIDTH, LEAST_HEIGHT);
  assert_usable_with_any_text ();
}

/* Checks the one dialog of that type, and closes it. */
static void
visit_dialog (GType type)
{
  GtkWindow *dialog = legio_drive_find_type (NULL, type);

  assert_usable_with_any_text ();
  gtk_window_close (dialog);
  legio_drive_await (legio_drive_look_type (NULL, type) == NULL);
}

static void
assert_menus_usable (void)
{
  g_autoptr (GPtrArray) controls = legio_list_controls (NULL);

  LEGIO_FOREACH (GtkWidget, control, controls)
    if (GTK_IS_MENU_BUTTON (control))
      {
        gtk_menu_button_popup (GTK_MENU_BUTTON (control));
        assert_usable ();
        gtk_menu_button_popdown (GTK_MENU_BUTTON (control));
      }
}

static void
the_comparisons (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_action ("win.compare", NULL);
  assert_page_usable ();
  gtk_widget_activate_action (GTK_WIDGET (legio_window_get_page (legio_drive_window ())),
                              "compare.pick", LEGIO_PICK_TYPE, LEGIO_AFTER, LEGIO_COMPARED_ARMY,
                              "palmyra");
  assert_shown ("Entfernt");
  assert_page_usable ();

  legio_drive_action ("win.new-rules", NULL);
  legio_drive_action ("win.show-differences", NULL);
  assert_shown ("Beruht auf");
  assert_page_usable ();
}

static void
the_start_page_and_the_audit (void **state)
{
  assert_shown ("Spätes Karthago");
  assert_page_usable ();
  legio_test_armies_begin ();
  legio_test_armies_add ("Hannibal", "later-carthage", 0);
  legio_test_armies_add ("Scipio", "early-republican-rome", 0);
  legio_drive_restart ();
  assert_true (
      gtk_widget_activate_action (legio_drive_find (NULL, "Hannibal"), "armies.select-all", NULL));
  assert_page_usable ();
  assert_menus_usable ();
  legio_drive_action ("win.show-audit", NULL);
  assert_page_usable ();
}

static void
the_roster_page (void **state)
{
  legio_drive_action ("win.new-roster", "successors/seleucid");
  assert_shown ("277,5 / 275");
  assert_page_usable ();
  assert_menus_usable ();
  legio_drive_press (NULL, "Anpassen");
  assert_page_usable ();
  legio_drive_action ("win.print", NULL);
  assert_shown ("Drucken…");
  visit_dialog (LEGIO_TYPE_PRINT_PREVIEW);
  legio_drive_action ("win.save", NULL);
  visit_dialog (ADW_TYPE_MESSAGE_DIALOG);
  legio_drive_action ("win.show-text", NULL);
  visit_dialog (LEGIO_TYPE_TEXT_WINDOW);
}

static void
the_stats_of_a_unit_that_shoots (void **state)
{
  g_autoptr (LegioRoster) archers = legio_test_small_roster (LEGIO_DEFAULT_RULES, "MI*B", "LI*J");

  legio_test_save_roster (archers, "archers.xml");
  legio_drive_open ("archers.xml");
  assert_shown ("Reichweite (Bogen)");
  assert_page_usable ();
}

static void
the_collection_and_an_import (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.shopping-list", NULL);
  assert_shown ("Einkaufsliste: Palmyra");
  assert_page_usable ();
  legio_drive_action ("win.show-collection", NULL);
  assert_page_usable ();
  legio_test_write ("list.txt", "2 HI*Pike,Schild\n1 Unsinn\n");
  legio_drive_open ("list.txt");
  assert_shown ("Ohne 1 Zeile importieren");
  visit_dialog (LEGIO_TYPE_IMPORT_WINDOW);
}

static void
the_battle_and_the_match_up (void **state)
{
  g_autoptr (LegioTestRun) rolled = legio_test_cli ("terrain", "--seed", "1", "-o", "a.xml");

  assert_int_equal (rolled->status, 0);
  legio_drive_open ("a.xml");
  legio_drive_pick_army ("Armee hinzufügen", "palmyra");
  assert_page_usable ();
  legio_drive_action ("win.new-scenario", "ridge");
  assert_page_usable ();
  legio_drive_action ("win.print-pack", NULL);
  visit_dialog (LEGIO_TYPE_PRINT_PREVIEW);

  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_pick_army ("Ihre Armee", "palmyra");
  legio_drive_pick_army ("Der Gegner", "early-republican-rome");
  assert_shown ("Hastati");
  assert_page_usable ();
}

static void
a_game (void **state)
{
  legio_drive_open_standard_game (NULL);
  assert_page_usable ();
  legio_drive_to_moves ();
  legio_drive_key ("ctrl+a");
  assert_page_usable ();
  legio_drive_press (NULL, "Tipp");
  assert_page_usable ();
  legio_game_model_give (legio_drive_selection ()->model, (LegioOrder){ LEGIO_ORDER_CONCEDE });
  assert_page_usable ();
}

static gpointer
find_in_prompt_bar (GType type)
{
  return legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_PROMPT_BAR), type);
}

static gboolean
shows_whole_prompt (void)
{
  GtkAdjustment *scroll =
      gtk_scrolled_window_get_vadjustment (find_in_prompt_bar (GTK_TYPE_SCROLLED_WINDOW));

  legio_drive_settle ();
  return gtk_adjustment_get_upper (scroll) <= gtk_adjustment_get_page_size (scroll);
}

static void
the_prompt_of_an_attack_is_whole_and_moves_no_map (void **state)
{
  g_autoptr (PangoAttrList) doubled = pango_attr_list_from_string ("0 -1 scale 2");
  GtkWidget *map;
  int height;

  legio_drive_resize (LEAST_WIDTH, TALL_HEIGHT);
  legio_drive_open_scene ("H10 LMI*SS; X16 HI*PK", "H8 LMI*SS; X1 HI*PK", NULL);
  legio_drive_await (shows_whole_prompt ());
  legio_drive_to_moves ();
  legio_drive_settle ();
  map = legio_drive_find_type (NULL, LEGIO_TYPE_BOARD_CANVAS);
  height = gtk_widget_get_height (map);

  /* So that it outgrows the bar, whatever the font. */
  gtk_label_set_attributes (find_in_prompt_bar (GTK_TYPE_LABEL), doubled);
  legio_selection_choose (legio_drive_selection (), &(int){ 0 }, 1);
  legio_command_point_at_target (legio_drive_selection ());
  assert_non_null (legio_drive_selection ()->attack);
  legio_drive_await (shows_whole_prompt ());
  assert_int_equal (gtk_widget_get_height (map), height);
}

static void
the_tools_of_a_scenario_and_a_new_game (void **state)
{
  legio_drive_action ("win.new-scenario", "ridge");
  legio_drive_resize (LEAST_WIDTH, TALL_HEIGHT);
  for (const char *const *tool = (const char *[]){ "Zeichnen", "Radieren", "Zonen", NULL };
       *tool != NULL; tool++)
    {
      legio_drive_press (NULL, *tool);
      assert_usable ();
    }
  legio_drive_resize (WIDE_WIDTH, LEAST_HEIGHT);
  legio_drive_press (NULL, "Aufbau");
  assert_menus_usable ();
  legio_drive_action ("win.new-game", NULL);
  assert_shown ("Beginnen");
  visit_dialog (ADW_TYPE_WINDOW);
}

static void
a_real_table (void **state)
{
  legio_drive_action ("win.new-tabletop", NULL);
  assert_page_usable ();
  legio_drive_pick_army ("Erste Armee wählen", "early-republican-rome");
  legio_drive_pick_army ("Gegner wählen", "later-carthage");
  legio_drive_press (NULL, "Partie beginnen");
  legio_drive_press (NULL, "1 Hastati");
  assert_page_usable ();
  legio_drive_press (NULL, "3 Adelskavallerie");
  legio_drive_press (NULL, "4 Gallische Kavallerie");
  legio_drive_press (NULL, "Von Hand ändern");
  assert_page_usable ();
  legio_drive_click (legio_drive_find (NULL, "Gegen Nr. 3 Adelskavallerie"));
  assert_shown ("Gegen Nr. 4 Gallische Kavallerie");
  assert_usable ();
  legio_drive_key ("Escape");
  assert_not_shown ("Gegen Nr. 4 Gallische Kavallerie");
  legio_drive_press (NULL, "Würfeln");
  assert_page_usable ();
  assert_menus_usable ();
}

static void
the_dice_field_beside_its_longest_button (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_action ("win.new-tabletop", NULL);
  legio_drive_pick_army ("Gegner wählen", "early-republican-rome");
  legio_drive_press (NULL, "Partie beginnen");
  legio_drive_press (NULL, "Beschuss beenden");
  legio_drive_press (NULL, "9 Afrikanische Elefanten");
  legio_drive_press (NULL, "1 Hastati");
  assert_shown ("Angriff würfeln");
  assert_page_usable ();
}

static void
a_playtest (void **state)
{
  g_autoptr (LegioRoster) few = legio_test_small_roster (LEGIO_DEFAULT_RULES, "LI*J", "MI*B");

  g_settings_set_uint (legio_settings (), "playtest-battles", 1);
  legio_test_save_roster (few, "few.xml");
  legio_drive_open ("few.xml");
  legio_drive_action ("win.playtest", NULL);
  assert_shown ("Alle Gegner");
  assert_page_usable ();
  legio_drive_pick_army ("Vergleichen mit", "palmyra");
  assert_shown ("Unterschied");
  assert_page_usable ();
}

static void
assert_chapters_usable (void)
{
  GtkListBox *list = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_CHAPTER_LIST),
                                            GTK_TYPE_LIST_BOX);
  GtkListBoxRow *row;

  assert_non_null (gtk_list_box_get_row_at_index (list, 0));
  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    {
      gtk_list_box_select_row (list, row);
      assert_usable ();
    }
}

static void
the_longest_names_in_a_match_up (void **state)
{
  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_pick_army ("Ihre Armee", "successors/seleucid");
  legio_drive_pick_army ("Der Gegner", "tagmatic-byzantine");
  assert_shown ("Asiatische leichte Söldnerkavallerie");
  assert_page_usable ();
}

static void
the_editors (void **state)
{
  legio_drive_action ("win.new-rules", NULL);
  assert_page_usable ();
  legio_drive_press (NULL, "Truppentypen");
  legio_drive_press (NULL, "Datenblatt für Leichte schwere Infanterie");
  assert_shown ("12 Punkte");
  assert_page_usable ();
  legio_drive_resize (LEAST_WIDTH, TALL_HEIGHT);
  assert_chapters_usable ();
  legio_drive_action ("win.new-list", "mauryan-india");
  assert_chapters_usable ();
}

static void
the_bars_above_a_page (void **state)
{
  g_autoptr (GString) text = g_string_new (CLUB_SHARED);

  g_string_replace (text, "'club'", "'simple-2d6'", 0);
  legio_test_write ("a.xml", text->str);
  legio_drive_open ("a.xml");
  legio_drive_find_type (NULL, LEGIO_TYPE_CARRIED_BAR);
  legio_test_remove ("a.xml");
  legio_drive_find_type (NULL, LEGIO_TYPE_DISK_BAR);
  assert_page_usable ();
}

static void
the_windows_of_the_main_menu (void **state)
{
  legio_drive_action ("win.show-help-overlay", NULL);
  visit_dialog (ADW_TYPE_WINDOW);
  legio_drive_action ("app.about", NULL);
  visit_dialog (ADW_TYPE_ABOUT_WINDOW);
  legio_backup_window_restore (legio_drive_window (), "missing.zip");
  visit_dialog (LEGIO_TYPE_BACKUP_WINDOW);
  legio_drive_action ("win.help", NULL);
  visit_dialog (LEGIO_TYPE_MANUAL_WINDOW);
}

/* Returns how many there are in that folder of resources, and below it. */
static guint
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the folders. */
visit_questions (const char *folder)
{
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  guint count = 0;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      if (g_str_has_suffix (path, "/"))
        count += visit_questions (path);
      else if (g_str_has_suffix (path, "-dialog.ui"))
        {
          legio_ask (GTK_WIDGET (legio_drive_window ()), path, "%s", "…");
          visit_dialog (ADW_TYPE_MESSAGE_DIALOG);
          count++;
        }
    }
  return count;
}

static void
every_question (void **state)
{
  legio_drive_action ("win.new-roster", "");
  assert_true (visit_questions (LEGIO_UI ("")) >= 10);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_start_page_and_the_audit),
    cmocka_unit_test (the_comparisons),
    cmocka_unit_test (the_roster_page),
    cmocka_unit_test (the_stats_of_a_unit_that_shoots),
    cmocka_unit_test (the_collection_and_an_import),
    cmocka_unit_test (the_battle_and_the_match_up),
    cmocka_unit_test (the_tools_of_a_scenario_and_a_new_game),
    cmocka_unit_test (a_game),
    cmocka_unit_test (the_prompt_of_an_attack_is_whole_and_moves_no_map),
    cmocka_unit_test (a_real_table),
    cmocka_unit_test (the_dice_field_beside_its_longest_button),
    cmocka_unit_test (a_playtest),
    cmocka_unit_test (the_longest_names_in_a_match_up),
    cmocka_unit_test (the_editors),
    cmocka_unit_test (the_bars_above_a_page),
    cmocka_unit_test (the_windows_of_the_main_menu),
    cmocka_unit_test (every_question),
  };

  legio_test_speak_german ();
  return legio_test_app_run (tests);
}
