/* SPDX-License-Identifier: MIT */

#include "app/documents/draft.h"
#include "app/game/board/board-canvas.h"
#include "app/game/panes/story-pane.h"
#include "app/widgets/children.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/battles.h"

#define SKIRMISH "H10 MI*SS,Sh; I10 MI*SS,Sh; D10 LI*J; H11 General", "H7 MI*SS,Sh; X1 HI*PK"

enum { S1 = 0, S2 = 2, S3A = 4, S3B, GENERAL, N1 = 8 };

static const LegioSeating against_hold = { { "", "hold" } };

static const LegioPosition *
position (void)
{
  return legio_drive_game ()->position;
}

static LegioBoardCanvas *
canvas (void)
{
  return legio_drive_find_type (NULL, LEGIO_TYPE_BOARD_CANVAS);
}

static int
cell_named (const char *name)
{
  return legio_board_parse_cell (&position ()->setup->board, name);
}

/* Whether a label on the screen has the words somewhere in it. */
static gboolean
mentions (gpointer within, const char *words)
{
  g_autoptr (GPtrArray) widgets = g_ptr_array_new ();

  g_ptr_array_add (widgets, within);
  for (guint i = 0; i < widgets->len; i++)
    {
      if (GTK_IS_LABEL (widgets->pdata[i]) &&
          strstr (gtk_label_get_text (widgets->pdata[i]), words) != NULL)
        return TRUE;
      LEGIO_FOREACH_CHILD (child, widgets->pdata[i])
        if (gtk_widget_get_mapped (child))
          g_ptr_array_add (widgets, child);
    }
  return FALSE;
}

#define assert_mentioned(words) legio_drive_await (mentions (legio_drive_window (), words))
#define await_cell(body, name)                                                                     \
  legio_drive_await (position ()->bodies[body].cell == cell_named (name))

static void
open_skirmish (void)
{
  legio_drive_open_scene (SKIRMISH, &against_hold);
  legio_drive_to_moves ();
  legio_drive_settle ();
}

static void
point_at (const char *name)
{
  legio_drive_point (GTK_WIDGET (canvas ()),
                     legio_board_canvas_locate (canvas (), cell_named (name)));
}

static void
drag (const char *from, const char *to)
{
  point_at (from);
  legio_drive_button (TRUE);
  point_at (to);
  legio_drive_button (FALSE);
  legio_drive_settle ();
}

static void
click (const char *name)
{
  drag (name, name);
}

static void
press (const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key != NULL; key++)
    legio_drive_key (*key);
  legio_drive_settle ();
}

static void
play_on_a_battle_starts_a_game (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_HEX, 3);
  g_autofree char *xml = legio_test_battle_to_text (battle);

  legio_drive_action ("win.new-battle", NULL);
  legio_drive_press (NULL, "Play…");
  assert_shown ("First press “Add an Army” for each side");

  legio_test_write ("a.battle.xml", xml);
  legio_drive_open ("a.battle.xml");
  assert_shown ("29 units · 281 points");
  legio_drive_press (NULL, "Play…");
  adw_combo_row_set_selected (ADW_COMBO_ROW (gtk_widget_get_ancestor (
                                  legio_drive_find (NULL, "You Command"), ADW_TYPE_COMBO_ROW)),
                              LEGIO_SIDE_NORTH);
  legio_drive_press (NULL, "Start");
  assert_shown ("Deploy your army");
  assert_string_equal (legio_drive_game ()->seating.players[LEGIO_SIDE_SOUTH], "computer");
  assert_true (position ()->wants_asking[LEGIO_SIDE_NORTH]);
}

static void
a_unit_goes_where_it_is_clicked_and_faces_the_drag (void **state)
{
  open_skirmish ();
  click ("I10");
  point_at ("I2");
  assert_mentioned ("That takes more than is left of its move");
  drag ("I9", "K9");
  await_cell (S2, "I9");
  assert_string_equal (
      legio_board_facing_name (&position ()->setup->board, position ()->bodies[S2].facing), "E");

  /* Turning back revises the move: a step and one point, where it was a step and two. */
  point_at ("I9");
  press ("q");
  legio_drive_await (position ()->bodies[S2].march.spent == 150);
  legio_drive_action ("win.undo", NULL);
  await_cell (S2, "I10");
}

static void
a_line_moves_as_one_step_with_its_general (void **state)
{
  open_skirmish ();
  click ("H11");
  click ("H10");
  await_cell (GENERAL, "H10");
  drag ("G11", "J10");
  click ("I9");
  await_cell (S1, "H9");
  await_cell (S2, "I9");
  await_cell (GENERAL, "H9");

  legio_drive_action ("win.undo", NULL);
  await_cell (S1, "H10");
  await_cell (S2, "I10");
  await_cell (GENERAL, "H10");
}

static void
turning_afterwards_never_takes_a_move_or_an_attack_back (void **state)
{
  guint n_plies;

  open_skirmish ();
  click ("D10");
  click ("D6");
  await_cell (S3A, "D6");
  n_plies = legio_drive_game ()->n_plies;
  press ("e");
  assert_int_equal (legio_drive_game ()->n_plies, n_plies);
  await_cell (S3A, "D6");

  /* Facing NW it would attack, so it turns on to the west. */
  click ("I10");
  click ("I8");
  press ("q");
  legio_drive_await (position ()->bodies[S2].march.spent == 300);
  assert_false (position ()->bodies[S2].attacking);

  click ("H10");
  click ("H7");
  press ("e");
  assert_int_equal (legio_drive_game ()->n_plies, n_plies + 2);
  assert_true (position ()->bodies[S1].attacking);
}

static void
a_dragged_line_turns_where_it_was_dropped (void **state)
{
  open_skirmish ();
  drag ("G10", "J10");
  drag ("I10", "H9");
  await_cell (S1, "G9");
  press ("e");
  legio_drive_await (position ()->bodies[S1].march.spent == 200);
  await_cell (S1, "G9");
  await_cell (S2, "H9");
}

static void
a_refused_facing_and_a_cancelled_drag_leave_nothing_behind (void **state)
{
  g_autoptr (GListModel) controllers = NULL;

  open_skirmish ();
  click ("D10");
  drag ("D6", "F6");
  assert_int_equal (legio_drive_selection ()->facing, LEGIO_NO_FACING);

  point_at ("I10");
  legio_drive_button (TRUE);
  point_at ("I9");
  controllers = gtk_widget_observe_controllers (GTK_WIDGET (canvas ()));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      gtk_event_controller_reset (controller);
    }
  legio_drive_button (FALSE);
  legio_drive_settle ();
  await_cell (S3A, "D10");
  await_cell (S2, "I10");
}

static void
a_line_shows_the_chance_of_each_attack (void **state)
{
  open_skirmish ();
  drag ("G10", "J10");
  point_at ("H8");
  assert_mentioned ("S1 Medium Infantry at N1 Medium Infantry: ");
}

static void
await_player (void)
{
  legio_drive_await (legio_game_model_get_cue (legio_drive_selection ()->model) == LEGIO_CUE_HERE);
}

static gboolean
can_undo (void)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "undo");
}

static void
a_programs_first_orders_are_no_step_to_undo (void **state)
{
  legio_drive_open_scene (SKIRMISH, &(LegioSeating){ { "hold", "" } });
  await_player ();
  assert_false (can_undo ());
}

/* The flamethrower's shot may stop the attack, so it is taken in the flank. */
static void
open_order (int body, const char *cell)
{
  legio_game_model_give (legio_drive_selection ()->model,
                         (LegioOrder){ LEGIO_ORDER_OPEN, body, cell_named (cell) });
}

/* A stand in skirmish order that another attacks may choose whether to evade. */
static void
a_line_goes_on_after_a_question_that_is_answered_again (void **state)
{
  legio_drive_open_scene ("H10 LI*SS; X16 HI*PK", "H7 LI*SS; X1 HI*PK", NULL);
  legio_drive_to_moves ();
  for (int half = 0; half < 2 || position ()->mover != LEGIO_SIDE_SOUTH; half++)
    {
      if (half < 2 && position ()->mover == LEGIO_SIDE_SOUTH)
        open_order (S1, "I10");
      else if (half < 2)
        open_order (4, "G7");
      legio_drive_action ("game.answer", NULL);
    }
  drag ("G10", "J10");
  click ("H8");
  legio_drive_press (NULL, "Stand Fast");
  await_cell (S1 + 1, "I8");

  legio_drive_action ("win.undo", NULL);
  await_cell (S1 + 1, "I10");
  legio_drive_press (NULL, "Evade");
  await_cell (S1 + 1, "I8");
}

static void
the_story_is_cut_back_by_a_long_leap_in_a_replay (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 7);
  LegioGameModel *model;
  GtkWidget *story;

  legio_drive_open_game (battle, &(LegioSeating){ { "rush", "rush" } });
  model = legio_drive_selection ()->model;
  legio_drive_await (legio_game_model_get_cue (model) == LEGIO_CUE_OVER);
  legio_drive_press (NULL, "Skip to the End");
  story = legio_drive_find_type (NULL, LEGIO_TYPE_STORY_PANE);
  legio_drive_await (mentions (story, "rolls") && !mentions (story, "moves from"));
  legio_drive_settle ();

  legio_game_model_replay (model, 20);
  legio_drive_await (mentions (story, "moves from"));
}

/* GTK warns of a scroll to rows that have gone, and a warning fails the test. */
static void
a_story_that_was_scrolled_back_can_be_emptied (void **state)
{
  GtkWidget *story;
  GtkAdjustment *scroll;

  legio_drive_open_standard_game (&(LegioSeating){ { "rush", "rush" } });
  legio_drive_press (NULL, "Skip to the End");
  story = legio_drive_find_type (NULL, LEGIO_TYPE_STORY_PANE);
  scroll = gtk_scrollable_get_vadjustment (legio_drive_find_type (story, GTK_TYPE_LIST_VIEW));
  legio_drive_settle ();
  legio_drive_await (gtk_adjustment_get_value (scroll) > 0);

  gtk_adjustment_set_value (scroll, 0);
  legio_game_model_replay (legio_drive_selection ()->model, 0);
  legio_drive_settle ();
  assert_false (mentions (story, "rolls"));
}

static void
an_attack_shows_its_odds_and_undo_asks_past_its_dice (void **state)
{
  g_autoptr (LegioGame) fought = NULL;

  open_skirmish ();
  click ("H10");
  point_at ("H7");
  assert_mentioned ("Attack N1");
  assert_mentioned ("The chance is for these two alone");
  click ("H7");
  legio_drive_await (position ()->bodies[S1].attacking);

  legio_drive_to_moves ();
  legio_drive_press (NULL, "End Moves");
  legio_drive_await (position ()->turn == 2 &&
                     legio_game_model_get_cue (legio_drive_selection ()->model) == LEGIO_CUE_HERE);
  fought = legio_game_ref (legio_drive_game ());
  assert_shown ("What Just Happened");

  legio_drive_action ("win.undo", NULL);
  assert_int_equal (position ()->turn, 2);
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Undo");
  legio_drive_await (position ()->turn == 1);
  legio_drive_press (NULL, "End Moves");
  legio_drive_await (legio_position_equal (position (), fought->position));
}

static void
a_shot_is_changed_and_the_story_gives_its_working (void **state)
{
  GtkWidget *story;
  GtkSelectionModel *lines;

  legio_drive_open_scene ("H10 LI*B", "H7 MI*SS; J6 MI*SS; X1 MI*SS", &against_hold);
  while (position ()->awaiting != LEGIO_AWAIT_TARGETS)
    {
      legio_drive_action ("game.answer", NULL);
      await_player ();
    }
  click ("H10");
  point_at ("X1");
  assert_mentioned ("That enemy is out of range.");
  click ("J6");
  click ("H10");
  assert_shown ("Shoot at N2");
  legio_drive_press (NULL, "Take the Shots");
  assert_mentioned ("shoots at N2");

  story = legio_drive_find_type (NULL, LEGIO_TYPE_STORY_PANE);
  lines = gtk_list_view_get_model (legio_drive_find_type (story, GTK_TYPE_LIST_VIEW));
  assert_false (mentions (story, "Each stand hits on a roll of"));
  for (guint i = 0; !mentions (story, "Each stand hits on a roll of"); i++)
    {
      assert_true (i < g_list_model_get_n_items (G_LIST_MODEL (lines)));
      gtk_selection_model_select_item (lines, i, TRUE);
      legio_drive_settle ();
    }
}

static void
skirmish_order_opens_and_closes (void **state)
{
  open_skirmish ();
  click ("D10");
  legio_drive_press (NULL, "Open Skirmish Order");
  click ("E10");
  await_cell (S3B, "E10");
  click ("E10");
  legio_drive_press (NULL, "Form Up");
  await_cell (S3A, "E10");
  assert_false (legio_position_has (position (), S3B));
}

/* The main loop does not run between the order and the look at the draft. */
static void
a_game_has_a_draft_as_soon_as_an_order_is_given (void **state)
{
  g_autoptr (LegioOpenDocument) recovered = NULL;
  g_autoptr (GError) error = NULL;
  const LegioGame *game;

  open_skirmish ();
  legio_game_model_give (legio_drive_selection ()->model,
                         (LegioOrder){ LEGIO_ORDER_WILL_JOIN, S2, .yes = FALSE });
  recovered =
      legio_open_document_recover (legio_open_document_get_id (legio_drive_open_document ()),
                                   &(LegioReadOptions){ legio_drive_catalog () }, &error);
  assert_no_error (error);
  game = legio_open_document_get_current (recovered)->data;
  assert_int_equal (game->n_plies, legio_drive_game ()->n_plies);
  assert_false (game->position->bodies[S2].standing.joins);
}

static gboolean
has_draft (void)
{
  g_auto (GStrv) ids = legio_drafts_list ();

  return ids[0] != NULL;
}

static void
a_game_reopens_at_its_last_order_after_a_kill (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 7);
  g_autoptr (GSubprocess) app = NULL;

  legio_test_save_game (battle, NULL, "a.game.xml");
  app = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, LEGIO_TEST_APP, "a.game.xml", NULL);
  legio_drive_key_in ("against", "ctrl+Return");
  legio_drive_await (has_draft ());
  g_subprocess_send_signal (app, SIGKILL);
  assert_true (g_subprocess_wait (app, NULL, NULL));

  legio_drive_restart ();
  assert_shown ("Later Carthage deploys");
}

static void
by_post_the_other_side_is_locked (void **state)
{
  guint n_plies;

  legio_drive_open_scene (SKIRMISH, &(LegioSeating){ .by_post = TRUE });
  legio_drive_press (NULL, "End Deployment");
  assert_mentioned ("Send the file to the player of");
  n_plies = legio_drive_game ()->n_plies;
  drag ("X1", "W1");
  assert_int_equal (legio_drive_game ()->n_plies, n_plies);

  legio_drive_press (NULL, "Send the File…");
  legio_drive_choose_save_path ("move.game.xml");
  assert_mentioned ("Ready to send");
  legio_drive_open ("move.game.xml");
  legio_drive_press (NULL, "Play This Side");
  assert_false (can_undo ());
  drag ("X1", "W1");
  legio_drive_await (legio_drive_game ()->n_plies == n_plies + 1);
  assert_false (position ()->wants_asking[LEGIO_SIDE_NORTH]);
}

static void
the_map_zooms_about_the_pointer (void **state)
{
  graphene_point_t before;
  graphene_point_t after;
  float width;

  open_skirmish ();
  point_at ("L8");
  before = legio_board_canvas_locate (canvas (), cell_named ("L8"));
  width = legio_board_canvas_locate (canvas (), cell_named ("M8")).x - before.x;
  press ("plus plus plus");
  after = legio_board_canvas_locate (canvas (), cell_named ("L8"));
  assert_true (graphene_point_near (&before, &after, 4));
  assert_true (legio_board_canvas_locate (canvas (), cell_named ("M8")).x - after.x > 1.9 * width);
}

static void
a_whole_game_is_played_from_the_keyboard_and_replayed (void **state)
{
  LegioGameModel *model;

  legio_drive_open_scene ("H10 HI*PK,Sh; I10 HI*PK,Sh", "H4 MI*SS", &against_hold);
  model = legio_drive_selection ()->model;
  while (position ()->awaiting != LEGIO_AWAIT_NOTHING)
    {
      guint n_plies;

      if (position ()->awaiting == LEGIO_AWAIT_MOVES)
        press (position ()->turn == 1 ? "ctrl+a Up Up Up Return" : "n t Return Escape");
      n_plies = legio_drive_game ()->n_plies;
      press ("ctrl+Return");
      legio_drive_await (legio_drive_game ()->n_plies > n_plies &&
                         legio_game_model_get_cue (model) != LEGIO_CUE_PROGRAM);
    }
  assert_int_equal (position ()->ending, LEGIO_ENDING_BREAK);
  assert_mentioned ("Hits given");

  gtk_widget_grab_focus (legio_drive_find_type (NULL, GTK_TYPE_SCALE));
  press ("Home");
  legio_drive_await (legio_game_model_get_shown (model)->n_plies == 0);
  assert_int_equal (position ()->ending, LEGIO_ENDING_BREAK);
  legio_drive_await (!mentions (legio_drive_window (), "strikes"));
  press ("End");
  assert_mentioned ("Hits given");
}

static void
conceding_asks_and_then_loses (void **state)
{
  open_skirmish ();
  legio_drive_action ("game.concede", NULL);
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Concede");
  legio_drive_await (position ()->ending == LEGIO_ENDING_CONCESSION);
  assert_int_equal (position ()->winner, LEGIO_SIDE_NORTH);
}

static void
a_lone_player_is_spoken_to (void **state)
{
  open_skirmish ();
  assert_shown ("Turn 1 of 12 · Your move");
}

static void
play_again_keeps_all_but_the_dice (void **state)
{
  g_autoptr (LegioGame) played = NULL;
  const LegioGame *again;

  legio_drive_open_scene (SKIRMISH, &against_hold);
  legio_game_model_give (legio_drive_selection ()->model, (LegioOrder){ LEGIO_ORDER_CONCEDE });
  played = legio_game_ref (legio_drive_game ());
  assert_shown ("Untitled Roster (north) wins");
  legio_drive_press (NULL, "Play Again");
  assert_shown ("Deploy your army");

  again = legio_drive_game ();
  assert_int_not_equal (again->seed, played->seed);
  assert_memory_equal (&again->seating, &played->seating, sizeof again->seating);
  assert_memory_equal (&again->setup->options, &played->setup->options, sizeof (LegioGameOptions));
  await_cell (S2, "I10");
  await_cell (N1, "H7");
  assert_true (position ()->wants_asking[LEGIO_SIDE_SOUTH]);
  assert_false (can_undo ());
}

static void
undo_goes_back_past_a_reopening (void **state)
{
  g_autoptr (LegioGame) saved = NULL;
  g_autofree char *path = g_canonicalize_filename ("later.game.xml", NULL);

  open_skirmish ();
  click ("H10");
  click ("H7");
  legio_drive_await (position ()->bodies[S1].attacking);
  legio_drive_press (NULL, "End Moves");
  legio_drive_await (position ()->turn == 2);
  await_player ();
  saved = legio_game_ref (legio_drive_game ());
  assert_true (legio_open_document_save (legio_drive_open_document (), path, NULL, NULL));
  legio_window_close_page (legio_drive_window ());
  legio_drive_open (path);

  /* The melee and the computer's whole half go with the order that led to them. */
  legio_drive_action ("win.undo", NULL);
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Undo");
  assert_shown ("Turn 1 of 12 · Your move");
  assert_true (position ()->bodies[S1].attacking);
  legio_drive_action ("win.undo", NULL);
  await_cell (S1, "H10");
  assert_true (legio_open_document_is_modified (legio_drive_open_document ()));

  legio_drive_action ("win.redo", NULL);
  legio_drive_action ("win.redo", NULL);
  assert_true (legio_position_equal (position (), saved->position));
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (play_on_a_battle_starts_a_game),
    cmocka_unit_test (a_unit_goes_where_it_is_clicked_and_faces_the_drag),
    cmocka_unit_test (a_line_moves_as_one_step_with_its_general),
    cmocka_unit_test (turning_afterwards_never_takes_a_move_or_an_attack_back),
    cmocka_unit_test (a_dragged_line_turns_where_it_was_dropped),
    cmocka_unit_test (a_refused_facing_and_a_cancelled_drag_leave_nothing_behind),
    cmocka_unit_test (a_line_shows_the_chance_of_each_attack),
    cmocka_unit_test (a_programs_first_orders_are_no_step_to_undo),
    cmocka_unit_test (a_line_goes_on_after_a_question_that_is_answered_again),
    cmocka_unit_test (the_story_is_cut_back_by_a_long_leap_in_a_replay),
    cmocka_unit_test (a_story_that_was_scrolled_back_can_be_emptied),
    cmocka_unit_test (an_attack_shows_its_odds_and_undo_asks_past_its_dice),
    cmocka_unit_test (a_shot_is_changed_and_the_story_gives_its_working),
    cmocka_unit_test (skirmish_order_opens_and_closes),
    cmocka_unit_test (a_game_has_a_draft_as_soon_as_an_order_is_given),
    cmocka_unit_test (a_game_reopens_at_its_last_order_after_a_kill),
    cmocka_unit_test (by_post_the_other_side_is_locked),
    cmocka_unit_test (the_map_zooms_about_the_pointer),
    cmocka_unit_test (a_whole_game_is_played_from_the_keyboard_and_replayed),
    cmocka_unit_test (conceding_asks_and_then_loses),
    cmocka_unit_test (a_lone_player_is_spoken_to),
    cmocka_unit_test (play_again_keeps_all_but_the_dice),
    cmocka_unit_test (undo_goes_back_past_a_reopening),
  };

  return legio_test_app_run (tests);
}
