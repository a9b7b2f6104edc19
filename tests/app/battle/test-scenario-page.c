/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/battle/battle-pane.h"
#include "app/battle/map-canvas.h"
#include "app/battle/map-view.h"
#include "app/battle/table-button.h"
#include "app/game/new-game-window.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/cell-list.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/scenario.h"
#include "core/tabletop/tabletop.h"
#include "files/document/battle-armies.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/armies.h"
#include "tests/support/battles.h"

static const LegioBattle *
battle (void)
{
  return legio_open_document_get_battle (legio_drive_open_document ());
}

static LegioCell
cell (const char *name)
{
  return legio_test_cell (battle (), name);
}

static const char *
ground_at (const char *name)
{
  const LegioPiece *piece = legio_battle_piece_at (battle (), cell (name));

  return piece != NULL ? piece->kind->id : "open";
}

#define await_ground(name, id) legio_drive_await (g_str_equal (ground_at (name), id))

static gboolean
has_counter (const char *name)
{
  LegioCounterId id;

  return legio_battle_find_counter (battle (), cell (name), &id.side, &id.unit);
}

static const char *
facing_at (const char *name)
{
  LegioCounterId id;

  assert_true (legio_battle_find_counter (battle (), cell (name), &id.side, &id.unit));
  return legio_grid_facing_names (
      &battle ()->grid)[legio_battle_counter_facing (battle (), id.side, id.unit)];
}

/* The cursor starts on M9. */
static void
open_battle (LegioBattle *table)
{
  g_autofree char *xml = legio_test_battle_to_text (table);

  legio_battle_unref (table);
  legio_test_write ("a.xml", xml);
  legio_drive_open ("a.xml");
}

static LegioBattle *
empty_table (void)
{
  return legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1);
}

/* Rome in the south, with its first three counters in M9, N9 and O9. */
static void
open_line (void)
{
  LegioBattle *table =
      legio_test_deploy (empty_table (), LEGIO_SIDE_SOUTH, "early-republican-rome");

  for (guint unit = 0; unit < 3; unit++)
    {
      LegioCounter *counter =
          legio_deployment_counter (&table->deployments[LEGIO_SIDE_SOUTH], unit);

      counter->cell = (LegioCell){ 12 + (int) unit, 8 };
      counter->by_hand = TRUE;
    }
  open_battle (table);
}

static void
point_at (const char *name)
{
  LegioMapCanvas *canvas = legio_drive_find_type (NULL, LEGIO_TYPE_MAP_CANVAS);

  legio_drive_point (GTK_WIDGET (canvas), legio_zooming_map_locate (canvas, cell (name)));
}

static void
drag (const char *from, const char *to)
{
  legio_drive_settle ();
  point_at (from);
  legio_drive_button (TRUE);
  point_at (to);
  legio_drive_button (FALSE);
}

static void
press_keys (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key != NULL; key++)
    legio_drive_key (*key);
}

static gpointer
find_control (const char *name, GType type)
{
  return gtk_widget_get_ancestor (legio_drive_find (NULL, name), type);
}

static void
choose (const char *drop_down, const char *name)
{
  GtkDropDown *control = find_control (drop_down, GTK_TYPE_DROP_DOWN);
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (control));
  guint position = 0;

  while (!g_str_equal (gtk_string_list_get_string (names, position), name))
    position++;
  gtk_drop_down_set_selected (control, position);
}

static void
undo_the_only_step (void)
{
  legio_drive_action ("win.undo", NULL);
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

/* Beside its label, in a grid. */
static gpointer
find_field (const char *label)
{
  GtkWidget *found = legio_drive_find (NULL, label);

  return GTK_IS_LABEL (found) ? gtk_label_get_mnemonic_widget (GTK_LABEL (found)) : found;
}

static void
a_table_of_ones_own_is_used_and_remembered (void **state)
{
  g_autofree char *effects = NULL;

  open_battle (legio_test_draw (empty_table (), "woods", "M9, W2"));
  gtk_menu_button_popup (legio_drive_find_type (
      legio_drive_find_type (NULL, LEGIO_TYPE_TABLE_BUTTON), GTK_TYPE_MENU_BUTTON));
  gtk_editable_set_text (find_field ("Width × depth"), "6x4");
  assert_false (gtk_widget_is_sensitive (legio_drive_find (NULL, "Use This Table")));

  gtk_editable_set_text (find_field ("Width × depth"), "120 x 90 cm");
  assert_shown ("120 × 90 cm holds 16 × 12 cells of 7.5 cm. Terrain that you did not place is "
                "rolled again.");
  gtk_editable_set_text (find_field ("One cell"), "6");
  gtk_check_button_set_active (
      find_control ("The table is marked with a grid", GTK_TYPE_CHECK_BUTTON), FALSE);
  legio_drive_press (NULL, "Use This Table");
  assert_shown ("The battle was laid out on 24 × 16 cells, and now has 20 × 15. What was drawn "
                "keeps its cells, counted from the top left.\n"
                "Cells of 5 cm would fit it to this table.\n"
                "Woods at W2 is gone: it does not fit the new table.\n\n"
                "Undo brings the battle back as it was.");
  legio_drive_press (NULL, "Close");
  assert_int_equal (battle ()->grid.columns, 20);
  assert_string_equal (ground_at ("M9"), "woods");
  /* The rules' move of 2 in woods. */
  effects = legio_battle_describe_cell (battle (), cell ("M9"));
  assert_contains (effects, "Move 12 cm");

  legio_drive_action ("win.new-battle", NULL);
  g_settings_reset (legio_settings (), "table");
  assert_int_equal (battle ()->grid.rows, 15);
  assert_shown ("120 × 90 cm, no grid, 6 cm to a cell");
  choose ("Terrain type", "Empty");
  assert_int_equal (battle ()->pieces->len, 0);
  /* The cursor is on K8, whose middle is 10.5 and 7.5 cells from the corner. */
  assert_shown ("63 cm from the west edge, 45 cm from the north");
}

static void
with_no_grid_a_note_gives_lengths (void **state)
{
  GtkLabel *effects;

  open_battle (legio_test_draw (empty_table (), "road", "L9, M9"));
  gtk_menu_button_popup (legio_drive_find_type (
      legio_drive_find_type (NULL, LEGIO_TYPE_TABLE_BUTTON), GTK_TYPE_MENU_BUTTON));
  gtk_check_button_set_active (
      find_control ("The table is marked with a grid", GTK_TYPE_CHECK_BUTTON), FALSE);
  gtk_check_button_set_active (find_control ("Use it for new battles too", GTK_TYPE_CHECK_BUTTON),
                               FALSE);
  legio_drive_press (NULL, "Use This Table");
  legio_drive_settle ();
  point_at ("M9");
  assert_shown ("M9 · Road");
  effects = GTK_LABEL (gtk_widget_get_template_child (
      legio_drive_find_type (NULL, LEGIO_TYPE_MAP_VIEW), LEGIO_TYPE_MAP_VIEW, "effects"));
  assert_contains (gtk_label_get_text (effects), "gains 1 (3 in), or 2 (6 in) for chariots");
}

static void
a_stroke_of_the_mouse_is_one_step (void **state)
{
  open_battle (empty_table ());
  legio_drive_press (NULL, "Draw");
  choose ("Terrain to draw", "Road");
  drag ("A5", "X5");
  await_ground ("X5", "road");
  assert_int_equal (((LegioPiece *) battle ()->pieces->pdata[0])->n_cells, 24);

  legio_drive_press (NULL, "Erase");
  drag ("F4", "F6");
  await_ground ("F5", "open");
  assert_int_equal (battle ()->pieces->len, 2);
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (ground_at ("F5"), "road");
  undo_the_only_step ();
  assert_int_equal (battle ()->pieces->len, 0);
}

static void
a_tab_can_close_in_the_middle_of_a_stroke (void **state)
{
  open_battle (empty_table ());
  legio_drive_press (NULL, "Draw");
  legio_drive_settle ();
  point_at ("A5");
  legio_drive_button (TRUE);
  point_at ("C5");
  assert_shown ("C5 · Open ground");
  legio_window_close_page (legio_drive_window ());
  assert_shown ("Roll a Battle");
  legio_drive_button (FALSE);
  legio_drive_settle ();
  assert_int_equal (legio_workspace_get_open_documents (legio_drive_workspace ())->len, 0);
}

static void
the_keyboard_draws_and_erases (void **state)
{
  open_battle (empty_table ());
  press_keys ("2");
  choose ("Terrain to draw", "Woods");
  press_keys ("space Right Down space");
  await_ground ("N10", "woods");
  assert_string_equal (ground_at ("M9"), "woods");
  assert_string_equal (ground_at ("M10"), "open");

  press_keys ("space Down Escape 3 Up space space");
  await_ground ("N10", "open");
  assert_string_equal (ground_at ("N11"), "open");
  assert_string_equal (ground_at ("N9"), "woods");
}

static void
zones_are_painted_and_never_overlap (void **state)
{
  g_autofree char *zone = NULL;

  open_battle (empty_table ());
  legio_drive_press (NULL, "Scenario");
  legio_drive_press (NULL, "Paint");
  drag ("A12", "X13");
  assert_shown ("North deploys in A1:X3.\nSouth deploys in A12:X16.");
  drag ("C3", "C4");
  assert_shown ("C3 would be in both deployment zones. Take it out of one of them.");

  choose ("Zone to paint", "No Zone");
  drag ("A1", "D16");
  assert_shown ("North deploys in E1:X3.\nSouth deploys in E12:X16.");
  zone = legio_cells_describe (battle ()->scenario.zones[LEGIO_SIDE_NORTH]);
  assert_string_equal (zone, "E1:X3");
  legio_drive_press (NULL, "Usual Rows");
  assert_true (legio_scenario_is_empty (&battle ()->scenario));
}

static void
typing_is_one_step_and_the_title_names_the_tab (void **state)
{
  g_autofree char *too_long = g_strnfill (LEGIO_MAX_TITLE + 1, 'x');
  GtkWidget *title;

  open_battle (empty_table ());
  legio_drive_press (NULL, "Scenario");
  title = legio_drive_find_type (NULL, GTK_TYPE_ENTRY);
  gtk_widget_grab_focus (title);
  legio_drive_type ("a <b> ford");
  legio_drive_await (g_str_equal (
      legio_page_get_title (legio_window_get_page (legio_drive_window ())), "a <b> ford"));
  undo_the_only_step ();
  assert_string_equal (gtk_editable_get_text (GTK_EDITABLE (title)), "");

  gtk_widget_grab_focus (legio_drive_find_type (NULL, GTK_TYPE_TEXT_VIEW));
  legio_drive_type ("hold it");
  legio_drive_await (g_strcmp0 (battle ()->scenario.briefing, "hold it") == 0);
  gtk_editable_set_text (GTK_EDITABLE (title), too_long);
  assert_shown ("That text has 201 characters, and there is room for 200. Shorten it.");
  undo_the_only_step ();
  assert_string_equal (gtk_editable_get_text (GTK_EDITABLE (title)), too_long);
}

static void
a_built_in_scenario_starts_a_game_on_its_own_terms (void **state)
{
  g_autofree char *own = NULL;
  g_autofree char *secret = NULL;
  GtkWidget *dialog;

  gtk_menu_button_popup (find_control ("Scenarios", GTK_TYPE_MENU_BUTTON));
  assert_shown ("Written for Legio by a Language Model");
  legio_drive_press (NULL, "Hold the Ridge");
  gtk_spin_button_set_value (find_field ("Last turn"), 7);
  gtk_spin_button_set_value (find_field ("Break point, in per cent"), 35);
  assert_int_equal (battle ()->scenario.break_point, 35);
  assert_true (gtk_widget_is_sensitive (legio_drive_find (NULL, "Print Pack…")));
  own = g_strdup (battle ()->scenario.private_briefings[LEGIO_SIDE_SOUTH]);
  secret = g_strdup (battle ()->scenario.private_briefings[LEGIO_SIDE_NORTH]);

  legio_drive_action ("win.new-game", NULL);
  dialog = legio_drive_find_type (NULL, g_type_from_name ("LegioNewGameWindow"));
  assert_int_equal (
      gtk_spin_button_get_value_as_int (legio_drive_find_type (dialog, GTK_TYPE_SPIN_BUTTON)), 7);
  gtk_widget_activate (gtk_window_get_default_widget (GTK_WINDOW (dialog)));
  assert_shown (own);
  assert_null (legio_drive_look (NULL, secret));
  assert_string_equal (legio_page_get_title (legio_window_get_page (legio_drive_window ())),
                       "Hold the Ridge");

  legio_game_model_give (legio_drive_selection ()->model,
                         (LegioOrder){ LEGIO_ORDER_ASK_ME, .yes = FALSE });
  legio_drive_restart ();
  assert_shown (own);
  assert_null (legio_drive_look (NULL, secret));
}

static void
a_real_table_ends_as_the_scenario_says (void **state)
{
  const LegioTabletop *tabletop;

  legio_workspace_set_rules (legio_drive_workspace (), "simple-2d6");
  legio_drive_action ("win.new-scenario", "river-crossing");
  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  gtk_spin_button_set_value (find_field ("Last turn"), 7);
  gtk_spin_button_set_value (find_field ("Break point, in per cent"), 35);
  legio_drive_action ("win.new-tabletop", NULL);
  legio_drive_press (NULL, "Start the Game");

  tabletop = legio_open_document_get_current (legio_drive_open_document ())->data;
  assert_int_equal (tabletop->ledger->options.turn_limit, 7);
  assert_int_equal (tabletop->ledger->options.break_point, 35);
  assert_false (g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "undo"));
}

static void
a_box_of_counters_moves_together_or_not_at_all (void **state)
{
  open_line ();
  drag ("L8", "N10");
  drag ("M9", "C6");
  legio_drive_await (has_counter ("C6"));
  assert_true (has_counter ("D6") && has_counter ("O9") && !has_counter ("N9"));

  drag ("D6", "O9");
  assert_shown ("Another unit stands in O9. Choose another cell.");
  assert_true (has_counter ("C6") && !has_counter ("N9"));
  undo_the_only_step ();
}

static void
the_keyboard_selects_turns_and_wheels (void **state)
{
  open_line ();
  press_keys ("shift+Right Right shift+space e");
  legio_drive_await (g_str_equal (facing_at ("O9"), "NE"));
  assert_string_equal (facing_at ("M9"), "NE");

  /* The line swings about its middle counter. */
  press_keys ("q shift+e");
  legio_drive_await (has_counter ("N8"));
  assert_string_equal (facing_at ("N10"), "E");

  choose ("Terrain type", "Desert");
  assert_string_equal (facing_at ("N8"), "E");
  legio_drive_press (NULL, "Line Up Afresh");
  assert_false (has_counter ("N8"));
}

static void
delete_spares_the_ground_under_a_selected_counter (void **state)
{
  open_line ();
  press_keys ("2");
  choose ("Terrain to draw", "Road");
  press_keys ("space Right space");
  await_ground ("N9", "road");
  press_keys ("1 shift+space Delete e");
  legio_drive_await (g_str_equal (facing_at ("N9"), "NE"));
  assert_string_equal (ground_at ("N9"), "road");
  press_keys ("Escape Delete");
  await_ground ("N9", "open");
}

static void
counters_out_of_place_are_told_of (void **state)
{
  open_line ();
  press_keys ("4");
  drag ("A9", "M9");
  assert_shown ("2 counters are outside the deployment zone.");

  press_keys ("2");
  choose ("Terrain to draw", "Lake");
  drag ("M8", "M9");
  assert_shown ("1 counter was moved off ground that it cannot enter");
}

static guint
count_north (void)
{
  return battle ()->deployments[LEGIO_SIDE_NORTH].counters->len;
}

static void
pick_north (LegioOpenDocument *roster)
{
  assert_true (gtk_widget_activate_action (legio_drive_find (NULL, "Add an Army"),
                                           "picker.document", "s",
                                           legio_open_document_get_id (roster)));
}

static void
an_unsaved_tab_is_followed (void **state)
{
  g_autofree char *linked = NULL;
  g_autofree char *path = g_canonicalize_filename ("zenobia.xml", NULL);
  LegioOpenDocument *roster;
  LegioPage *roster_page;
  LegioPage *page;

  legio_drive_action ("win.new-roster", "palmyra");
  roster = legio_drive_open_document ();
  roster_page = legio_window_get_page (legio_drive_window ());
  open_battle (empty_table ());
  page = legio_window_get_page (legio_drive_window ());
  pick_north (roster);
  assert_null (legio_drive_look (NULL, "Take the New Roster"));

  legio_present_page (roster_page);
  legio_open_document_set_name (roster, "Zenobia");
  legio_present_page (page);
  legio_drive_press (NULL, "Take the New Roster");
  assert_string_equal (battle ()->deployments[LEGIO_SIDE_NORTH].roster->name, "Zenobia");
  assert_not_shown ("Take the New Roster");
  legio_drive_action ("win.undo", NULL);
  assert_shown ("Take the New Roster");

  legio_present_page (roster_page);
  assert_true (legio_open_document_save (roster, path, NULL, NULL));
  legio_present_page (page);
  legio_drive_await (battle ()->deployments[LEGIO_SIDE_NORTH].source != NULL);
  linked = legio_battle_find_source (battle (), LEGIO_SIDE_NORTH);
  assert_string_equal (linked, path);
  assert_shown ("Take the New Roster");
}

static void
a_changed_file_is_taken_in_a_click (void **state)
{
  g_autoptr (LegioRoster) few = legio_test_small_roster (LEGIO_DEFAULT_RULES, "LI*J", "MI*B");
  g_autoptr (LegioRoster) other = legio_test_small_roster (LEGIO_DEFAULT_RULES, "LI*J", "LI*B");
  LegioPage *roster_page;
  LegioOpenDocument *roster;
  LegioPage *page;
  guint n_counters;

  legio_test_save_roster (few, "few.xml");
  legio_drive_open ("few.xml");
  roster = legio_drive_open_document ();
  roster_page = legio_window_get_page (legio_drive_window ());
  open_battle (empty_table ());
  page = legio_window_get_page (legio_drive_window ());
  pick_north (roster);
  n_counters = count_north ();
  legio_present_page (roster_page);
  legio_window_close_page (legio_drive_window ());

  legio_drive_action ("win.new-tab", NULL);
  legio_test_save_roster (other, "few.xml");
  legio_present_page (page);
  legio_drive_press (NULL, "Take the New Roster");
  assert_not_shown ("Take the New Roster");
  assert_int_equal (count_north (), n_counters);
  LEGIO_FOREACH (const LegioRow, row, battle ()->deployments[LEGIO_SIDE_NORTH].roster->rows)
    assert_string_not_equal (row->unit->type_id, "MI");
}

static void
moving_to_other_rules_says_what_is_lost (void **state)
{
  open_line ();
  gtk_menu_button_popup (find_control ("Legio Quaternarius", GTK_TYPE_MENU_BUTTON));
  legio_drive_press (NULL,
                     legio_catalog_resolve_rules (legio_drive_catalog (), "simple-2d6")->name);
  assert_shown ("Not Everything Could Be Kept");
  assert_string_equal (battle ()->rules->id, "simple-2d6");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Undo");
  legio_drive_await (!legio_open_document_can_undo (legio_drive_open_document ()));
  assert_true (has_counter ("M9"));
}

static void
a_new_game_warns_of_counters_outside_their_zone (void **state)
{
  g_autoptr (LegioBattle) usual = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 3);
  g_autoptr (GArray) cells = legio_test_cells (usual, "A13:X16");
  LegioBattle *zoned = legio_battle_set_zones (usual, cells, NULL, NULL);
  LegioCounter *stray = legio_deployment_counter (&zoned->deployments[LEGIO_SIDE_SOUTH], 0);

  do
    stray->cell = (LegioCell){ (stray->cell.column + 1) % 24, 8 };
  while (!legio_battle_check_counter (zoned, LEGIO_SIDE_SOUTH, 0, stray->cell, NULL));
  open_battle (zoned);
  legio_drive_press (NULL, "Play…");
  assert_shown ("South: 1 counter is outside the deployment zone.");
  gtk_window_close (legio_drive_find_type (NULL, LEGIO_TYPE_NEW_GAME_WINDOW));
}

static void
the_size_form_says_that_hexes_overhang (void **state)
{
  open_battle (legio_test_battle ("empty", LEGIO_GRID_HEX, 1));
  gtk_menu_button_popup (legio_drive_find_type (
      legio_drive_find_type (NULL, LEGIO_TYPE_TABLE_BUTTON), GTK_TYPE_MENU_BUTTON));
  gtk_editable_set_text (find_field ("Width × depth"), "150 x 100 cm");
  gtk_editable_set_text (find_field ("One cell"), "6");
  assert_shown ("150 × 100 cm holds 25 × 19 cells of 6 cm. Every other row of hexes overhangs the "
                "east edge by 3 cm. Terrain that you did not place is rolled again.");
  gtk_editable_set_text (find_field ("Width × depth"), "153 x 100 cm");
  assert_shown ("153 × 100 cm holds 25 × 19 cells of 6 cm. Terrain that you did not place is "
                "rolled again.");
}

static void
play_is_not_offered_under_rules_with_no_game (void **state)
{
  legio_workspace_set_rules (legio_drive_workspace (), "irregular-ancients");
  legio_drive_action ("win.new-battle", NULL);
  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  assert_shown ("Print Pack…");
  assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "new-game"));
  assert_not_shown ("Play…");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_table_of_ones_own_is_used_and_remembered),
    cmocka_unit_test (with_no_grid_a_note_gives_lengths),
    cmocka_unit_test (a_stroke_of_the_mouse_is_one_step),
    cmocka_unit_test (a_tab_can_close_in_the_middle_of_a_stroke),
    cmocka_unit_test (the_keyboard_draws_and_erases),
    cmocka_unit_test (zones_are_painted_and_never_overlap),
    cmocka_unit_test (typing_is_one_step_and_the_title_names_the_tab),
    cmocka_unit_test (a_built_in_scenario_starts_a_game_on_its_own_terms),
    cmocka_unit_test (a_real_table_ends_as_the_scenario_says),
    cmocka_unit_test (a_box_of_counters_moves_together_or_not_at_all),
    cmocka_unit_test (the_keyboard_selects_turns_and_wheels),
    cmocka_unit_test (delete_spares_the_ground_under_a_selected_counter),
    cmocka_unit_test (counters_out_of_place_are_told_of),
    cmocka_unit_test (an_unsaved_tab_is_followed),
    cmocka_unit_test (a_changed_file_is_taken_in_a_click),
    cmocka_unit_test (moving_to_other_rules_says_what_is_lost),
    cmocka_unit_test (a_new_game_warns_of_counters_outside_their_zone),
    cmocka_unit_test (the_size_form_says_that_hexes_overhang),
    cmocka_unit_test (play_is_not_offered_under_rules_with_no_game),
  };

  return legio_test_app_run (tests);
}
