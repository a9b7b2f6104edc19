/* SPDX-License-Identifier: MIT */

#include "app/documents/draft.h"
#include "app/editor/element-form.h"
#include "app/editor/element-list.h"
#include "app/editor/impact-bar.h"
#include "tests/support/app/driver.h"
#include "tests/support/output.h"

static GtkWidget *
form (void)
{
  return legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_FORM);
}

/* The first control of that type after the label. */
static gpointer
control (const char *label, GType type)
{
  return legio_drive_find_type (
      gtk_widget_get_parent (gtk_widget_get_parent (legio_drive_find (form (), label))), type);
}

/* A list view shows only the rows in view, so this pages through the one within `owner`. */
static GtkWidget *
scroll_to (GType owner, const char *text)
{
  GtkWidget *list = legio_drive_find_type (legio_drive_find_type (NULL, owner), GTK_TYPE_LIST_VIEW);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (list));
  const gint64 since = g_get_monotonic_time ();

  for (;;)
    {
      double bottom;

      /* The editor scrolls to its selected row a frame after each change. */
      for (guint i = 0; i < 3; i++)
        legio_drive_settle ();
      if (legio_drive_look (list, text) != NULL)
        return legio_drive_look (list, text);

      bottom = gtk_adjustment_get_value (scroll) + gtk_adjustment_get_page_size (scroll);
      gtk_adjustment_set_value (scroll, bottom < gtk_adjustment_get_upper (scroll) ? bottom : 0);
      legio_drive_wait (since, text);
    }
}

static void
fill_in (GtkWidget *entry, const char *text)
{
  gtk_widget_grab_focus (entry);
  legio_drive_type (text);
}

static void
choose (GtkDropDown *menu, const char *text)
{
  GListModel *items = gtk_drop_down_get_model (menu);
  guint index = 0;

  while (index < g_list_model_get_n_items (items) &&
         !g_str_equal (gtk_string_list_get_string (GTK_STRING_LIST (items), index), text))
    index++;
  assert_true (index < g_list_model_get_n_items (items));
  gtk_drop_down_set_selected (menu, index);
  legio_drive_settle ();
}

static void
make_house_rules (void)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_type ("Tuesday Club");

  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Add a Troop Type");
  legio_drive_press (NULL, "From Nothing");
  legio_drive_type ("Scythed Chariot");
  fill_in (control ("Base cost", GTK_TYPE_ENTRY), "9");
  choose (control ("Plays as", GTK_TYPE_DROP_DOWN), "Heavy Chariots");
  assert_shown ("9 points · Hits 4 · Move 5 · Morale 75");

  legio_drive_press (NULL, "Grade");
  fill_in (scroll_to (LEGIO_TYPE_ELEMENT_LIST, "Elite, Adds, Elite"), "2");
  legio_drive_key ("Tab");
  legio_drive_type ("3");
  legio_drive_key ("Tab");
  legio_drive_type ("4");
  assert_non_null (scroll_to (LEGIO_TYPE_IMPACT_BAR, "277.5 → 279.5 (+2)"));
  legio_drive_key ("ctrl+s");
  assert_shown ("New rosters now use these rules");
}

static void
add_troops (const char *name, const char *type, const char *count)
{
  legio_drive_press (NULL, "Add Troops");
  legio_drive_type (name);
  choose (legio_drive_find_type (form (), GTK_TYPE_DROP_DOWN), type);
  fill_in (control ("Units", GTK_TYPE_ENTRY), count);
}

static void
a_club_adds_a_chariot_writes_a_list_and_prints_a_roster (void **state)
{
  g_autoptr (LegioTestRun) lists = NULL;
  g_auto (GStrv) pages = NULL;

  make_house_rules ();

  legio_drive_action ("win.new-list", "");
  legio_drive_type ("Pontus");
  add_troops ("Scythes", "Scythed Chariot", "3");
  legio_drive_press (form (), "Elite");
  add_troops ("Mithridates", "General", "1");
  legio_drive_key ("ctrl+s");

  legio_drive_key ("ctrl+t");
  legio_drive_type ("ponT");
  legio_drive_key ("Return");
  assert_shown ("58 / 275");

  legio_test_export_roster (legio_drive_roster (), "pontus.pdf", NULL, LEGIO_PAPER_A4);
  pages = legio_test_pdf_pages ("pontus.pdf");
  assert_contains (pages[0], "House rules: Tuesday Club");
  assert_contains (pages[0], "Scythed Chariot");

  lists = legio_test_cli ("lists", "--tsv");
  assert_true (
      g_regex_match_simple ("^pontus-[0-9a-f]{8}\tPontus\t4\t58\ttuesday-club-[0-9a-f]{8}\\b",
                            lists->out, G_REGEX_MULTILINE, 0));
}

static void
an_open_roster_follows_its_rules_outside_its_history (void **state)
{
  LegioPage *rules;
  LegioPage *roster;

  legio_drive_press (NULL, "Change the Rules");
  rules = legio_window_get_page (legio_drive_window ());
  legio_drive_key ("ctrl+s");
  legio_drive_action ("win.new-roster", "teutonic-knights");
  roster = legio_window_get_page (legio_drive_window ());
  legio_drive_action ("row.duplicate", NULL);

  legio_present_page (rules);
  legio_drive_press (NULL, "Troop Types");
  fill_in (scroll_to (LEGIO_TYPE_ELEMENT_LIST, "General, Base cost"), "20");
  legio_drive_key ("ctrl+s");

  legio_present_page (roster);
  legio_drive_action ("win.undo", NULL);
  assert_shown ("270 / 275");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
  assert_false (legio_page_is_modified (roster));

  legio_drive_press (NULL, "Rules and Notes");
  choose (GTK_DROP_DOWN (legio_drive_find (NULL, "Rule set")), "Legio Quaternarius");
  legio_drive_key ("Escape");
  assert_shown ("275 / 275");
}

static void
a_slip_is_explained_and_a_removal_is_questioned (void **state)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Troop Types");
  fill_in (control ("Code", GTK_TYPE_ENTRY), "MI");
  assert_shown ("“MI” already stands for “Medium Infantry”. Choose something else.");
  legio_drive_key ("Tab");
  assert_string_equal (gtk_editable_get_text (control ("Code", GTK_TYPE_ENTRY)), "HI");

  gtk_widget_grab_focus (scroll_to (LEGIO_TYPE_ELEMENT_LIST, "Elephants, Base cost"));
  legio_drive_action ("element.remove", NULL);
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Remove");
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (gtk_editable_get_text (control ("Code", GTK_TYPE_ENTRY)), "El");
  legio_drive_action ("win.redo", NULL);
  legio_drive_press (scroll_to (LEGIO_TYPE_ELEMENT_LIST, "Restore"), "Restore");
  assert_shown ("No unit or army in the lists changes in price");
}

static void
a_faulty_file_stops_nothing_and_is_mended_in_place (void **state)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "legio", "rules", "a.xml", NULL);

  legio_test_write (path,
                    "<rules format='1' id='a' name='Skirmish' limit='9'><type id='O' name='Orc'/>"
                    "<table id='cost' name='Cost'/></rules>");
  legio_workspace_reload (legio_drive_workspace ());
  legio_drive_press (NULL, "Mend");
  assert_non_null (legio_drive_find (
      form (), "“Orc” has no price. Give it a base cost: a row in the table “cost”."));

  fill_in (control ("Base cost", GTK_TYPE_ENTRY), "3");
  legio_drive_key ("ctrl+s");
  assert_false (legio_catalog_resolve_rules (legio_drive_catalog (), "a")->missing);
}

/* An earlier state may have been drafted first. */
static gboolean
draft_has (const char *part)
{
  g_auto (GStrv) ids = legio_drafts_list ();
  g_autofree char *path = NULL;
  g_autofree char *text = NULL;

  if (ids[0] == NULL)
    return FALSE;
  path = g_strdup_printf ("%s/legio/drafts/%s.xml", g_get_user_data_dir (), ids[0]);
  text = legio_test_read (path);
  return strstr (text, part) != NULL;
}

static void
a_friends_list_is_copied_in_and_a_draft_survives (void **state)
{
  static const char *const list = "<list format='1' id='nubia' name='Nubia'><troop id='a' "
                                  "name='Archers' code='LI*B' count='4'/></list>";
  g_autofree char *afterwards = NULL;

  legio_test_write ("nubia.xml", list);
  legio_drive_open ("nubia.xml");
  fill_in (legio_drive_find (NULL, "Archers, Units"), "6");
  legio_drive_await (draft_has ("count=\"6\""));
  legio_drive_restart ();

  assert_shown ("15 of 275 points");
  legio_drive_action ("win.save", NULL);
  assert_non_null (legio_catalog_find_army (legio_drive_catalog (), legio_drive_rules (), "nubia"));
  afterwards = legio_test_read ("nubia.xml");
  assert_string_equal (afterwards, list);

  legio_drive_press (NULL, "Delete the File");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Remove");
  assert_null (legio_catalog_find_army (legio_drive_catalog (), legio_drive_rules (), "nubia"));
}

static void
a_hidden_row_is_flagged_until_the_edit_is_undone (void **state)
{
  const char *warning = "This row fits first, so 2 rows below it are never used. Give it "
                        "conditions, or move it down.";

  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Stands");
  legio_drive_press (NULL, "Add a Row");
  assert_non_null (scroll_to (LEGIO_TYPE_ELEMENT_LIST, warning));
  legio_drive_key ("ctrl+z");
  assert_not_shown (warning);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_club_adds_a_chariot_writes_a_list_and_prints_a_roster),
    cmocka_unit_test (an_open_roster_follows_its_rules_outside_its_history),
    cmocka_unit_test (a_slip_is_explained_and_a_removal_is_questioned),
    cmocka_unit_test (a_faulty_file_stops_nothing_and_is_mended_in_place),
    cmocka_unit_test (a_friends_list_is_copied_in_and_a_draft_survives),
    cmocka_unit_test (a_hidden_row_is_flagged_until_the_edit_is_undone),
  };

  return legio_test_app_run (tests);
}
