/* SPDX-License-Identifier: MIT */

#include "app/roster/palette.h"
#include "app/roster/roster-row.h"
#include "app/roster/row-list.h"
#include "app/roster/unit-editor.h"
#include "app/widgets/unit/stat-table.h"
#include "core/rules/shorthand.h"
#include "tests/support/app/driver.h"

static GtkWidget *
find_pane (GType type)
{
  return legio_drive_find_type (NULL, type);
}

static GtkWidget *
row_named (const char *name)
{
  return gtk_widget_get_ancestor (legio_drive_find (find_pane (LEGIO_TYPE_ROW_LIST), name),
                                  LEGIO_TYPE_ROSTER_ROW);
}

static void
click (gpointer within, const char *text, const char *outcome)
{
  legio_drive_click (legio_drive_find (within, text));
  assert_shown (outcome);
}

static const LegioRow *
row (guint index)
{
  return legio_roster_row (legio_drive_roster (), index);
}

static void
assert_code (guint index, const char *expected)
{
  g_autofree char *code = legio_shorthand_write (row (index)->unit);

  assert_string_equal (code, expected);
}

static void
the_mouse_alone_trims_carthage_to_275 (void **state)
{
  g_autoptr (LegioTestRun) check = NULL;

  click (NULL, "Later Carthage", "6 over, as published");
  assert_shown ("Legal");
  click (find_pane (LEGIO_TYPE_PALETTE), "Spanish/Numidians", "285 / 275");
  assert_shown ("Illegal");

  click (row_named ("Libyan Infantry"), "One Fewer", "277 / 275");
  click (row_named ("Noble Cavalry"), "Noble Cavalry", "Elite (base 10 or more)");
  click (find_pane (LEGIO_TYPE_UNIT_EDITOR), "Elite", "275 / 275");
  assert_shown ("Legal");
  assert_shown ("Exactly at the limit");

  legio_drive_click (legio_drive_find (NULL, "Save"));
  legio_drive_press (NULL, "Save Elsewhere…");
  legio_drive_choose_save_path ("hannibal.roster.xml");
  check = legio_test_cli ("check", "--tsv", "hannibal.roster.xml");
  assert_contains (check->out, "\tlegal\t275\t275\t29\n");

  legio_drive_action ("win.close-tab", NULL);
  click (NULL, "hannibal.roster.xml", "275 / 275");
  assert_code (1, "HC*SS,Sh");
}

static void
a_typed_code_is_priced_before_it_is_added (void **state)
{
  legio_drive_key ("ctrl+n");
  assert_shown ("No Units Yet");
  legio_drive_type ("3 HI*PK,Sh");
  assert_shown ("3 × Heavy Infantry, pike, shield");
  assert_shown ("45");
  assert_shown ("0 / 275");
  legio_drive_key ("Return");
  assert_shown ("45 / 275");

  legio_drive_type ("LC*PK");
  assert_shown ("Only heavy and medium infantry carry pikes.");
}

static void
options_show_their_price_or_their_reason (void **state)
{
  GtkWidget *editor;

  legio_drive_action ("win.new-roster", "later-carthage");
  editor = find_pane (LEGIO_TYPE_UNIT_EDITOR);
  assert_non_null (legio_drive_look (legio_drive_find (editor, "No shield"), "−2"));
  assert_non_null (legio_drive_look (legio_drive_find (editor, "Bow"), "+2"));

  legio_drive_press (editor, "Pike");
  assert_code (0, "HC*J,Sh");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));

  legio_drive_press (editor, "Bow");
  legio_drive_press (editor, "No shield");
  assert_code (0, "HC*J,B,noSh");

  gtk_drop_down_set_selected (legio_drive_find_type (editor, GTK_TYPE_DROP_DOWN), 2);
  legio_drive_press (editor, "Javelin");
  legio_drive_press (editor, "Levy");
  assert_code (0, "MI*B*Levy");
}

/* By the rules, heavy infantry cost 14 with a long spear, and 15 with pikes. */
static void
a_pike_replaces_the_default_spear_and_a_bow_joins_it (void **state)
{
  GtkWidget *editor;

  legio_drive_key ("ctrl+n");
  assert_shown ("No Units Yet");
  legio_drive_type ("HI");
  legio_drive_key ("Return");
  assert_shown ("14 / 275");
  editor = find_pane (LEGIO_TYPE_UNIT_EDITOR);
  assert_non_null (legio_drive_look (legio_drive_find (editor, "Pike"), "+1"));
  legio_drive_press (editor, "Bow");
  assert_code (0, "HI*LS,B,Sh");
  legio_drive_press (editor, "Pike");
  assert_code (0, "HI*PK,B,Sh");
  legio_drive_press (editor, "Long spear");
  assert_code (0, "HI*PK,LS,B,Sh");
}

static void
a_search_knows_troops_by_their_weapons (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_type ("horse lancers");
  assert_shown ("Add Spanish Medium Cavalry for 10");
  assert_not_shown ("Add Libyan Infantry for 8");

  legio_drive_key ("ctrl+n");
  assert_shown ("No Units Yet");
  legio_drive_type ("slingers");
  legio_drive_press (NULL, "Add Light Infantry, sling, shield for 2.5");
  assert_code (0, "LI*Sl,Sh");
}

static void
enter_adds_the_type_whose_whole_name_was_typed (void **state)
{
  legio_drive_action ("win.new-roster", "");
  legio_drive_type ("6 light infantry bow");
  assert_shown ("Add 6 × Light Infantry, bow for 15");
  legio_drive_key ("Return");
  assert_shown ("15 / 275");
  assert_code (0, "LI*B");

  legio_drive_type ("greek hoplites");
  assert_shown ("No troops here go by those words. Try a troop type or a weapon.");
}

static void
like_clicks_make_one_row_and_a_general_is_offered (void **state)
{
  legio_drive_action ("win.new-roster", "");
  legio_drive_press (NULL, "Add Heavy Infantry for 14");
  legio_drive_await (legio_drive_roster ()->rows->len == 1);
  legio_drive_press (NULL, "Add Heavy Infantry for 14");
  assert_shown ("28 / 275");
  assert_int_equal (legio_drive_roster ()->rows->len, 1);

  legio_drive_press (NULL, "Fit");
  assert_shown ("The army has no General yet. Add one first, or no points will be left for it.");
  gtk_widget_grab_focus (legio_drive_find (NULL, "Fit to 266"));
  legio_drive_key ("Escape");
  assert_not_shown ("Only add");

  legio_drive_press (NULL, "Add General");
  assert_shown ("53 / 275");
  assert_shown ("Legal");
  assert_not_shown ("Add General");
}

static void
rows_are_edited_from_the_keyboard (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  click (row_named ("Noble Cavalry"), "Noble Cavalry", "Elite (base 10 or more)");

  legio_drive_key ("plus");
  assert_shown ("298 / 275");
  legio_drive_key ("alt+Up");
  legio_drive_await (g_str_equal (row (0)->name, "Noble Cavalry"));
  legio_drive_key ("ctrl+d");
  assert_shown ("332 / 275");
  legio_drive_key ("Delete");
  assert_shown ("298 / 275");

  legio_drive_press (NULL, "Undo");
  assert_shown ("332 / 275");
  for (int i = 0; i < 3; i++)
    legio_drive_key ("ctrl+z");
  assert_shown ("6 over, as published");
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));
  legio_drive_key ("ctrl+shift+z");
  assert_shown ("298 / 275");
}

static void
a_row_is_dragged_to_its_place (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_drag (row_named ("Noble Cavalry"), row_named ("African Elephants"));
  legio_drive_await (g_str_equal (row (6)->name, "Noble Cavalry"));
  assert_string_equal (row (5)->name, "African Elephants");
}

static void
typing_a_name_is_one_step (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  gtk_widget_grab_focus (
      legio_drive_find_type (find_pane (LEGIO_TYPE_UNIT_EDITOR), GTK_TYPE_ENTRY));
  legio_drive_type ("<b>A & B");
  assert_shown ("<b>A & B");
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (row (0)->name, "Liby-Phoenician Cavalry");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

static void
the_limit_is_edited_in_the_budget_bar (void **state)
{
  GtkWidget *popover;

  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_press (NULL, "281 / 275");
  popover = legio_drive_find_type (NULL, GTK_TYPE_POPOVER);
  gtk_editable_set_text (legio_drive_find_type (popover, GTK_TYPE_SPIN_BUTTON), "282,5");
  gtk_popover_popdown (GTK_POPOVER (popover));
  assert_shown ("1.5 left");
}

static void
a_problem_leads_to_its_row (void **state)
{
  legio_test_write ("a.xml", "<roster format='1'><unit type='General'/><unit name='Odd' "
                             "type='LC'><option id='PK'/></unit><unit type='Dragon'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_press (legio_drive_find_type (NULL, g_type_from_name ("LegioVerdictBar")),
                     "Odd: Only heavy and medium infantry carry pikes.");
  assert_string_equal (gtk_editable_get_text (legio_drive_find_type (
                           find_pane (LEGIO_TYPE_UNIT_EDITOR), GTK_TYPE_ENTRY)),
                       "Odd");

  legio_drive_press (find_pane (LEGIO_TYPE_UNIT_EDITOR), "Pike");
  legio_drive_press (find_pane (LEGIO_TYPE_UNIT_EDITOR), "Lance");
  assert_code (1, "LC*LS,Sh");
}

static void
showing_a_row_is_not_an_edit (void **state)
{
  legio_test_write ("a.xml", "<roster format='1' name='Ours' limit='none'>"
                             "<unit name='A' count='2' type='LC' locked='true'/><unit name='B' "
                             "count='3' type='HI'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_click (row_named ("B"));
  legio_drive_find (find_pane (LEGIO_TYPE_UNIT_EDITOR), "Heavy Infantry");
  legio_drive_press (NULL, "Rules and Notes");
  assert_shown ("No List");
  gtk_popover_popdown (legio_drive_find_type (NULL, GTK_TYPE_POPOVER));
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

static const char *
chosen_in (GtkDropDown *drop_down)
{
  return gtk_string_object_get_string (gtk_drop_down_get_selected_item (drop_down));
}

static void
the_rule_set_and_list_follow_an_undo (void **state)
{
  GtkDropDown *rules;
  GtkDropDown *list;

  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_press (NULL, "Rules and Notes");
  rules = GTK_DROP_DOWN (legio_drive_find (NULL, "Rule set"));
  list = GTK_DROP_DOWN (
      gtk_widget_get_next_sibling (gtk_widget_get_next_sibling (GTK_WIDGET (rules))));

  gtk_drop_down_set_selected (list, 0);
  assert_null (legio_drive_roster ()->army);
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (chosen_in (list), legio_drive_roster ()->army->name);

  gtk_drop_down_set_selected (rules, gtk_drop_down_get_selected (rules) == 0 ? 1 : 0);
  assert_string_not_equal (legio_drive_roster ()->rules->id, "legio-quaternarius");
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (chosen_in (rules), "Legio Quaternarius");
  gtk_drop_down_set_selected (list, 1);
  assert_ptr_equal (legio_drive_roster ()->army->list->rules, legio_drive_roster ()->rules);
  gtk_popover_popdown (legio_drive_find_type (NULL, GTK_TYPE_POPOVER));
}

static void
the_palette_works_from_the_keyboard (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_action ("win.find", NULL);
  legio_drive_type ("2 cavalry");
  assert_not_shown ("Add Libyan Infantry for 8");
  legio_drive_settle ();
  legio_drive_find (find_pane (LEGIO_TYPE_PALETTE), "All Troop Types");

  /* The second match is the Noble Cavalry, at 17 points. */
  legio_drive_key ("Down");
  legio_drive_key ("Down");
  legio_drive_key ("Return");
  assert_shown ("315 / 275");
}

static guint
count_children (gpointer widget)
{
  g_autoptr (GListModel) children = gtk_widget_observe_children (widget);

  return g_list_model_get_n_items (children);
}

static void
the_longest_roster_builds_only_some_rows (void **state)
{
  g_autoptr (GString) xml = g_string_new ("<roster format='1' limit='none'>");

  for (guint i = 1; i < LEGIO_MAX_ROWS; i++)
    g_string_append (xml, "<unit type='General'/>");
  g_string_append (xml, "<unit name='Last' type='LC'><option id='PK'/></unit></roster>");
  legio_test_write ("a.xml", xml->str);
  legio_drive_open ("a.xml");

  legio_drive_press (NULL, "Last: Only heavy and medium infantry carry pikes.");
  legio_drive_press (row_named ("Last"), "One More");
  assert_int_equal (row (LEGIO_MAX_ROWS - 1)->count, 2);
  assert_in_range (
      count_children (legio_drive_find_type (find_pane (LEGIO_TYPE_ROW_LIST), GTK_TYPE_LIST_VIEW)),
      1, LEGIO_MAX_ROWS / 10);
}

static void
a_long_list_builds_only_some_of_the_palette (void **state)
{
  const guint n_troops = 2000;
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "legio", "lists", "many.xml", NULL);
  g_autoptr (GString) xml =
      g_string_new ("<list format='1' id='many' name='Many' rules='legio-quaternarius'>");

  for (guint i = 1; i <= n_troops; i++)
    g_string_append_printf (xml, "<troop id='t%u' name='Tribe%u' code='LC*J,Sh'/>", i, i);
  g_string_append (xml, "</list>");
  legio_test_write (path, xml->str);
  legio_workspace_reload (legio_page_get_workspace (legio_window_get_page (legio_drive_window ())));
  legio_drive_action ("win.new-roster", "many");

  assert_shown ("Add Tribe1 for 9");
  assert_in_range (
      count_children (legio_drive_find_type (find_pane (LEGIO_TYPE_PALETTE), GTK_TYPE_LIST_VIEW)),
      1, n_troops / 4);
  legio_drive_action ("win.find", NULL);
  legio_drive_type ("Tribe1999");
  legio_drive_press (NULL, "Add Tribe1999 for 9");
  assert_string_equal (row (0)->name, "Tribe1999");
}

static void
all_stats_are_built_when_they_are_opened (void **state)
{
  legio_drive_action ("win.new-roster", "later-carthage");
  assert_null (legio_drive_look_type (NULL, LEGIO_TYPE_STAT_TABLE));
  legio_drive_press (NULL, "All Stats");
  assert_non_null (legio_drive_look (legio_drive_find_type (NULL, LEGIO_TYPE_STAT_TABLE), "Move"));
}

static void
a_closed_page_is_freed (void **state)
{
  static gpointer watched[5]; /* static, since a failure leaves the weak pointers set */

  legio_drive_action ("win.new-roster", "later-carthage");
  click (row_named ("Noble Cavalry"), "Noble Cavalry", "Elite (base 10 or more)");
  g_set_weak_pointer (&watched[0], legio_window_get_page (legio_drive_window ()));
  g_set_weak_pointer (&watched[1], legio_pane_model (find_pane (LEGIO_TYPE_PALETTE)));
  g_set_weak_pointer (&watched[2], legio_drive_open_document ());
  g_set_weak_pointer (&watched[3], row_named ("Noble Cavalry"));
  g_set_weak_pointer (&watched[4], find_pane (LEGIO_TYPE_UNIT_EDITOR));

  legio_drive_action ("win.close-tab", NULL);
  for (guint i = 0; i < G_N_ELEMENTS (watched); i++)
    legio_drive_await (watched[i] == NULL);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_mouse_alone_trims_carthage_to_275),
    cmocka_unit_test (a_typed_code_is_priced_before_it_is_added),
    cmocka_unit_test (options_show_their_price_or_their_reason),
    cmocka_unit_test (a_pike_replaces_the_default_spear_and_a_bow_joins_it),
    cmocka_unit_test (a_search_knows_troops_by_their_weapons),
    cmocka_unit_test (enter_adds_the_type_whose_whole_name_was_typed),
    cmocka_unit_test (like_clicks_make_one_row_and_a_general_is_offered),
    cmocka_unit_test (rows_are_edited_from_the_keyboard),
    cmocka_unit_test (a_row_is_dragged_to_its_place),
    cmocka_unit_test (typing_a_name_is_one_step),
    cmocka_unit_test (the_limit_is_edited_in_the_budget_bar),
    cmocka_unit_test (a_problem_leads_to_its_row),
    cmocka_unit_test (showing_a_row_is_not_an_edit),
    cmocka_unit_test (the_rule_set_and_list_follow_an_undo),
    cmocka_unit_test (the_palette_works_from_the_keyboard),
    cmocka_unit_test (the_longest_roster_builds_only_some_rows),
    cmocka_unit_test (a_long_list_builds_only_some_of_the_palette),
    cmocka_unit_test (all_stats_are_built_when_they_are_opened),
    cmocka_unit_test (a_closed_page_is_freed),
  };

  return legio_test_app_run (tests);
}
