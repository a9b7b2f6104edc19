/* SPDX-License-Identifier: MIT */

#include "app/game/board/board-view.h"

#include "app/game/board/board-canvas.h"
#include "app/game/commands.h"
#include "app/game/prompts.h"
#include "app/widgets/actions.h"
#include "app/widgets/descriptions.h"

#include <math.h>

/* In pixels. */
#define DRAG_THRESHOLD 12

/* A click that skips less than this, in seconds, is meant for the map too. */
#define SHORT_PLAYBACK 0.3

/* What the button that is held down does, if the pointer then moves. */
typedef enum {
  DRAG_NONE,
  DRAG_BOX,
  DRAG_CARRY,
  DRAG_FACE,
} Drag;

struct _LegioBoardView {
  LegioGamePane parent_instance;

  LegioBoardCanvas *canvas;

  graphene_point_t pointer;
  Drag drag;
  gboolean dragged;
  gboolean extending; /* Shift or Ctrl was down as the drag began */
  int pressed_cell;

  /* The move just made, which turning may still change. Both games are NULL if there is none. */
  struct {
    LegioGame *before;
    LegioGame *after;
    GArray *bodies;
    LegioGoal goal;
    guint n_short;
  } last;
};

G_DEFINE_FINAL_TYPE (LegioBoardView, legio_board_view, LEGIO_TYPE_GAME_PANE)

static void
forget_last_move (LegioBoardView *self)
{
  g_clear_pointer (&self->last.before, legio_game_unref);
  g_clear_pointer (&self->last.after, legio_game_unref);
}

static void
click (LegioBoardView *self)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  const LegioManoeuvre *manoeuvre = selection->manoeuvre;
  const gboolean is_move = selection->intent == LEGIO_INTENT_MANOEUVRE &&
                           manoeuvre->moves->len > 0 && manoeuvre->n_attacks == 0 &&
                           legio_selection_awaits (selection, LEGIO_AWAIT_MOVES);

  forget_last_move (self);
  if (is_move)
    {
      g_array_set_size (self->last.bodies, 0);
      g_array_append_vals (self->last.bodies, selection->bodies->data, selection->bodies->len);
      self->last.before = legio_game_ref (selection->game);
      self->last.goal = (LegioGoal){ selection->grip, selection->cell,
                                     g_array_index (manoeuvre->moves, LegioMove, 0).facing,
                                     selection->with_generals };
      self->last.n_short = manoeuvre->n_short;
    }
  if (!legio_command_click (selection))
    gtk_widget_error_bell (GTK_WIDGET (self));
  else if (is_move)
    self->last.after = legio_game_ref (selection->game);
}

/* The last move with the next facing that way, passing over those that would make it an attack. */
static LegioManoeuvre *
plan_turn (LegioBoardView *self, LegioGoal *goal, int points)
{
  const LegioPosition *position = self->last.before->position;

  for (;;)
    {
      g_autoptr (LegioManoeuvre) turned = NULL;

      goal->facing = legio_board_turn (&position->setup->board, goal->facing, points);
      turned = legio_manoeuvre_new (position, self->last.bodies, *goal);
      if (turned->n_attacks == 0 || goal->facing == self->last.goal.facing)
        return g_steal_pointer (&turned);
    }
}

/* Takes the last move back and makes it again, so that only its final facing is paid for. The move
 * stands as it is if the turn would shorten it. */
static gboolean
turn_last_move (LegioBoardView *self, int points)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  g_autoptr (LegioManoeuvre) turned = NULL;
  LegioGoal goal = self->last.goal;

  if (self->last.after != selection->game || goal.cell != selection->cell)
    return FALSE;

  turned = plan_turn (self, &goal, points);
  if ((turned->refusal != LEGIO_ALLOWED && turned->refusal != LEGIO_REFUSED_NO_MOVE) ||
      turned->n_attacks > 0 || turned->n_short > self->last.n_short)
    {
      gtk_widget_error_bell (GTK_WIDGET (self));
      return TRUE;
    }

  if (self->last.after != self->last.before)
    legio_game_model_undo (selection->model);
  legio_game_model_carry_out (selection->model, turned);
  legio_board_canvas_skip (self->canvas);
  legio_game_unref (self->last.after);
  self->last.after = legio_game_ref (selection->game);
  self->last.goal = goal;
  return TRUE;
}

static gboolean
turn (LegioBoardView *self, int points)
{
  return legio_command_turn (legio_game_pane_get_selection (self), points) ||
         turn_last_move (self, points);
}

static void
point_at (LegioBoardView *self, double x, double y, gboolean nearest)
{
  legio_selection_point (legio_game_pane_get_selection (self),
                         legio_board_canvas_find_cell (self->canvas, x, y, nearest));
}

/* GTK repeats the last motion after a layout, which must not take the keyboard's cursor away. */
static void
on_motion (LegioBoardView *self, double x, double y)
{
  const graphene_point_t pointer = { (float) x, (float) y };

  if (graphene_point_equal (&pointer, &self->pointer))
    return;
  self->pointer = pointer;
  if (self->drag == DRAG_NONE)
    point_at (self, x, y, FALSE);
}

static void
on_leave (LegioBoardView *self)
{
  if (self->drag == DRAG_NONE && gtk_widget_get_mapped (GTK_WIDGET (self)))
    legio_selection_point (legio_game_pane_get_selection (self), LEGIO_NO_CELL);
}

static Drag
choose_drag (const LegioSelection *selection)
{
  const gboolean moving = legio_selection_awaits (selection, LEGIO_AWAIT_MOVES);
  const int body = legio_selection_get_body (selection);

  if (moving && legio_selection_is_own (selection) && selection->hint == NULL &&
      ((selection->manoeuvre != NULL && !legio_prompt_is_refusal (selection)) ||
       (body != LEGIO_NO_BODY && selection->game->position->bodies[body].cell == selection->cell)))
    return DRAG_FACE;
  if ((moving || legio_selection_awaits (selection, LEGIO_AWAIT_DEPLOYMENT)) &&
      legio_selection_commands (selection, selection->pointed))
    return DRAG_CARRY;
  return DRAG_BOX;
}

static void
on_drag_begin (LegioBoardView *self, double x, double y, GtkEventController *gesture)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  if (legio_board_canvas_skip (self->canvas) > SHORT_PLAYBACK)
    return;

  point_at (self, x, y, FALSE);
  self->pressed_cell = legio_board_canvas_find_cell (self->canvas, x, y, TRUE);
  self->extending = (gtk_event_controller_get_current_event_state (gesture) &
                     (GDK_SHIFT_MASK | GDK_CONTROL_MASK)) != 0;
  self->drag = self->extending ? DRAG_BOX : choose_drag (legio_game_pane_get_selection (self));
  self->dragged = FALSE;
}

static void
pick_up (LegioSelection *selection, int cell)
{
  const int unit = legio_position_body_at (selection->game->position, cell);
  const int body = unit != LEGIO_NO_BODY ? unit : selection->pointed;
  const int chosen = legio_selection_get_body (selection);

  if (!legio_selection_has (selection, body) &&
      (chosen == LEGIO_NO_BODY || selection->game->position->bodies[chosen].cell != cell))
    legio_selection_choose (selection, &body, body != LEGIO_NO_BODY);
  legio_selection_set_grip (selection, cell);
}

static void
on_drag_update (LegioBoardView *self, double dx, double dy, GtkGestureDrag *gesture)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  const int n_facings = selection->game->setup->board.n_facings;
  double x;
  double y;

  if (self->drag == DRAG_NONE || (!self->dragged && hypot (dx, dy) < DRAG_THRESHOLD))
    return;

  if (!self->dragged && self->drag == DRAG_CARRY)
    pick_up (selection, self->pressed_cell);
  else if (!self->dragged && self->drag == DRAG_BOX)
    legio_selection_set_corner (selection, self->pressed_cell);
  self->dragged = TRUE;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (self->drag == DRAG_FACE)
    legio_selection_face (selection,
                          (int) (lround (atan2 (dy, dx) * n_facings / (2 * G_PI)) + n_facings) %
                              n_facings);
  else
    point_at (self, x + dx, y + dy, TRUE);
}

static void
let_go (LegioSelection *selection, Drag drag)
{
  legio_selection_set_corner (selection, LEGIO_NO_CELL);
  if (drag == DRAG_FACE)
    legio_selection_face (selection, LEGIO_NO_FACING);
  legio_selection_set_grip (selection, LEGIO_NO_CELL);
}

static void
on_drag_end (LegioBoardView *self)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  const Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_NONE)
    return;

  if (self->dragged && drag == DRAG_BOX)
    legio_selection_set_corner (selection, LEGIO_NO_CELL);
  else if (self->extending)
    legio_command_toggle (selection);
  else if (selection->grip != selection->cell || selection->grip == LEGIO_NO_CELL)
    click (self);
  let_go (selection, drag);
}

/* GTK ends a drag that it has cancelled, which must give no order. */
static void
on_drag_cancel (LegioBoardView *self)
{
  const Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag != DRAG_NONE)
    let_go (legio_game_pane_get_selection (self), drag);
}

/* A right click that goes nowhere lets the units go. */
static void
on_pan_end (LegioBoardView *self, double dx, double dy)
{
  if (hypot (dx, dy) < DRAG_THRESHOLD)
    legio_selection_clear (legio_game_pane_get_selection (self));
}

static gboolean
on_scroll (LegioBoardView *self, double dx, double dy, GtkEventController *controller)
{
  const GdkModifierType modifiers = gtk_event_controller_get_current_event_state (controller);

  if ((modifiers & (GDK_CONTROL_MASK | GDK_SHIFT_MASK)) == 0 && dy != 0 &&
      turn (self, dy > 0 ? 1 : -1))
    return GDK_EVENT_STOP;

  legio_zooming_map_scroll (self->canvas, dx, dy, modifiers, self->pointer);
  point_at (self, self->pointer.x, self->pointer.y, FALSE);
  return GDK_EVENT_STOP;
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  LegioBoardView *self = LEGIO_BOARD_VIEW (widget);
  const int cell = legio_game_pane_get_selection (self)->cell;
  const graphene_point_t middle = { (float) gtk_widget_get_width (widget) / 2,
                                    (float) gtk_widget_get_height (widget) / 2 };

  legio_zooming_map_zoom (self->canvas, g_variant_get_int32 (steps),
                          cell != LEGIO_NO_CELL ? legio_board_canvas_locate (self->canvas, cell)
                                                : middle);
}

/* The cursor starts at the first chosen unit, or else in the middle. */
static void
move_cursor (LegioSelection *selection, int across, int down, gboolean boxing)
{
  const LegioPosition *position = selection->game->position;
  const LegioGrid *grid = &position->setup->board.grid;
  LegioCell cell = { grid->columns / 2, grid->rows / 2 };

  if (selection->cell != LEGIO_NO_CELL)
    cell = legio_grid_cell (grid, selection->cell);
  else if (selection->bodies->len > 0)
    cell = legio_grid_cell (grid, position->bodies[g_array_index (selection->bodies, int, 0)].cell);

  if (!boxing || selection->corner == LEGIO_NO_CELL)
    legio_selection_set_corner (selection, boxing ? legio_grid_index (grid, cell) : LEGIO_NO_CELL);
  cell = (LegioCell){ CLAMP (cell.column + across, 0, grid->columns - 1),
                      CLAMP (cell.row + down, 0, grid->rows - 1) };
  legio_selection_point (selection, legio_grid_index (grid, cell));
}

static gboolean
take_key (LegioBoardView *self, guint key, gboolean shifted)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  const int across = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  const int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const gboolean enters = key == GDK_KEY_space || key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;

  if (across != 0 || down != 0)
    move_cursor (selection, across, down, shifted);
  else if (enters && selection->corner != LEGIO_NO_CELL)
    legio_selection_set_corner (selection, LEGIO_NO_CELL);
  else if (enters && shifted)
    legio_command_toggle (selection);
  else if (enters)
    click (self);
  else if (key == GDK_KEY_Escape)
    legio_selection_clear (selection);
  else if (key == GDK_KEY_n)
    legio_command_choose_next (selection, shifted ? -1 : 1);
  else if (key == GDK_KEY_t)
    legio_command_point_at_target (selection);
  else if (key == GDK_KEY_q || key == GDK_KEY_e)
    turn (self, key == GDK_KEY_e ? 1 : -1);
  else if (key == GDK_KEY_o)
    legio_command_skirmish (selection);
  else if (key == GDK_KEY_g)
    legio_selection_set_with_generals (selection, !selection->with_generals);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key (LegioBoardView *self, guint key, guint code, GdkModifierType modifiers)
{
  LegioSelection *selection = legio_game_pane_get_selection (self);
  const GdkModifierType held = modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK);

  legio_board_canvas_skip (self->canvas);
  if (held == GDK_CONTROL_MASK && gdk_keyval_to_lower (key) == GDK_KEY_a)
    legio_command_choose_all (selection);
  else if (held != 0 ||
           !take_key (self, gdk_keyval_to_lower (key), (modifiers & GDK_SHIFT_MASK) != 0))
    return GDK_EVENT_PROPAGATE;

  if (selection->cell != LEGIO_NO_CELL)
    legio_board_canvas_reveal (self->canvas, selection->cell);
  return GDK_EVENT_STOP;
}

static void
set_up (LegioGamePane *pane, LegioSelection *selection)
{
  legio_board_canvas_set_selection (LEGIO_BOARD_VIEW (pane)->canvas, selection);
}

static void
show_selection (LegioGamePane *pane, LegioSelection *selection)
{
  g_autofree char *place = legio_prompt_describe_place (selection);
  g_autofree char *intent = legio_prompt_describe_intent (selection);
  g_autofree char *task = intent == NULL ? legio_prompt_describe_task (selection) : NULL;

  legio_widget_set_label (LEGIO_BOARD_VIEW (pane)->canvas, "%s\n%s", place,
                          intent != NULL ? intent : task);
}

static gboolean
legio_board_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (LEGIO_BOARD_VIEW (widget)->canvas));
}

static void
legio_board_view_finalize (GObject *object)
{
  LegioBoardView *self = LEGIO_BOARD_VIEW (object);

  forget_last_move (self);
  g_array_unref (self->last.bodies);
  G_OBJECT_CLASS (legio_board_view_parent_class)->finalize (object);
}

static void
legio_board_view_class_init (LegioBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_board_view_finalize;
  widget_class->grab_focus = legio_board_view_grab_focus;
  LEGIO_GAME_PANE_CLASS (klass)->set_up = set_up;
  LEGIO_GAME_PANE_CLASS (klass)->show_selection = show_selection;

  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);
  legio_widget_class_add_zoom_keys (widget_class, "map.zoom");

  g_type_ensure (LEGIO_TYPE_BOARD_CANVAS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("game/board-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioBoardView, canvas);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_pan_end);
  gtk_widget_class_bind_template_callback (widget_class, on_motion);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
legio_board_view_init (LegioBoardView *self)
{
  self->last.bodies = g_array_new (FALSE, FALSE, sizeof (int));
  gtk_widget_init_template (GTK_WIDGET (self));
}
