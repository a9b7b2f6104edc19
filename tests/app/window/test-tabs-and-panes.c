/* SPDX-License-Identifier: MIT */

#include "app/editor/impact-bar.h"
#include "app/roster/palette.h"
#include "app/roster/unit-editor.h"
#include "app/roster/verdict-bar.h"
#include "tests/support/app/driver.h"

static void
assert_tabs (const char *expected)
{
  AdwTabView *tabs = legio_drive_find_type (NULL, ADW_TYPE_TAB_VIEW);
  g_autoptr (GString) titles = g_string_new (NULL);

  for (int i = 0; i < adw_tab_view_get_n_pages (tabs); i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? " | " : "",
                            adw_tab_page_get_title (adw_tab_view_get_nth_page (tabs, i)));
  assert_string_equal (titles->str, expected);
}

static void
tabs_of_one_title_are_numbered (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  assert_tabs ("Palmyra");
  legio_drive_action ("win.new-roster", "palmyra");
  assert_tabs ("Palmyra (1) | Palmyra (2)");
  legio_drive_action ("win.close-tab", NULL);
  assert_tabs ("Palmyra");
}

static void
there_is_a_way_back_to_one_start_page (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_press (NULL, "Start Page and My Armies");
  assert_shown ("My Armies");
  legio_drive_press (NULL, "Start Page and My Armies");
  assert_tabs ("Palmyra | Legio");
}

static void
a_title_with_no_room_moves_to_its_tab (void **state)
{
  AdwTabBar *bar = legio_drive_find_type (NULL, ADW_TYPE_TAB_BAR);

  legio_test_write (
      "a.xml", "<roster format='1' name='The Army of the Ten Thousand on Its Way to the Sea'/>");
  legio_drive_open ("a.xml");
  assert_false (adw_tab_bar_get_tabs_revealed (bar));
  legio_drive_resize (680, 740);
  legio_drive_await (adw_tab_bar_get_tabs_revealed (bar));
  legio_drive_resize (1280, 800);
  legio_drive_await (!adw_tab_bar_get_tabs_revealed (bar));
}

static void
saved_ones_name_their_file_or_folder (void **state)
{
  static const char *const paths[] = { "club/a.xml", "home/a.xml", "home/b.xml" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    legio_test_write (paths[i], "<roster format='1' name='R'/>");
  legio_drive_open (paths[0]);
  legio_drive_open (paths[1]);
  assert_tabs ("R (club) | R (home)");
  legio_drive_open (paths[2]);
  assert_tabs ("R (club) | R (2) | R (b.xml)");
}

static void
the_side_panes_fold_away_and_come_back (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_resize (680, 740);
  assert_shown ("Add Troops");
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_PALETTE));
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_UNIT_EDITOR));

  legio_drive_key ("ctrl+f");
  legio_drive_type ("3 HI*PK,Sh");
  legio_drive_key ("Return");
  assert_shown ("326 / 275 · Illegal");
  legio_drive_press (NULL, "Selected Unit");
  legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_EDITOR);
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_PALETTE));

  legio_drive_resize (1000, 640);
  assert_not_shown ("Selected Unit");
  legio_drive_find_type (NULL, LEGIO_TYPE_PALETTE);
  legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_EDITOR);
}

static PangoLayout *
find_layout (gpointer within, const char *text)
{
  legio_drive_settle ();
  return gtk_label_get_layout (GTK_LABEL (legio_drive_find (within, text)));
}

static void
buttons_move_below_a_heading_rather_than_crush_it (void **state)
{
  legio_drive_resize (680, 740);
  assert_false (pango_layout_is_ellipsized (find_layout (NULL, "Legio Quaternarius")));

  legio_test_write ("a.xml", "<list format='2' id='a' name='A'>"
                             "<troop id='a' name='A' code='El' min='3' max='2'/></list>");
  legio_drive_open ("a.xml");
  assert_shown ("Show Where");
  assert_in_range (pango_layout_get_line_count (
                       find_layout (legio_drive_find_type (NULL, LEGIO_TYPE_IMPACT_BAR),
                                    "The least is more than the most. Change one of them.")),
                   1, 2);
}

/* Deleting the General adds a problem, so the verdict grows as the toast appears. */
static void
a_toast_stays_above_the_verdict (void **state)
{
  GtkWidget *verdict;
  GtkWidget *toast;
  graphene_rect_t bounds;

  legio_test_write ("a.xml", "<roster format='1'><unit type='General'/><unit type='El'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_settle ();
  verdict = legio_drive_find_type (NULL, LEGIO_TYPE_VERDICT_BAR);
  assert_true (gtk_widget_activate_action (verdict, "row.delete", NULL));
  toast = gtk_widget_get_parent (legio_drive_find (NULL, "“General” deleted"));
  legio_drive_settle ();
  assert_true (gtk_widget_compute_bounds (toast, verdict, &bounds));
  assert_true (bounds.size.height > 0);
  assert_in_range (-(int) (bounds.origin.y + bounds.size.height), 0, 60);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (tabs_of_one_title_are_numbered),
    cmocka_unit_test (there_is_a_way_back_to_one_start_page),
    cmocka_unit_test (a_title_with_no_room_moves_to_its_tab),
    cmocka_unit_test (saved_ones_name_their_file_or_folder),
    cmocka_unit_test (the_side_panes_fold_away_and_come_back),
    cmocka_unit_test (buttons_move_below_a_heading_rather_than_crush_it),
    cmocka_unit_test (a_toast_stays_above_the_verdict),
  };

  return legio_test_app_run (tests);
}
