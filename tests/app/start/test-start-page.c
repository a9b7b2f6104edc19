/* SPDX-License-Identifier: MIT */

#include "app/start/army-card.h"
#include "tests/support/app/driver.h"

#define LIST_XML                                                                                   \
  "<list format='1' id='tribe-%03u' name='Tribe %03u'>"                                            \
  "<troop id='t' name='T' code='El'/></list>"

static void
the_search_finds_an_army_by_its_troops (void **state)
{
  assert_shown ("Palmyra");
  legio_drive_type ("klibano");
  assert_not_shown ("Palmyra");
  legio_drive_key ("Return");
  assert_shown ("278 / 275");
  assert_string_equal (legio_drive_roster ()->name, "Tagmatic Byzantine");
}

static void
the_start_page_lists_drafts (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("row.delete", NULL);
  legio_drive_action ("win.new-tab", NULL);
  legio_drive_press (NULL, "Unsaved draft");
  assert_string_equal (legio_drive_roster ()->name, "Palmyra");
}

static void
a_suggestion_is_marked_on_its_card_and_its_roster (void **state)
{
  assert_shown ("Classical Greeks");
  legio_drive_type ("huscarls");
  assert_shown ("Model-written suggestion");
  legio_drive_press (NULL, "Anglo-Saxons");
  assert_string_equal (legio_drive_roster ()->list_id, "anglo-saxons");
  assert_shown ("Anglo-Saxons, a model-written suggestion");
}

static void
write_own_lists (guint count)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", "lists", NULL);

  assert_int_equal (g_mkdir_with_parents (folder, 0700), 0);
  for (guint i = 1; i <= count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/tribe-%03u.xml", folder, i);
      g_autofree char *xml = g_strdup_printf (LIST_XML, i, i);

      legio_test_write (path, xml);
    }
  legio_workspace_reload (legio_drive_workspace ());
  legio_drive_settle ();
}

static gboolean
is_shown_after_scrolling (const char *text)
{
  GtkAdjustment *scroll =
      gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (
          legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_CARD), GTK_TYPE_SCROLLED_WINDOW)));

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return legio_drive_look (NULL, text) != NULL;
}

static void
cards_are_built_as_they_are_scrolled_to_or_searched_for (void **state)
{
  write_own_lists (100);
  assert_shown ("Tribe 001");
  assert_null (legio_drive_look (NULL, "Tribe 100"));
  legio_drive_await (is_shown_after_scrolling ("Tribe 100"));

  legio_drive_type ("tribe 099");
  assert_not_shown ("Tribe 001");
  assert_shown ("Tribe 099");
  assert_not_shown ("Nothing Found");
  legio_drive_type ("x");
  assert_shown ("Nothing Found");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_search_finds_an_army_by_its_troops),
    cmocka_unit_test (the_start_page_lists_drafts),
    cmocka_unit_test (a_suggestion_is_marked_on_its_card_and_its_roster),
    cmocka_unit_test (cards_are_built_as_they_are_scrolled_to_or_searched_for),
  };

  return legio_test_app_run (tests);
}
