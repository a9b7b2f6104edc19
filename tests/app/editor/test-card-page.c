/* SPDX-License-Identifier: MIT */

/* Cards in the real window, the offer to repair files, and edits of a large list. */

#include "app/base/settings.h"
#include "app/editor/card-worth.h"
#include "app/editor/element-form.h"
#include "app/widgets/unit/unit-controls.h"
#include "files/catalog/armies-folder.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/held-jobs.h"
#include "tests/support/house-rules.h"

static guint clicks;

/* The jobs end first, since their results move things about. */
static void
click (const char *text)
{
  legio_drive_find (NULL, text);
  legio_drive_finish_jobs ();
  legio_drive_click (legio_drive_find (NULL, text));
  clicks++;
}

static void
type_over (const char *name, const char *text)
{
  click (name);
  legio_drive_key ("ctrl+a");
  legio_drive_type (text);
}

static LegioEditorModel *
model (void)
{
  return legio_editor_view_get_model (legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_FORM));
}

static void
assert_reads (const char *table, const char *code, const char *foe, const char *expected)
{
  g_autofree char *got = legio_test_read_table (legio_drive_rules (), table, code, NULL, foe);

  assert_string_equal (got, expected);
}

/* Every press is the mouse's, from the start page to the saved rules. */
static void
a_troop_type_with_its_own_weapon_takes_nine_clicks (void **state)
{
  clicks = 0;
  click ("Change the Rules");
  click ("Troop Types");
  click ("Add a Troop Type");
  click ("Like Light Cavalry");
  legio_drive_type ("Cossacks");
  type_over ("Its Hits", "6");
  assert_shown ("Hits 6 · Move 8 · Morale 65");
  click ("Own Weapon");
  click ("Like Long spear");
  legio_drive_type ("Pika");
  type_over ("Its Melee, HI, LHI", "70");
  assert_shown ("9 points");
  click ("Save");
  assert_shown ("New rosters now use these rules");
  assert_int_equal (clicks, 9);

  assert_reads ("hits", "Cossack", NULL, "6");
  assert_reads ("melee", "Cossack", "HI*LS,Sh", "70");
  assert_reads ("melee", "Cossack*LS", "HI*LS,Sh", "40");
  assert_reads ("hits", "LC*LS", NULL, "4");
}

static void
fill_in (const char *name, const char *text)
{
  gtk_widget_grab_focus (legio_drive_find (NULL, name));
  legio_drive_type (text);
}

static void
the_cost_follows_each_edit_and_a_refusal_leaves_no_trace (void **state)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  fill_in ("Cost, Heavy Infantry", "20");
  assert_shown ("20 points");
  legio_drive_key ("ctrl+z");
  assert_shown ("14 points");

  fill_in ("Its Hits", "4o");
  assert_shown ("“4o” is not a number. Type one with two decimals at most.");
  LEGIO_FOREACH (const LegioElement, child,
                 legio_editor_model_get_definition (model ())->root->children)
    assert_false (
        legio_element_is (child, "table") &&
        legio_definition_is_changed (legio_editor_model_get_definition (model ()), child));
}

static void
an_enemy_is_chosen_and_an_adjustment_added (void **state)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  legio_drive_click (gtk_widget_get_next_sibling (legio_drive_find (NULL, "against")));
  legio_drive_press (legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_CONTROLS), "Elite");
  legio_drive_key ("Escape");
  assert_shown ("Heavy Infantry, long spear, shield · Elite");

  legio_drive_press (NULL, "Add to “Hits”");
  click ("An Adjustment");
  assert_shown ("Heavy Infantry: adds");
  legio_drive_type ("2");
  assert_shown ("Hits 10 · Move 3 · Morale 90");
}

#define STALE "Out of date: the rules have changed since this test began."
#define UNTESTED "Is this unit worth its price? The computer can find out by playing."

static void
test_the_price (guint n_battles)
{
  g_settings_set_uint (legio_settings (), "worth-battles", n_battles);
  legio_drive_press (NULL, "Test the Price");
}

static double
fraction_done (LegioJob *job)
{
  double fraction;

  g_object_get (job, "fraction", &fraction, NULL);
  return fraction;
}

/* One step at a time, since the whole may outlast the driver's patience. */
static void
await_the_battles (void)
{
  LegioJob *job = LEGIO_JOB (gtk_widget_get_template_child (
      legio_drive_find_type (NULL, LEGIO_TYPE_CARD_WORTH), LEGIO_TYPE_CARD_WORTH, "job"));

  while (legio_job_is_running (job))
    {
      const double before = fraction_done (job);

      legio_drive_await (!legio_job_is_running (job) || fraction_done (job) > before);
    }
}

/* At 2 points, a fifth of an army buys cataphracts that would have cost two whole armies. */
static void
a_new_troop_is_weighed_under_unsaved_rules (void **state)
{
  static const char verdict[] = "A bargain at 2 points, as the computer plays.";

  click ("Change the Rules");
  click ("Troop Types");
  click ("Add a Troop Type");
  click ("Like Super Heavy Cavalry");
  legio_drive_type ("Ironsides");
  type_over ("Its Cost", "2");
  assert_shown ("2 points");
  test_the_price (16);
  await_the_battles ();
  assert_shown (verdict);
  assert_not_shown (STALE);

  type_over ("Its Hits", "5");
  assert_shown (STALE);
  legio_drive_key ("ctrl+z");
  assert_not_shown (STALE);

  click ("Ironsides, lance");
  legio_drive_press (legio_drive_find_type (NULL, LEGIO_TYPE_UNIT_CONTROLS), "Elite");
  legio_drive_key ("Escape");
  assert_shown ("This test is of another unit: Ironsides, lance.");
  assert_shown (verdict);
}

static void
a_test_of_the_price_is_stopped_or_refused (void **state)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  test_the_price (1000000);
  assert_not_shown (UNTESTED);
  legio_drive_press (legio_drive_find_type (NULL, LEGIO_TYPE_CARD_WORTH), "Stop");
  assert_shown (UNTESTED);

  test_the_price (1000000);
  legio_drive_press (NULL, "Close the Card");
  legio_drive_press (NULL, "Card of Medium Infantry");
  assert_shown (UNTESTED);

  fill_in ("Cost, Medium Infantry", "3");
  legio_drive_key ("Home");
  legio_drive_key ("minus");
  assert_shown ("Its price is below 0, so it cannot be tested.");
}

static void
a_verdict_outlasts_stop (void **state)
{
  static const char verdict[] = "Too few battles to judge it at 14 points, as the computer plays.";

  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  legio_jobs_hold ();
  test_the_price (2);

  /* So that the search for the range, which follows the verdict, will not end. */
  g_settings_set_uint (legio_settings (), "worth-battles", 1000000);
  legio_jobs_release ();
  assert_shown (verdict);
  legio_drive_press (legio_drive_find_type (NULL, LEGIO_TYPE_CARD_WORTH), "Stop");
  assert_shown ("These battles do not show where it breaks even.");
  assert_shown (verdict);
}

static char *
write_club_rules (const char *hits)
{
  char *path = g_build_filename (g_get_user_data_dir (), "legio", "rules", "club.xml", NULL);
  g_autofree char *xml = g_strdup_printf (
      "<rules format='1' id='club' name='Club' limit='9'><type id='O' name='Orc'/>"
      "<type id='G' name='Goblin'/><table id='cost' name='Cost'><row label='All' "
      "value='2'/></table>"
      "<table id='hits' name='Hits' show='line'><row label='All' value='%s'/></table></rules>",
      hits);

  legio_test_write (path, xml);
  legio_workspace_reload (legio_drive_workspace ());
  return path;
}

static void
a_reload_keeps_the_card_open (void **state)
{
  g_autofree char *path = write_club_rules ("3");

  legio_drive_open (path);
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Goblin");
  assert_shown ("Hits 3");
  g_free (write_club_rules ("5"));
  legio_document_file_check (legio_open_document_get_file (legio_drive_open_document ()));
  assert_shown ("Hits 5");
  assert_string_equal (legio_element_title (legio_editor_model_get_selected (model ())), "Goblin");
}

static void
rename_the_orcs (const char *rules)
{
  legio_drive_open (rules);
  legio_drive_press (NULL, "Troop Types");
  gtk_widget_grab_focus (legio_drive_find_type (
      gtk_widget_get_parent (legio_drive_find (NULL, "Code")), GTK_TYPE_ENTRY));
  legio_drive_type ("Uruk");
}

static void
answer (const char *question, const char *response)
{
  legio_drive_press (gtk_widget_get_root (legio_drive_find (NULL, question)), response);
}

static void
a_save_on_quitting_still_offers_the_repair (void **state)
{
  g_autofree char *rules = write_club_rules ("3");
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *kept = g_build_filename (folder, "horde.xml", NULL);
  g_autofree char *repaired = NULL;

  legio_test_write (kept, "<roster format='1' name='Horde' rules='club'><unit type='O'/></roster>");
  rename_the_orcs (rules);
  legio_drive_action ("app.quit", NULL);
  answer ("“Club” has changes that will be lost unless you save them.", "Save");
  answer ("Repair Your Lists and Rosters?", "Repair");
  answer ("What the Repair Did", "Close");
  legio_drive_await (legio_drive_window () == NULL);

  repaired = legio_test_read (kept);
  assert_contains (repaired, "<unit type=\"Uruk\"/>");
}

static void
a_tab_with_nothing_to_repair_closes_after_its_save (void **state)
{
  g_autofree char *rules = write_club_rules ("3");

  rename_the_orcs (rules);
  legio_drive_action ("win.close-tab", NULL);
  answer ("“Club” has changes that will be lost unless you save them.", "Save");
  legio_drive_await (legio_workspace_get_open_documents (legio_drive_workspace ())->len == 0);
}

static void
a_new_code_is_offered_to_lists_rosters_and_tabs (void **state)
{
  static const char *const roster =
      "<roster format='1' name='Horde' rules='club'><unit type='O'/></roster>";
  g_autofree char *rules = write_club_rules ("3");
  g_autofree char *folder = legio_armies_folder_get ();
  g_autofree char *kept = g_build_filename (folder, "horde.xml", NULL);
  g_autofree char *list =
      g_build_filename (g_get_user_data_dir (), "legio", "lists", "orcs.xml", NULL);
  g_autofree char *repaired = NULL;
  LegioPage *tab;

  legio_test_write (kept, roster);
  legio_test_write ("edited.xml", roster);
  legio_test_write (list, "<list format='1' id='orcs' name='Orcs' rules='club'><troop id='a' "
                          "name='Lads' code='O'/></list>");
  legio_workspace_reload (legio_drive_workspace ());
  legio_drive_open ("edited.xml");
  legio_drive_action ("row.duplicate", NULL);
  tab = legio_window_get_page (legio_drive_window ());

  rename_the_orcs (rules);
  legio_drive_key ("ctrl+s");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Repair");
  assert_shown (
      "Repaired:\n• orcs.xml\n• horde.xml\n\nRepaired in their tabs, for you to save:\n• Horde");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Close");

  repaired = legio_test_read (kept);
  assert_contains (repaired, "<unit type=\"Uruk\"/>");
  legio_present_page (tab);
  assert_points (legio_roster_points (legio_drive_roster ()), "4");
}

static void
a_large_list_is_built_by_a_job (void **state)
{
  g_autoptr (GString) xml =
      g_string_new ("<list format='1' id='big' name='Big'><troop id='a' name='Lads' "
                    "code='HI*LS' count='1'/><special-rule><text>Many</text>");
  const LegioElement *troop;

  for (guint i = 0; i < 3000; i++)
    g_string_append (xml, "<modifier table='morale' label='None' value='0'/>");
  legio_test_write ("big.xml", g_string_append (xml, "</special-rule></list>")->str);
  legio_drive_open ("big.xml");
  assert_shown ("14 of 275 points");

  troop = legio_element_child (legio_editor_model_get_definition (model ())->root, "troop");
  legio_editor_model_set (
      model (),
      (LegioSlot){ troop->key, legio_form_find_field (legio_element_form (troop), "count") }, "2");
  assert_false (legio_editor_model_get_definition (model ())->is_built);
  assert_shown ("28 of 275 points");
}

static void
a_price_test_names_the_list_that_it_leaves_out (void **state)
{
  GtkLabel *detail;

  legio_test_house_rules ("legio-quaternarius", "\"disorder\"", "\"muddle\"");
  legio_drive_open (LEGIO_TEST_HOUSE_FILE);
  legio_drive_press (NULL, "Troop Types");
  legio_drive_press (NULL, "Card of Heavy Infantry");
  test_the_price (1);
  await_the_battles ();
  detail = GTK_LABEL (gtk_widget_get_template_child (
      legio_drive_find_type (NULL, LEGIO_TYPE_CARD_WORTH), LEGIO_TYPE_CARD_WORTH, "detail"));
  assert_contains (gtk_label_get_text (detail), "is left out: Mauryan India.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_troop_type_with_its_own_weapon_takes_nine_clicks),
    cmocka_unit_test (the_cost_follows_each_edit_and_a_refusal_leaves_no_trace),
    cmocka_unit_test (an_enemy_is_chosen_and_an_adjustment_added),
    cmocka_unit_test (a_new_troop_is_weighed_under_unsaved_rules),
    cmocka_unit_test (a_test_of_the_price_is_stopped_or_refused),
    cmocka_unit_test (a_verdict_outlasts_stop),
    cmocka_unit_test (a_reload_keeps_the_card_open),
    cmocka_unit_test (a_new_code_is_offered_to_lists_rosters_and_tabs),
    cmocka_unit_test (a_save_on_quitting_still_offers_the_repair),
    cmocka_unit_test (a_tab_with_nothing_to_repair_closes_after_its_save),
    cmocka_unit_test (a_large_list_is_built_by_a_job),
    cmocka_unit_test (a_price_test_names_the_list_that_it_leaves_out),
  };

  return legio_test_app_run (tests);
}
