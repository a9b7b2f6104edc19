/* SPDX-License-Identifier: MIT */

#include "app/game/commands.h"

#include "app/game/hinting.h"
#include "core/game/aiming.h"

/* The bodies are let go first, so that what is shown next is worked out only once. */
static void
carry_out (LegioSelection *selection)
{
  g_autoptr (LegioManoeuvre) manoeuvre = g_steal_pointer (&selection->manoeuvre);

  legio_selection_clear (selection);
  legio_game_model_carry_out (selection->model, manoeuvre);
}

gboolean
legio_command_click (LegioSelection *selection)
{
  const LegioOrder order = selection->order;
  const int pointed = selection->pointed;

  switch (selection->intent)
    {
    case LEGIO_INTENT_REFUSED:
      return FALSE;
    case LEGIO_INTENT_MANOEUVRE:
      if (selection->manoeuvre->refusal != LEGIO_ALLOWED)
        return FALSE;
      carry_out (selection);
      break;
    case LEGIO_INTENT_ORDER:
      legio_selection_clear (selection);
      legio_game_model_give (selection->model, order);
      break;
    case LEGIO_INTENT_CHOOSE:
      legio_selection_choose (selection, &pointed, pointed != legio_selection_get_body (selection));
      break;
    case LEGIO_INTENT_TAKE_HINT:
      legio_hinting_take (selection);
      break;
    case LEGIO_INTENT_DROP_HINT:
      legio_selection_set_hint (selection, NULL);
      break;
    default:
      legio_selection_clear (selection);
    }
  return TRUE;
}

void
legio_command_toggle (LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  g_autoptr (GArray) bodies = g_array_new (FALSE, FALSE, sizeof (int));

  LEGIO_FOREACH_BODY (body, position, position->asked)
    if (legio_selection_may_line_up (selection, body) &&
        legio_selection_has (selection, body) != (position->bodies[body].cell == selection->cell))
      g_array_append_val (bodies, body);
  legio_selection_choose (selection, (const int *) bodies->data, bodies->len);
}

void
legio_command_choose_all (LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  g_autoptr (GArray) bodies = g_array_new (FALSE, FALSE, sizeof (int));

  LEGIO_FOREACH_BODY (body, position, position->asked)
    if (legio_selection_may_line_up (selection, body))
      g_array_append_val (bodies, body);
  legio_selection_choose (selection, (const int *) bodies->data, bodies->len);
}

static gboolean
has_shot (const LegioPosition *position, int body)
{
  LEGIO_FOREACH_BODY (target, position, legio_side_other (legio_body_side (position, body)))
    if (legio_body_check_shot (position, body, target) == LEGIO_ALLOWED)
      return TRUE;
  return FALSE;
}

static gboolean
has_something_to_do (const LegioSelection *selection, int body)
{
  const LegioPosition *position = selection->game->position;

  if (legio_game_model_get_cue (selection->model) != LEGIO_CUE_HERE)
    return TRUE;
  if (!legio_selection_commands (selection, body))
    return FALSE;

  switch (position->awaiting)
    {
    case LEGIO_AWAIT_MOVES:
      return !position->bodies[body].halted && position->bodies[body].march.spent == 0;
    case LEGIO_AWAIT_TARGETS:
      return has_shot (position, body);
    case LEGIO_AWAIT_JOINERS:
      return legio_selection_may_join (selection, body);
    default:
      return TRUE;
    }
}

typedef gboolean (*BodyTest) (const LegioSelection *selection, int body);

/* Goes round the bodies from `after`, which may be LEGIO_NO_BODY. */
static int
find_next (const LegioSelection *selection, int after, int step, BodyTest test)
{
  const LegioPosition *position = selection->game->position;
  const int n_bodies = position->n_bodies;
  int body = after == LEGIO_NO_BODY && step < 0 ? 0 : after;

  for (int i = 0; i < n_bodies; i++)
    {
      body = (body + step + n_bodies) % n_bodies;
      if (legio_position_has (position, body) && test (selection, body))
        return body;
    }
  return LEGIO_NO_BODY;
}

void
legio_command_choose_next (LegioSelection *selection, int step)
{
  const int next = find_next (selection, selection->latest, step, has_something_to_do);

  if (next == LEGIO_NO_BODY)
    return;
  legio_selection_choose (selection, &next, 1);
  legio_selection_point (selection, selection->game->position->bodies[next].cell);
}

static gboolean
is_target (const LegioSelection *selection, int body)
{
  if (selection->attacks != NULL)
    return legio_attacks_find_best (selection->attacks, body) != NULL;
  return legio_body_check_shot (selection->game->position, legio_selection_get_body (selection),
                                body) == LEGIO_ALLOWED;
}

void
legio_command_point_at_target (LegioSelection *selection)
{
  const int target = legio_selection_get_body (selection) != LEGIO_NO_BODY
                         ? find_next (selection, selection->pointed, 1, is_target)
                         : LEGIO_NO_BODY;

  if (target != LEGIO_NO_BODY)
    legio_selection_point (selection, selection->game->position->bodies[target].cell);
}

gboolean
legio_command_turn (LegioSelection *selection, int points)
{
  const LegioPosition *position = selection->game->position;
  int facing = selection->facing;

  if (!legio_selection_is_own (selection) || position->awaiting != LEGIO_AWAIT_MOVES)
    return FALSE;

  if (facing == LEGIO_NO_FACING)
    facing = selection->manoeuvre != NULL && selection->manoeuvre->moves->len > 0
                 ? g_array_index (selection->manoeuvre->moves, LegioMove, 0).facing
                 : position->bodies[g_array_index (selection->bodies, int, 0)].facing;
  legio_selection_face (selection, legio_board_turn (&position->setup->board, facing, points));
  return TRUE;
}

static LegioOrder
change_of_order (const LegioPosition *position, int body)
{
  return (LegioOrder){ position->bodies[body].open ? LEGIO_ORDER_CLOSE : LEGIO_ORDER_OPEN, body,
                       LEGIO_NO_CELL };
}

LegioRefusal
legio_command_check_skirmish (const LegioSelection *selection)
{
  const int body = legio_selection_get_body (selection);
  LegioOrder order;
  LegioRefusal refusal;

  if (!legio_selection_commands (selection, body))
    return LEGIO_REFUSED_NOT_YOURS;

  /* All that it lacks then is the cell. */
  order = change_of_order (selection->game->position, body);
  refusal = legio_position_check (selection->game->position, &order);
  return refusal == LEGIO_REFUSED_NOT_NEIGHBOUR ? LEGIO_ALLOWED : refusal;
}

void
legio_command_skirmish (LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  const int body = legio_selection_get_body (selection);

  if (legio_command_check_skirmish (selection) != LEGIO_ALLOWED)
    return;
  if (!position->bodies[body].open && legio_body_stands (position, body) > 1)
    legio_selection_set_opening (selection, !selection->opening);
  else
    legio_game_model_give (selection->model, change_of_order (position, body));
}

void
legio_command_instruct (LegioSelection *selection, LegioOrder order)
{
  g_autoptr (GArray) orders = g_array_new (FALSE, FALSE, sizeof (LegioOrder));

  for (guint i = 0; i < selection->bodies->len; i++)
    {
      order.body = g_array_index (selection->bodies, int, i);
      if (legio_position_check (selection->game->position, &order) == LEGIO_ALLOWED)
        g_array_append_val (orders, order);
    }
  legio_game_model_give_all (selection->model, (const LegioOrder *) orders->data, orders->len);
}
