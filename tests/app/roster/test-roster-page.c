/* SPDX-License-Identifier: MIT */

#include "app/roster/palette.h"
#include "app/roster/roster-row.h"
#include "app/roster/row-list.h"
#include "app/roster/unit-editor.h"
#include "core/rules/shorthand.h"
#include "tests/support/app/driver.h"

static GtkWidget *
part (GType type)
{
  return legio_drive_find_type (NULL, type);
}

static GtkWidget *
row_named (const char *name)
{
  return gtk_widget_get_ancestor (legio_drive_find (part (LEGIO_TYPE_ROW_LIST), name),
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
  click (part (LEGIO_TYPE_PALETTE), "Spanish/Numidians", "285 / 275");
  assert_shown ("Illegal");

  click (row_named ("Libyan Infantry"), "One Fewer", "277 / 275");
  click (row_named ("Noble Cavalry"), "Noble Cavalry", "Elite (base 10 or more)");
  click (part (LEGIO_TYPE_UNIT_EDITOR), "Elite", "275 / 275");
  assert_shown ("Legal");
  assert_shown ("Exactly at the limit");

  legio_drive_click (legio_drive_find (NULL, "Save"));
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
  editor = part (LEGIO_TYPE_UNIT_EDITOR);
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
  gtk_widget_grab_focus (legio_drive_find_type (part (LEGIO_TYPE_UNIT_EDITOR), GTK_TYPE_ENTRY));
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
  popover = part (GTK_TYPE_POPOVER);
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
  assert_string_equal (
      gtk_editable_get_text (legio_drive_find_type (part (LEGIO_TYPE_UNIT_EDITOR), GTK_TYPE_ENTRY)),
      "Odd");

  legio_drive_press (part (LEGIO_TYPE_UNIT_EDITOR), "Pike");
  legio_drive_press (part (LEGIO_TYPE_UNIT_EDITOR), "Lance");
  assert_code (1, "LC*LS,Sh");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_mouse_alone_trims_carthage_to_275),
    cmocka_unit_test (a_typed_code_is_priced_before_it_is_added),
    cmocka_unit_test (options_show_their_price_or_their_reason),
    cmocka_unit_test (rows_are_edited_from_the_keyboard),
    cmocka_unit_test (a_row_is_dragged_to_its_place),
    cmocka_unit_test (typing_a_name_is_one_step),
    cmocka_unit_test (the_limit_is_edited_in_the_budget_bar),
    cmocka_unit_test (a_problem_leads_to_its_row),
  };

  return legio_test_app_run (tests);
}
