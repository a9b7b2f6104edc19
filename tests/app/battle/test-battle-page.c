/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/battle/battle-pane.h"
#include "app/battle/map-canvas.h"
#include "core/battlefield/random-terrain.h"
#include "tests/support/app/driver.h"
#include "tests/support/battles.h"
#include "tests/support/club.h"
#include "tests/support/german.h"

static const LegioBattle *
battle (void)
{
  return legio_open_document_get_battle (legio_drive_open_document ());
}

static LegioCell
first_cell (guint piece)
{
  return ((LegioPiece *) battle ()->pieces->pdata[piece])->cells[0];
}

/* The cursor starts on M9, at one end of the wood. */
static LegioMapCanvas *
open_wood (void)
{
  g_autoptr (LegioBattle) table =
      legio_test_table ("<piece kind='woods' roll='5'><cell column='12' row='8'/><cell column='13' "
                        "row='8'/></piece>");
  g_autofree char *xml = legio_test_battle_to_text (table);

  legio_test_write ("a.xml", xml);
  legio_drive_open ("a.xml");
  return legio_drive_find_type (NULL, LEGIO_TYPE_MAP_CANVAS);
}

static void
point_at (LegioMapCanvas *canvas, int column, int row)
{
  legio_drive_point (GTK_WIDGET (canvas),
                     legio_zooming_map_locate (canvas, (LegioCell){ column, row }));
}

static void
dragging_a_piece_does_not_redraw_the_landscape (void **state)
{
  LegioMapCanvas *canvas = open_wood ();
  g_autoptr (GdkTexture) landscape = NULL;

  point_at (canvas, 12, 8);
  assert_shown ("M9 · Woods");
  legio_drive_settle ();
  legio_drive_await (legio_zooming_map_get_landscape (canvas) != NULL);
  landscape = g_object_ref (legio_zooming_map_get_landscape (canvas));

  legio_drive_button (TRUE);
  for (int column = 11; column >= 3; column--)
    point_at (canvas, column, 2);
  assert_shown ("D3 · Open ground");
  assert_ptr_equal (legio_zooming_map_get_landscape (canvas), landscape);

  legio_drive_button (FALSE);
  assert_shown ("Woods, D3 · by hand");
  legio_drive_settle ();
  assert_ptr_not_equal (legio_zooming_map_get_landscape (canvas), landscape);
}

static gboolean
is_in_view (LegioMapCanvas *canvas, int column, int row)
{
  const graphene_point_t at = legio_zooming_map_locate (canvas, (LegioCell){ column, row });

  return gtk_widget_contains (GTK_WIDGET (canvas), at.x, at.y);
}

static void
a_zoomed_map_follows_the_cursor_and_is_edited_in_place (void **state)
{
  LegioMapCanvas *canvas = open_wood ();

  legio_drive_settle ();
  for (int i = 0; i < 4; i++)
    legio_drive_key ("plus");
  legio_drive_await (!is_in_view (canvas, 4, 8));

  point_at (canvas, 12, 8);
  legio_drive_button (TRUE);
  point_at (canvas, 11, 7);
  legio_drive_button (FALSE);
  assert_shown ("Woods, L8 · by hand");
  assert_false (is_in_view (canvas, 4, 8));

  for (int i = 0; i < 7; i++)
    legio_drive_key ("Left");
  assert_shown ("E8 · Open ground");
  assert_true (is_in_view (canvas, 4, 7));
  assert_false (is_in_view (canvas, 23, 7));
  legio_drive_press (NULL, "Fit the Table");
  legio_drive_await (is_in_view (canvas, 23, 7));
}

/* Nothing here runs the main loop between asking for a roll and what follows, so the roll cannot
 * have been taken by then. */
static void
a_large_table_is_rolled_in_the_background (void **state)
{
  GtkDropDown *type;

  g_settings_set (legio_settings (), "table", "(ssb)", "144x54", "3", FALSE);
  legio_drive_action ("win.new-battle", NULL);
  g_settings_reset (legio_settings (), "table");
  legio_drive_finish_jobs ();
  assert_int_equal (battle ()->grid.columns, 48);

  type = legio_drive_find_type (NULL, GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected (type, 2);
  assert_string_equal (battle ()->type->id, "open");
  legio_drive_finish_jobs ();
  assert_string_equal (battle ()->type->id, "desert");

  gtk_drop_down_set_selected (type, 0);
  legio_open_document_undo (legio_drive_open_document ());
  assert_shown ("The battle changed while its terrain was rolled. Roll again.");
  assert_true (legio_open_document_can_redo (legio_drive_open_document ()));

  gtk_drop_down_set_selected (type, 2);
  legio_window_close_page (legio_drive_window ());
  legio_drive_finish_jobs ();
  assert_int_equal (legio_workspace_get_open_documents (legio_drive_workspace ())->len, 0);
}

static void
the_keyboard_moves_turns_adds_and_removes (void **state)
{
  open_wood ();
  assert_false (gtk_widget_is_sensitive (legio_drive_find (NULL, "Remove")));
  legio_drive_key ("space");
  legio_drive_key ("Up");
  legio_drive_key ("space");
  legio_drive_await (first_cell (0).row == 7);
  legio_drive_key ("t");
  legio_drive_await (legio_battle_piece_at (battle (), (LegioCell){ 12, 8 }) != NULL);
  legio_drive_key ("Delete");
  legio_drive_await (battle ()->pieces->len == 0);

  legio_drive_key ("a");
  legio_drive_press (NULL, "Lake");
  assert_shown ("M8 · Lake");
  for (int i = 0; i < 4; i++)
    legio_drive_action ("win.undo", NULL);
  assert_shown ("Woods, M9 · rolled 5");
}

static void
a_typed_seed_is_rolled_with_the_armies_kept (void **state)
{
  const LegioRules *rules = legio_drive_rules ();
  g_autoptr (LegioBattle) expected = legio_battle_roll_table (
      rules, rules->terrain,
      &(LegioTableRoll){ rules->terrain->types->pdata[0], LEGIO_GRID_SQUARE, 42 }, NULL);

  legio_drive_press (NULL, "Roll a Battle");
  legio_drive_press (NULL, "Add an Army");
  legio_drive_press (NULL, "Palmyra");
  legio_drive_await (battle ()->deployments[LEGIO_SIDE_NORTH].counters->len == 24);

  gtk_editable_set_text (legio_drive_find_type (NULL, GTK_TYPE_ENTRY), "42");
  legio_drive_press (NULL, "Roll");
  assert_true (legio_battle_same_landscape (battle (), expected));
  assert_int_equal (battle ()->deployments[LEGIO_SIDE_NORTH].counters->len, 24);

  legio_drive_press (NULL, "Roll This Section Again");
  assert_int_equal (battle ()->sections[0].rerolls, 1);
}

static void
the_terrain_type_follows_undo_without_rolling_again (void **state)
{
  GtkDropDown *type;

  legio_drive_press (NULL, "Roll a Battle");
  type = legio_drive_find_type (NULL, GTK_TYPE_DROP_DOWN);
  gtk_drop_down_set_selected (type, 2);
  assert_string_equal (battle ()->type->id, "desert");

  legio_drive_action ("win.undo", NULL);
  assert_int_equal (gtk_drop_down_get_selected (type), 0);
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
  assert_true (legio_open_document_can_redo (legio_drive_open_document ()));
}

static void
rename_open_country (const char *name)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", "rules", NULL);
  g_autofree char *path = g_build_filename (folder, "club.xml", NULL);
  g_autofree char *country = g_strdup_printf ("<country id=\"open\" name=\"%s\"", name);

  g_mkdir_with_parents (folder, 0700);
  legio_test_write_house_rules (
      path, (const char *[]){ "<country id=\"open\" name=\"Open\"", country, NULL });
  legio_workspace_reload (legio_drive_workspace ());
}

static void
the_terrain_types_follow_house_rules (void **state)
{
  rename_open_country ("Plain");
  legio_workspace_set_rules (legio_drive_workspace (), "club");
  legio_drive_action ("win.new-battle", NULL);
  assert_non_null (legio_drive_find (legio_drive_find_type (NULL, GTK_TYPE_DROP_DOWN), "Plain"));

  rename_open_country ("Steppe");
  assert_non_null (legio_drive_find (legio_drive_find_type (NULL, GTK_TYPE_DROP_DOWN), "Steppe"));
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

static void
roll_seed_42 (GtkEditable *entry)
{
  gtk_editable_set_text (entry, "");
  gtk_editable_set_text (entry, "42");
  legio_drive_press (NULL, "Roll");
  assert_int_equal (battle ()->seed, 42);
  assert_shown ("Terrain: Open · Squares · Seed 42");
}

static void
the_seed_is_shown_only_while_it_gives_the_table (void **state)
{
  GtkEditable *entry;

  legio_drive_press (NULL, "Roll a Battle");
  entry = legio_drive_find_type (NULL, GTK_TYPE_ENTRY);
  roll_seed_42 (entry);
  roll_seed_42 (entry);

  legio_drive_press (NULL, "Roll This Section Again");
  assert_shown ("Terrain: Open · Squares · Partly rolled again");
  assert_string_equal (gtk_editable_get_text (entry), "");
  legio_drive_action ("win.undo", NULL);
  assert_string_equal (gtk_editable_get_text (entry), "42");
  legio_drive_action ("win.redo", NULL);

  roll_seed_42 (entry);
  assert_int_equal (battle ()->sections[0].rerolls, 0);
}

static void
an_unknown_type_is_named_and_cannot_be_rolled (void **state)
{
  GtkDropDown *type;

  legio_test_write (
      "a.xml", "<battle format='1' terrain='moon' seed='1' grid='square' columns='24' rows='16'>"
               "<section column='0' row='0' columns='12' rows='8' roll='3'/></battle>");
  legio_drive_open ("a.xml");
  assert_shown ("There is no longer a terrain type “moon”. The table stays as it was rolled.");
  type = legio_drive_find_type (NULL, GTK_TYPE_DROP_DOWN);
  assert_non_null (legio_drive_find (type, "moon"));

  legio_drive_press (NULL, "Roll This Section Again");
  assert_shown (
      "The rule set has no dice tables for “moon” any more. Roll a new table of another type.");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));

  gtk_drop_down_set_selected (type, 2);
  assert_shown ("Terrain: Desert · Squares · Seed 1");
  legio_drive_action ("win.undo", NULL);
  assert_non_null (legio_drive_find (type, "moon"));
  legio_drive_action ("win.redo", NULL);
  assert_int_equal (gtk_drop_down_get_selected (type), 2);
}

static void
a_battle_takes_the_rules_of_the_roster_being_shown (void **state)
{
  g_autofree char *title = NULL;
  const LegioRules *rules;

  legio_test_write ("shared.xml", CLUB_SHARED);
  legio_drive_open ("shared.xml");
  rules = legio_drive_roster ()->rules;
  title = g_strdup (legio_roster_title (legio_drive_roster ()));
  legio_drive_action ("win.new-battle", NULL);
  legio_drive_press (NULL, "Add an Army");
  legio_drive_press (legio_drive_find_type (NULL, GTK_TYPE_POPOVER), title);

  legio_drive_await (battle ()->deployments[LEGIO_SIDE_NORTH].roster != NULL);
  assert_ptr_equal (battle ()->rules, rules);
}

static void
the_roster_being_shown_is_the_south_and_is_followed (void **state)
{
  LegioPage *roster_page;

  legio_drive_action ("win.new-roster", "later-carthage");
  roster_page = legio_window_get_page (legio_drive_window ());
  legio_drive_action ("win.new-battle", NULL);
  assert_string_equal (legio_roster_title (battle ()->deployments[LEGIO_SIDE_SOUTH].roster),
                       "Later Carthage");
  assert_null (battle ()->deployments[LEGIO_SIDE_NORTH].roster);
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));

  legio_open_document_set_name (legio_page_get_open_document (roster_page), "Hannibal");
  legio_drive_action ("win.new-tab", NULL);
  legio_window_close_page (legio_drive_window ());
  assert_shown ("The roster “Later Carthage” has changed since the battle copied it.");
}

static void
an_empty_roster_is_no_army (void **state)
{
  legio_drive_action ("win.new-roster", "");
  legio_drive_action ("win.new-battle", NULL);
  assert_null (battle ()->deployments[LEGIO_SIDE_SOUTH].roster);
  assert_string_equal (legio_page_get_title (legio_window_get_page (legio_drive_window ())),
                       "Battlefield");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (dragging_a_piece_does_not_redraw_the_landscape),
    cmocka_unit_test (a_zoomed_map_follows_the_cursor_and_is_edited_in_place),
    cmocka_unit_test (a_large_table_is_rolled_in_the_background),
    cmocka_unit_test (the_keyboard_moves_turns_adds_and_removes),
    cmocka_unit_test (a_typed_seed_is_rolled_with_the_armies_kept),
    cmocka_unit_test (the_terrain_type_follows_undo_without_rolling_again),
    cmocka_unit_test (the_terrain_types_follow_house_rules),
    cmocka_unit_test (the_seed_is_shown_only_while_it_gives_the_table),
    cmocka_unit_test (an_unknown_type_is_named_and_cannot_be_rolled),
    cmocka_unit_test (a_battle_takes_the_rules_of_the_roster_being_shown),
    cmocka_unit_test (the_roster_being_shown_is_the_south_and_is_followed),
    cmocka_unit_test (an_empty_roster_is_no_army),
  };

  return legio_test_app_run (tests);
}
