/* SPDX-License-Identifier: MIT */

#include "app/game/board/board-canvas.h"
#include "app/game/panes/orders-pane.h"
#include "core/game/advice/timeline.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/battles.h"

/* Heavy foot, with formed light foot two cells ahead of them. */
#define EASY_PREY "H10 HI*SS,Sh; X16 HI*PK", "H8 LI*SS; A1 HI*PK"

enum { S1 = 0, N1 = 4 };

static const LegioSeating against_hold = { { "", "hold" } };

static LegioGameModel *
model (void)
{
  return legio_drive_selection ()->model;
}

static guint
count_shown (void)
{
  return legio_game_model_get_shown (model ())->n_plies;
}

static void
choose_in (const char *title, const char *choice)
{
  AdwComboRow *row =
      ADW_COMBO_ROW (gtk_widget_get_ancestor (legio_drive_find (NULL, title), ADW_TYPE_COMBO_ROW));
  GtkStringList *choices = GTK_STRING_LIST (adw_combo_row_get_model (row));
  guint index = 0;

  while (g_strcmp0 (gtk_string_list_get_string (choices, index), choice) != 0)
    assert_true (++index < g_list_model_get_n_items (G_LIST_MODEL (choices)));
  adw_combo_row_set_selected (row, index);
}

static void
open_new_game_window (void)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_HEX, 3);
  g_autofree char *xml = legio_test_battle_to_text (battle);

  legio_test_write ("a.battle.xml", xml);
  legio_drive_open ("a.battle.xml");
  legio_drive_press (NULL, "Play…");
}

static void
the_computer_takes_the_other_side_in_the_chosen_style (void **state)
{
  open_new_game_window ();
  choose_in ("Its Style", "Bold");
  legio_drive_press (NULL, "Start");
  assert_shown ("End Deployment");
  assert_string_equal (legio_drive_game ()->seating.players[LEGIO_SIDE_SOUTH], "");
  assert_string_equal (legio_drive_game ()->seating.players[LEGIO_SIDE_NORTH], "bold");
}

static void
each_watched_side_has_its_style_and_the_game_plays_by_itself (void **state)
{
  open_new_game_window ();
  choose_in ("Opponent", "None, just watch");
  choose_in ("Style for Early Republican Rome", "Cautious");
  choose_in ("Style for Later Carthage", "Easier: Rush");
  legio_drive_press (NULL, "Start");
  assert_shown ("Pause");
  assert_string_equal (legio_drive_game ()->seating.players[LEGIO_SIDE_SOUTH], "cautious");
  assert_string_equal (legio_drive_game ()->seating.players[LEGIO_SIDE_NORTH], "rush");
  legio_drive_await (count_shown () > 0);
  assert_null (legio_drive_look (NULL, "Result"));
  assert_null (legio_drive_look (NULL, "Hint"));
}

static void
open_watched_game (void)
{
  legio_drive_open_standard_game (&(LegioSeating){ { "rush", "rush" } });
  assert_shown ("Pause");
}

static void
a_step_pauses_and_goes_one_phase_on (void **state)
{
  g_autoptr (GArray) stops = NULL;

  open_watched_game ();
  stops = legio_game_list_stops (legio_drive_game ());
  legio_drive_press (NULL, "Pause");
  assert_shown ("Play");
  assert_shown ("• Tick: has moved");
  assert_not_shown ("• Tinted cells: where the chosen unit can go");

  gtk_range_set_value (legio_drive_find_type (NULL, GTK_TYPE_SCALE), 2);
  legio_drive_press (NULL, "Next Phase");
  assert_int_equal (count_shown (), g_array_index (stops, guint, 3));
  legio_drive_press (NULL, "Previous Phase");
  assert_int_equal (count_shown (), g_array_index (stops, guint, 2));

  legio_drive_press (NULL, "Play");
  assert_shown ("Pause");
  legio_drive_press (NULL, "Next Phase");
  assert_shown ("Play");
}

/* Both armies have engines, which shoot before the first move. */
static void
a_replay_names_the_phase_that_it_has_shown (void **state)
{
  open_watched_game ();
  legio_drive_press (NULL, "Pause");
  legio_game_model_replay (model (), 0);
  while (legio_game_model_get_shown (model ())->position->awaiting != LEGIO_AWAIT_MOVES)
    legio_drive_press (NULL, "Next Phase");
  assert_shown ("Turn 1 of 12 · Both sides shoot");
}

static void
a_saved_game_is_whole_and_plays_from_its_start (void **state)
{
  guint n_plies;

  open_watched_game ();
  legio_drive_press (NULL, "Pause");
  n_plies = legio_drive_game ()->n_plies;
  legio_drive_action ("win.save-as", NULL);
  legio_drive_choose_save_path ("b.game.xml");
  legio_drive_await (g_file_test ("b.game.xml", G_FILE_TEST_EXISTS));
  assert_true (count_shown () < n_plies);
  legio_drive_action ("win.close-tab", NULL);

  legio_drive_open ("b.game.xml");
  assert_shown ("Result");
  assert_int_equal (count_shown (), n_plies);
  legio_drive_action ("game.play-or-pause", NULL);
  assert_shown ("Pause");
  assert_true (count_shown () < n_plies);

  legio_drive_press (NULL, "Skip to the End");
  assert_int_equal (count_shown (), n_plies);
  assert_shown ("Watch Again");
  assert_shown ("Battle Report");
}

static void
closing_the_tab_ends_the_watching (void **state)
{
  gpointer watched;

  open_watched_game ();
  watched = model ();
  g_object_add_weak_pointer (watched, &watched);
  legio_drive_action ("win.close-tab", NULL);
  legio_drive_await (g_atomic_pointer_get (&watched) == NULL);
}

static void
click (const char *name)
{
  LegioBoardCanvas *canvas = legio_drive_find_type (NULL, LEGIO_TYPE_BOARD_CANVAS);
  const int cell = legio_board_parse_cell (&legio_drive_game ()->setup->board, name);

  legio_drive_point (GTK_WIDGET (canvas), legio_board_canvas_locate (canvas, cell));
  legio_drive_button (TRUE);
  legio_drive_button (FALSE);
  legio_drive_settle ();
}

static void
ask_about_easy_prey (void)
{
  legio_drive_open_scene (EASY_PREY, &against_hold);
  legio_drive_to_moves ();
  legio_drive_settle ();
  click ("H10");
  legio_drive_key ("h");
  assert_shown ("Do It");
}

static void
a_hinted_attack_is_shown_and_then_made (void **state)
{
  const LegioSelection *selection;

  ask_about_easy_prey ();
  selection = legio_drive_selection ();
  assert_int_equal (selection->attack->target, N1);
  assert_non_null (strstr (selection->hint->sentence, "N1"));
  assert_false (legio_drive_game ()->position->bodies[S1].attacking);

  legio_drive_press (NULL, "Do It");
  assert_true (legio_drive_game ()->position->bodies[S1].attacking);
  assert_not_shown ("Do It");
}

static void
a_click_follows_a_hint_or_puts_it_away (void **state)
{
  guint n_plies;

  ask_about_easy_prey ();
  n_plies = legio_drive_game ()->n_plies;
  click ("H11");
  assert_not_shown ("Do It");
  assert_int_equal (legio_drive_game ()->n_plies, n_plies);
  assert_int_equal (legio_selection_get_body (legio_drive_selection ()), S1);

  legio_drive_press (NULL, "Hint");
  click ("H8");
  legio_drive_await (legio_drive_game ()->position->bodies[S1].attacking);
}

/* Each hint that is followed must bring the end of its phase nearer. */
static void
hints_alone_play_a_turn (void **state)
{
  guint n_followed = 0;

  legio_drive_open_scene ("H14 HI*SS,Sh; I14 LI*B; H15 General; C14 MC*J",
                          "H8 MI*SS; K8 LI*B; X1 HI*PK", NULL);
  for (guint i = 0; legio_drive_game ()->position->turn < 2; i++)
    {
      const guint n_plies = legio_drive_game ()->n_plies;
      const LegioHint *hint;

      assert_true (i < 100);
      legio_drive_action ("game.hint", NULL);
      hint = legio_drive_selection ()->hint;
      n_followed += hint->has_order;
      legio_drive_action (hint->has_order ? "game.take-hint" : "game.answer", NULL);
      assert_true (legio_drive_game ()->n_plies > n_plies);
    }
  assert_true (n_followed > 2);
}

/* Light foot that have attacked cannot open, for a reason that their condition gives too. */
static void
a_unit_s_pane_gives_a_reason_once (void **state)
{
  const char *reason = legio_refusal_describe (LEGIO_REFUSED_HALTED);

  legio_drive_open_scene ("H10 LHI*SS,Sh; X16 HI*PK", "H8 HI*SS; A1 HI*PK", &against_hold);
  legio_drive_to_moves ();
  legio_drive_settle ();
  click ("H10");
  click ("H8");
  legio_drive_await (legio_drive_game ()->position->bodies[S1].attacking);
  legio_selection_choose (legio_drive_selection (), &(int){ S1 }, 1);
  assert_shown ("Open Skirmish Order");
  assert_shown (reason);
  assert_null (legio_drive_look (legio_drive_find_type (NULL, LEGIO_TYPE_ORDERS_PANE), reason));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_computer_takes_the_other_side_in_the_chosen_style),
    cmocka_unit_test (each_watched_side_has_its_style_and_the_game_plays_by_itself),
    cmocka_unit_test (a_step_pauses_and_goes_one_phase_on),
    cmocka_unit_test (a_replay_names_the_phase_that_it_has_shown),
    cmocka_unit_test (a_saved_game_is_whole_and_plays_from_its_start),
    cmocka_unit_test (closing_the_tab_ends_the_watching),
    cmocka_unit_test (a_hinted_attack_is_shown_and_then_made),
    cmocka_unit_test (a_click_follows_a_hint_or_puts_it_away),
    cmocka_unit_test (hints_alone_play_a_turn),
    cmocka_unit_test (a_unit_s_pane_gives_a_reason_once),
  };

  return legio_test_app_run (tests);
}
