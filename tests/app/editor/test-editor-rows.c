/* SPDX-License-Identifier: MIT */

/* The editor's list of rows, its inputs, and what a page leaves behind. */

#include "app/base/job.h"
#include "app/editor/editor-page.h"
#include "app/editor/element-form.h"
#include "app/editor/element-list.h"
#include "app/editor/impact-bar.h"
#include "app/widgets/children.h"
#include "files/document/definition-document.h"
#include "tests/support/app/controls.h"
#include "tests/support/app/driver.h"

#define MANY_TROOPS 2000

/* A GtkListView keeps 200 rows round the visible ones, and a few round the focus. */
#define MOST_ROWS 220

/* Troop N has N units, modulo 100. */
static void
open_list (guint n_troops)
{
  g_autoptr (GString) xml = g_string_new ("<list format='1' id='big' name='Big'>");

  for (guint n = 1; n <= n_troops; n++)
    g_string_append_printf (xml, "<troop id='t%u' name='Troop %u' code='HI*PK' count='%u'/>", n, n,
                            n % 100);
  g_string_append (xml, "</list>");
  legio_test_write ("big.xml", xml->str);
  legio_drive_open ("big.xml");
}

static const LegioElement *
root (void)
{
  return legio_document_get_definition (
      legio_open_document_get_current (legio_drive_open_document ()));
}

static const char *
troop_value (guint position, const char *attribute)
{
  return legio_element_get (root ()->children->pdata[position], attribute);
}

static GtkWidget *
list_view (void)
{
  return legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_LIST),
                                GTK_TYPE_LIST_VIEW);
}

static GtkWidget *
form (void)
{
  return legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_FORM);
}

static guint
count_rows (void)
{
  guint n_rows = 0;

  LEGIO_FOREACH_CHILD (row, list_view ())
    n_rows++;
  return n_rows;
}

static void
a_long_list_builds_few_rows_and_a_reused_row_edits_its_own_troop (void **state)
{
  GtkWidget *entry;

  open_list (MANY_TROOPS);
  assert_in_range (count_rows (), 1, MOST_ROWS);

  gtk_widget_activate_action (list_view (), "list.scroll-to-item", "u", 1234 + 1);
  entry = legio_drive_find (NULL, "Troop 1234, Units");
  assert_string_equal (gtk_editable_get_text (GTK_EDITABLE (entry)), "34");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));

  gtk_widget_grab_focus (entry);
  legio_drive_type ("7");
  legio_drive_await (g_str_equal (troop_value (1233, "count"), "7"));
  assert_in_range (count_rows (), 1, MOST_ROWS);

  legio_drive_action ("element.copy", NULL);
  assert_int_equal (root ()->children->len, MANY_TROOPS + 1);
  assert_string_equal (troop_value (1234, "count"), "7");
}

static void
added_troops_are_scrolled_into_view (void **state)
{
  open_list (MANY_TROOPS);
  legio_drive_press (NULL, "Add Troops");
  legio_drive_type ("Last");
  assert_shown ("Last, Units");
}

static void
tab_goes_through_every_figure_in_both_directions (void **state)
{
  open_list (3);
  gtk_widget_grab_focus (legio_drive_find (NULL, "Troop 1, At least"));
  legio_drive_key ("Tab");
  legio_drive_type ("8");
  legio_drive_key ("Tab"); /* the next row itself */
  legio_drive_key ("Tab");
  legio_drive_type ("5");
  legio_drive_await (g_str_equal (troop_value (1, "count"), "5"));
  assert_string_equal (troop_value (0, "max"), "8");

  legio_drive_key ("shift+Tab");
  legio_drive_key ("shift+Tab");
  legio_drive_type ("9");
  legio_drive_await (g_str_equal (troop_value (0, "max"), "9"));
}

static void
a_moved_row_keeps_the_focus (void **state)
{
  open_list (4);
  legio_drive_click (legio_drive_find (NULL, "Troop 1"));
  legio_drive_key ("alt+Down");
  legio_drive_key ("alt+Down");
  legio_drive_await (g_str_equal (troop_value (2, "id"), "t1"));

  legio_drive_key ("Down");
  legio_drive_key ("alt+Up");
  legio_drive_await (g_str_equal (troop_value (2, "id"), "t4"));
}

static GtkSwitch *
find_switch (const char *label)
{
  return legio_drive_find_type (gtk_widget_get_parent (legio_drive_find (form (), label)),
                                GTK_TYPE_SWITCH);
}

static void
a_flag_follows_its_switch_and_undo (void **state)
{
  open_list (1);
  legio_drive_press (form (), "Show every field");
  gtk_switch_set_active (find_switch ("No army without a variant"), TRUE);
  assert_string_equal (legio_element_get (root (), "core"), "true");
  legio_drive_action ("win.undo", NULL);
  assert_false (gtk_switch_get_active (find_switch ("No army without a variant")));
}

static void
a_condition_is_added_from_a_menu_and_removed_by_its_chip (void **state)
{
  const LegioElement *modifier;

  legio_test_write (
      "a.xml", "<rules format='1' id='a' name='A' limit='9'><type id='O' name='Orc'/>"
               "<type id='G' name='Goblin'/><table id='cost' name='Cost'>"
               "<row label='All' value='1'/><modifier label='Big' value='1'/></table></rules>");
  legio_drive_open ("a.xml");
  legio_drive_press (NULL, "Cost");
  gtk_widget_grab_focus (legio_drive_find (NULL, "Big, Adds"));
  gtk_menu_button_popup (legio_drive_find_type (form (), GTK_TYPE_MENU_BUTTON));
  gtk_editable_set_text (legio_drive_find_type (form (), GTK_TYPE_SEARCH_ENTRY), "gob");
  assert_not_shown ("Orc");
  g_signal_emit_by_name (legio_drive_find_type (form (), GTK_TYPE_SEARCH_ENTRY), "activate");
  modifier = legio_element_child (legio_element_child (root (), "table"), "modifier");
  assert_string_equal (legio_element_get (modifier, "all"), "G");

  legio_drive_press (form (), "Remove “Goblin”");
  modifier = legio_element_child (legio_element_child (root (), "table"), "modifier");
  assert_string_equal (legio_element_get (modifier, "all"), "");
}

static guint
count_controls (const char *name)
{
  g_autoptr (GPtrArray) controls = legio_list_controls (form ());
  guint count = 0;

  LEGIO_FOREACH (GtkWidget, control, controls)
    count += legio_drive_look (control, name) != NULL;
  return count;
}

static void
a_long_form_builds_more_subforms_on_request (void **state)
{
  g_autoptr (GString) xml =
      g_string_new ("<list format='1' id='big' name='Big'><special-rule><text>Many</text>");

  for (guint n = 1; n <= 40; n++)
    g_string_append_printf (xml, "<modifier table='cost' label='%u' value='1'/>", n);
  g_string_append (xml, "</special-rule></list>");
  legio_test_write ("big.xml", xml->str);
  legio_drive_open ("big.xml");

  legio_drive_click (legio_drive_find (NULL, "Many"));
  assert_shown ("Show More");
  assert_in_range (count_controls ("Adds"), 1, 39);
  legio_drive_press (form (), "Show More");
  assert_int_equal (count_controls ("Adds"), 40);
  assert_not_shown ("Show More");
}

static void
assert_freed_on_closing (void)
{
  gpointer page = legio_window_get_page (legio_drive_window ());
  gpointer model = legio_editor_view_get_model (form ());
  gpointer open_document = legio_drive_open_document ();

  g_object_add_weak_pointer (page, &page);
  g_object_add_weak_pointer (model, &model);
  g_object_add_weak_pointer (open_document, &open_document);
  legio_drive_action ("win.close-tab", NULL);
  /* NOLINTBEGIN(clang-diagnostic-for-loop-analysis): GObject clears the weak pointers. */
  legio_drive_await (page == NULL);
  legio_drive_await (model == NULL && open_document == NULL);
  /* NOLINTEND(clang-diagnostic-for-loop-analysis) */
}

static void
a_closed_page_is_freed (void **state)
{
  open_list (30);
  legio_drive_action ("win.save", NULL);
  gtk_widget_grab_focus (legio_drive_find (NULL, "Troop 2, Units"));
  assert_freed_on_closing ();

  legio_drive_action ("win.new-rules", NULL);
  legio_drive_press (NULL, "Troop Types");
  assert_freed_on_closing ();
}

static gpointer
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the widgets. */
find_job (GtkWidget *widget)
{
  gpointer job = NULL;

  if (LEGIO_IS_IMPACT_BAR (widget))
    return gtk_widget_get_template_child (widget, LEGIO_TYPE_IMPACT_BAR, "job");
  LEGIO_FOREACH_CHILD (child, widget)
    job = job != NULL ? job : find_job (child);
  return job;
}

static void
a_page_is_freed_while_its_job_runs (void **state)
{
  g_autoptr (LegioOpenDocument) open_document = NULL;
  gpointer page;
  gpointer job;

  legio_drive_action ("win.new-rules", NULL);
  open_document = g_object_ref (legio_drive_open_document ());

  /* The main loop does not run from here on, so the job cannot finish. */
  page = g_object_ref_sink (legio_editor_page_new (
      legio_page_get_workspace (legio_window_get_page (legio_drive_window ())), open_document));
  job = find_job (page);
  assert_true (legio_job_is_running (job));
  g_object_add_weak_pointer (job, &job);
  g_object_unref (page);
  assert_null (job);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_long_list_builds_few_rows_and_a_reused_row_edits_its_own_troop),
    cmocka_unit_test (added_troops_are_scrolled_into_view),
    cmocka_unit_test (tab_goes_through_every_figure_in_both_directions),
    cmocka_unit_test (a_moved_row_keeps_the_focus),
    cmocka_unit_test (a_flag_follows_its_switch_and_undo),
    cmocka_unit_test (a_condition_is_added_from_a_menu_and_removed_by_its_chip),
    cmocka_unit_test (a_long_form_builds_more_subforms_on_request),
    cmocka_unit_test (a_closed_page_is_freed),
    cmocka_unit_test (a_page_is_freed_while_its_job_runs),
  };

  return legio_test_app_run (tests);
}
