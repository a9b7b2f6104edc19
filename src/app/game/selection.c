/* SPDX-License-Identifier: MIT */

#include "app/game/selection.h"

#include "app/base/signals.h"
#include "core/game/aiming.h"
#include "core/game/engagement.h"

G_DEFINE_FINAL_TYPE (LegioSelection, legio_selection, G_TYPE_OBJECT)

enum { GAME_CHANGED, CHANGED, N_SIGNALS };

static guint signals[N_SIGNALS];

int
legio_selection_get_body (const LegioSelection *self)
{
  return self->bodies->len == 1 ? g_array_index (self->bodies, int, 0) : LEGIO_NO_BODY;
}

gboolean
legio_selection_has (const LegioSelection *self, int body)
{
  for (guint i = 0; i < self->bodies->len; i++)
    if (g_array_index (self->bodies, int, i) == body)
      return TRUE;
  return FALSE;
}

gboolean
legio_selection_awaits (const LegioSelection *self, LegioAwait what)
{
  return legio_game_model_get_cue (self->model) == LEGIO_CUE_HERE &&
         self->game->position->awaiting == what;
}

gboolean
legio_selection_commands (const LegioSelection *self, int body)
{
  return body != LEGIO_NO_BODY && legio_game_model_get_cue (self->model) == LEGIO_CUE_HERE &&
         legio_body_side (self->game->position, body) == self->game->position->asked;
}

gboolean
legio_selection_is_own (const LegioSelection *self)
{
  return self->bodies->len > 0 &&
         legio_selection_commands (self, g_array_index (self->bodies, int, 0));
}

gboolean
legio_selection_may_line_up (const LegioSelection *self, int body)
{
  const LegioPosition *position = self->game->position;
  const int unit = legio_position_body_at (position, position->bodies[body].cell);

  return legio_selection_commands (self, body) && (unit == body || unit == LEGIO_NO_BODY);
}

gboolean
legio_selection_may_join (const LegioSelection *self, int body)
{
  g_autoptr (LegioEngagement) engagement = NULL;

  if (!legio_selection_awaits (self, LEGIO_AWAIT_JOINERS))
    return FALSE;
  engagement = legio_engagement_new (self->game->position);
  return legio_engagement_may_join (engagement, body);
}

/* A General with a unit is reached by pointing at that unit while it is chosen. */
static int
find_pointed (const LegioSelection *self)
{
  const LegioPosition *position = self->game->position;
  const int unit = legio_position_body_at (position, self->cell);

  if (self->cell == LEGIO_NO_CELL)
    return LEGIO_NO_BODY;
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const int general = legio_position_general_at (position, self->cell, side);

      if (general != LEGIO_NO_BODY &&
          (unit == LEGIO_NO_BODY || unit == legio_selection_get_body (self)))
        return general;
    }
  return unit;
}

static LegioIntent
intend_order (LegioSelection *self, LegioOrder order, LegioRefusal refusal)
{
  self->order = order;
  self->refusal = refusal;
  return refusal == LEGIO_ALLOWED ? LEGIO_INTENT_ORDER : LEGIO_INTENT_REFUSED;
}

static LegioIntent
intend_manoeuvre (LegioSelection *self, int cell, int facing)
{
  const LegioGoal goal = { self->grip, cell, facing, self->with_generals };

  self->manoeuvre = legio_manoeuvre_new (self->game->position, self->bodies, goal);
  if (self->attacks != NULL && self->manoeuvre->moves->len > 0)
    {
      const LegioMove *move = &g_array_index (self->manoeuvre->moves, LegioMove, 0);

      self->attack = legio_attacks_find (self->attacks, move->cell, move->facing);
    }
  else if (self->manoeuvre->n_attacks > 0)
    self->line_attacks = legio_manoeuvre_list_attacks (self->game->position, self->manoeuvre);
  return LEGIO_INTENT_MANOEUVRE;
}

static LegioIntent
intend_attack (LegioSelection *self, int enemy)
{
  const LegioAttack *best = legio_attacks_find_best (self->attacks, enemy);

  if (best != NULL)
    return intend_manoeuvre (self, best->stride.cell, best->stride.facing);
  self->refusal = legio_reach_explain_no_attack (self->reach, enemy);
  return LEGIO_INTENT_REFUSED;
}

/* Whether a click on a friend sends the chosen bodies there, rather than choose that friend. */
static gboolean
goes_to_friend (const LegioSelection *self)
{
  const LegioPosition *position = self->game->position;
  const int body = legio_selection_get_body (self);

  if (self->grip != LEGIO_NO_CELL ||
      (self->facing != LEGIO_NO_FACING &&
       legio_selection_has (self, legio_position_body_at (position, self->cell))))
    return TRUE;
  if (body == LEGIO_NO_BODY || !legio_body_profile (position, body)->commander ||
      position->bodies[body].cell == self->cell)
    return FALSE;
  return self->reach == NULL || legio_reach_find (self->reach, self->cell, LEGIO_NO_FACING) != NULL;
}

static LegioIntent
intend_going (LegioSelection *self)
{
  const LegioPosition *position = self->game->position;
  const int body = legio_selection_get_body (self);
  const int enemy = legio_position_enemy_at (position, self->cell, position->asked);
  const LegioOrder opening = { LEGIO_ORDER_OPEN, body, self->cell };

  if (self->opening)
    return intend_order (self, opening, legio_position_check (position, &opening));
  if (legio_selection_commands (self, self->pointed) && !goes_to_friend (self))
    return LEGIO_INTENT_CHOOSE;
  if (enemy != LEGIO_NO_BODY && self->attacks != NULL)
    return intend_attack (self, enemy);
  return intend_manoeuvre (self, self->cell, self->facing);
}

static LegioIntent
intend_aiming (LegioSelection *self, int shooter)
{
  const LegioPosition *position = self->game->position;

  return intend_order (self,
                       (LegioOrder){ LEGIO_ORDER_AIM, shooter, .target = self->pointed,
                                     .aim = position->bodies[shooter].standing.aim },
                       legio_body_check_shot (position, shooter, self->pointed));
}

int
legio_selection_get_hinted_cell (const LegioSelection *self)
{
  const LegioBody *bodies = self->game->position->bodies;
  const LegioOrder *order;

  if (self->hint == NULL || !self->hint->has_order || self->bodies->len == 0)
    return LEGIO_NO_CELL;

  order = &self->hint->order;
  if (order->kind == LEGIO_ORDER_MOVE && order->n_legs > 0)
    return order->legs[order->n_legs - 1].cell;
  if (order->kind == LEGIO_ORDER_AIM && order->target != LEGIO_NO_BODY)
    return bodies[order->target].cell;
  if (order->kind == LEGIO_ORDER_PLACE ||
      (order->kind == LEGIO_ORDER_OPEN && order->cell != LEGIO_NO_CELL))
    return order->cell;
  return bodies[legio_selection_get_body (self)].cell;
}

/* As a manoeuvre, a hinted move is drawn with its odds, and takes its General along. */
static void
plan_hint (LegioSelection *self, int cell)
{
  const LegioOrder *order = &self->hint->order;

  if (order->kind == LEGIO_ORDER_MOVE)
    intend_manoeuvre (self, cell, order->facing);
  else if (order->kind == LEGIO_ORDER_ATTACK)
    intend_manoeuvre (self, cell, self->game->position->bodies[order->body].facing);
  else if (order->kind == LEGIO_ORDER_PLACE)
    intend_manoeuvre (self, cell, LEGIO_NO_FACING);
}

static LegioIntent
intend_hint (LegioSelection *self)
{
  const int cell = legio_selection_get_hinted_cell (self);

  if (cell != LEGIO_NO_CELL)
    plan_hint (self, cell);
  if ((cell != LEGIO_NO_CELL && cell == self->cell) ||
      (self->attack != NULL && self->attack->target == self->pointed))
    return LEGIO_INTENT_TAKE_HINT;
  return legio_selection_commands (self, self->pointed) ? LEGIO_INTENT_CHOOSE
                                                        : LEGIO_INTENT_DROP_HINT;
}

static LegioIntent
find_intent (LegioSelection *self)
{
  const LegioPosition *position = self->game->position;
  const int body = legio_selection_get_body (self);

  if (self->hint != NULL)
    return intend_hint (self);
  if (self->cell == LEGIO_NO_CELL || self->corner != LEGIO_NO_CELL)
    return LEGIO_INTENT_NOTHING;
  if (legio_selection_is_own (self) &&
      (position->awaiting == LEGIO_AWAIT_DEPLOYMENT || position->awaiting == LEGIO_AWAIT_MOVES))
    return intend_going (self);
  if (self->pointed == LEGIO_NO_BODY)
    return LEGIO_INTENT_NOTHING;

  if (legio_selection_awaits (self, LEGIO_AWAIT_TARGETS) && legio_selection_commands (self, body) &&
      !legio_selection_commands (self, self->pointed))
    return intend_aiming (self, body);
  if (legio_selection_may_join (self, self->pointed))
    return intend_order (self,
                         (LegioOrder){ LEGIO_ORDER_WILL_JOIN, self->pointed,
                                       .yes = !position->bodies[self->pointed].standing.joins },
                         LEGIO_ALLOWED);
  return LEGIO_INTENT_CHOOSE;
}

static void
update_intent (LegioSelection *self)
{
  g_clear_pointer (&self->manoeuvre, legio_manoeuvre_free);
  g_clear_pointer (&self->line_attacks, g_array_unref);
  self->attack = NULL;
  self->pointed = find_pointed (self);
  self->intent = find_intent (self);
}

static void
update (LegioSelection *self)
{
  update_intent (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

/* An enemy's reach is shown too, since that is what a player must keep out of. */
static void
update_reach (LegioSelection *self)
{
  const int body = legio_selection_get_body (self);

  g_clear_pointer (&self->reach, legio_reach_free);
  g_clear_pointer (&self->outlook, legio_position_free);
  g_clear_pointer (&self->attacks, g_array_unref);
  g_clear_pointer (&self->hint, legio_hint_free);
  self->facing = LEGIO_NO_FACING;
  self->opening = FALSE;
  if (body == LEGIO_NO_BODY || !legio_selection_awaits (self, LEGIO_AWAIT_MOVES))
    return;

  self->outlook = legio_position_copy (self->game->position);
  if (!legio_selection_is_own (self))
    self->outlook->bodies[body].halted = FALSE;
  self->reach = legio_reach_new (self->outlook, body);
  if (legio_selection_is_own (self))
    self->attacks = legio_reach_list_attacks (self->reach, self->with_generals);
}

static void
choose_in_box (LegioSelection *self)
{
  const LegioPosition *position = self->game->position;
  const LegioBoardCell *cells = position->setup->board.cells;
  const LegioBoardCell *a = &cells[self->corner];
  const LegioBoardCell *b = &cells[self->cell];

  /* Rows of hexes are staggered by half a cell. */
  const int slack = legio_board_is_hex (&position->setup->board);

  g_array_set_size (self->bodies, 0);
  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      const int cell = position->bodies[body].cell;

      if (legio_selection_may_line_up (self, body) && cells[cell].x >= MIN (a->x, b->x) - slack &&
          cells[cell].x <= MAX (a->x, b->x) + slack && cells[cell].y >= MIN (a->y, b->y) &&
          cells[cell].y <= MAX (a->y, b->y))
        g_array_append_val (self->bodies, body);
    }
  update_reach (self);
}

void
legio_selection_point (LegioSelection *self, int cell)
{
  if (cell == self->cell)
    return;
  self->cell = cell;
  if (self->corner != LEGIO_NO_CELL && cell != LEGIO_NO_CELL)
    choose_in_box (self);
  update (self);
}

void
legio_selection_set_corner (LegioSelection *self, int corner)
{
  if (corner == self->corner)
    return;
  self->corner = corner;
  if (corner != LEGIO_NO_CELL && self->cell != LEGIO_NO_CELL)
    choose_in_box (self);
  update (self);
}

void
legio_selection_face (LegioSelection *self, int facing)
{
  if (facing == self->facing)
    return;
  g_clear_pointer (&self->hint, legio_hint_free);
  self->facing = facing;
  update (self);
}

void
legio_selection_set_with_generals (LegioSelection *self, gboolean with_generals)
{
  self->with_generals = with_generals;
  update_reach (self);
  update (self);
}

void
legio_selection_set_opening (LegioSelection *self, gboolean opening)
{
  g_clear_pointer (&self->hint, legio_hint_free);
  self->opening = opening;
  update (self);
}

void
legio_selection_set_grip (LegioSelection *self, int grip)
{
  if (grip != LEGIO_NO_CELL)
    g_clear_pointer (&self->hint, legio_hint_free);
  self->grip = grip;
  update (self);
}

void
legio_selection_set_hint (LegioSelection *self, LegioHint *hint)
{
  g_clear_pointer (&self->hint, legio_hint_free);
  self->hint = hint;
  update (self);
}

void
legio_selection_choose (LegioSelection *self, const int *bodies, guint n_bodies)
{
  g_array_set_size (self->bodies, 0);
  g_array_append_vals (self->bodies, bodies, n_bodies);
  if (n_bodies == 1)
    self->latest = bodies[0];
  self->corner = LEGIO_NO_CELL;
  self->grip = LEGIO_NO_CELL;
  update_reach (self);
  update (self);
}

void
legio_selection_clear (LegioSelection *self)
{
  legio_selection_choose (self, NULL, 0);
}

static gboolean
is_same_question (const LegioPosition *a, const LegioPosition *b)
{
  return a->setup == b->setup && a->turn == b->turn && a->mover == b->mover &&
         a->asked == b->asked && a->awaiting == b->awaiting;
}

static void
on_model_changed (LegioSelection *self)
{
  g_autoptr (LegioGame) before = self->game;

  self->game = legio_game_ref (legio_game_model_get_shown (self->model));
  for (guint i = self->bodies->len; i-- > 0;)
    if (!is_same_question (before->position, self->game->position) ||
        !legio_position_has (self->game->position, g_array_index (self->bodies, int, i)))
      g_array_remove_index (self->bodies, i);

  /* A new question starts with its overview, and not with whatever was last pointed at. */
  if (!is_same_question (before->position, self->game->position))
    {
      self->cell = LEGIO_NO_CELL;
      self->latest = LEGIO_NO_BODY;
    }
  self->corner = self->grip = LEGIO_NO_CELL;
  update_reach (self);
  update_intent (self);
  g_signal_emit (self, signals[GAME_CHANGED], 0);
  g_signal_emit (self, signals[CHANGED], 0);
}

LegioSelection *
legio_selection_new (LegioGameModel *model)
{
  LegioSelection *self = g_object_new (LEGIO_TYPE_SELECTION, NULL);

  self->model = g_object_ref (model);
  self->game = legio_game_ref (legio_game_model_get_shown (model));
  legio_connect (model, "changed", on_model_changed, self);
  return self;
}

static void
legio_selection_finalize (GObject *object)
{
  LegioSelection *self = LEGIO_SELECTION (object);

  g_clear_pointer (&self->manoeuvre, legio_manoeuvre_free);
  g_clear_pointer (&self->line_attacks, g_array_unref);
  g_clear_pointer (&self->attacks, g_array_unref);
  g_clear_pointer (&self->reach, legio_reach_free);
  g_clear_pointer (&self->outlook, legio_position_free);
  g_clear_pointer (&self->hint, legio_hint_free);
  g_array_unref (self->bodies);
  legio_game_unref (self->game);
  g_object_unref (self->model);
  G_OBJECT_CLASS (legio_selection_parent_class)->finalize (object);
}

static void
legio_selection_class_init (LegioSelectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_selection_finalize;
  signals[GAME_CHANGED] = legio_signal_new (klass, "game-changed");
  signals[CHANGED] = legio_signal_new (klass, "changed");
}

static void
legio_selection_init (LegioSelection *self)
{
  self->bodies = g_array_new (FALSE, FALSE, sizeof (int));
  self->cell = self->corner = self->grip = LEGIO_NO_CELL;
  self->facing = LEGIO_NO_FACING;
  self->pointed = self->latest = LEGIO_NO_BODY;
  self->with_generals = TRUE;
}
