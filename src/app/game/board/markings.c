/* SPDX-License-Identifier: MIT */

#include "app/game/board/markings.h"

#include "app/game/board/badges.h"
#include "app/game/board/symbols.h"
#include "app/game/prompts.h"
#include "core/game/advice/advice-words.h"
#include "core/game/aiming.h"
#include "core/game/engagement.h"
#include "core/game/umpire/placing.h"
#include "print/render/map/map.h"

#include <math.h>

#define CHOSEN 0xf6d32d
#define HINTED 0x9141ac
#define SPENT 0x5e5c64
#define GHOST_ALPHA 0.62

typedef struct {
  LegioBrush brush;
  const LegioSelection *selection;
  const LegioPosition *position;
  const LegioBoard *board;
} Marker;

static Marker
begin (cairo_t *cr, const LegioSelection *selection)
{
  const LegioBoard *board = &selection->game->setup->board;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return (Marker){ { cr, &board->grid }, selection, selection->game->position, board };
}

static void
trace_cell (const Marker *marker, int cell)
{
  legio_brush_cell (&marker->brush, legio_grid_cell (&marker->board->grid, cell));
}

static LegioVector
centre_of (const Marker *marker, int body)
{
  return legio_vector_of_board_cell (marker->board, marker->position->bodies[body].cell);
}

/* Tints the cells for which `within` is set, and draws a line round them. */
static void
tint_region (const Marker *marker, const gboolean *within, guint32 colour)
{
  const LegioGrid *grid = &marker->board->grid;

  for (int cell = 0; cell < marker->board->n_cells; cell++)
    if (within[cell])
      trace_cell (marker, cell);
  legio_brush_fill (&marker->brush, colour, 0.2);

  for (int cell = 0; cell < marker->board->n_cells; cell++)
    for (int side = 0; within[cell] && side < legio_grid_n_directions (grid); side++)
      {
        const LegioCell here = legio_grid_cell (grid, cell);
        const LegioCell next = legio_grid_neighbour (grid, here, side);
        const LegioVector from = legio_vector_of_corner (grid, here, side);
        const LegioVector to = legio_vector_of_corner (grid, here, side + 1);

        if (!legio_grid_contains (grid, next) || !within[legio_grid_index (grid, next)])
          legio_brush_line (&marker->brush, from, to.x - from.x, to.y - from.y);
      }
  legio_brush_stroke (&marker->brush, colour, 0.8, 0.04);
}

static gboolean
is_offered (const Marker *marker, int cell)
{
  const LegioPosition *position = marker->position;
  const int body = legio_selection_get_body (marker->selection);

  if (marker->selection->opening)
    return legio_position_check (position, &(LegioOrder){ LEGIO_ORDER_OPEN, body, cell }) ==
           LEGIO_ALLOWED;
  if (!legio_selection_awaits (marker->selection, LEGIO_AWAIT_DEPLOYMENT))
    return FALSE;
  if (legio_selection_commands (marker->selection, body))
    return legio_body_check_placing (position, body, cell) == LEGIO_ALLOWED;
  return legio_setup_zone_contains (position->setup, position->asked, cell);
}

static void
mark_reach (const Marker *marker)
{
  const LegioReach *reach = marker->selection->opening ? NULL : marker->selection->reach;
  g_autofree gboolean *within = g_new0 (gboolean, marker->board->n_cells);

  for (int cell = 0; cell < marker->board->n_cells; cell++)
    within[cell] = is_offered (marker, cell);
  for (guint i = 0; reach != NULL && i < reach->routes->len; i++)
    if (legio_reach_route (reach, i)->refusal == LEGIO_ALLOWED)
      within[legio_reach_route (reach, i)->stride.cell] = TRUE;
  tint_region (marker, within,
               reach == NULL || legio_selection_is_own (marker->selection) ? LEGIO_COLOUR_CHOICE
                                                                           : LEGIO_COLOUR_ATTACK);
}

/* The position with the body where the move that is being shown would leave it. */
static LegioPosition *
suppose_moved (const Marker *marker, int body)
{
  const LegioManoeuvre *manoeuvre = marker->selection->manoeuvre;
  LegioPosition *position = legio_position_copy (marker->position);
  const LegioMove *move = manoeuvre != NULL && manoeuvre->moves->len > 0
                              ? &g_array_index (manoeuvre->moves, LegioMove, 0)
                              : NULL;

  if (move != NULL && move->order.kind == LEGIO_ORDER_MOVE && move->order.body == body)
    {
      legio_position_put (position, body, move->cell);
      position->bodies[body].facing = (guint8) move->facing;
    }
  return position;
}

/* A dot where it can shoot, and a cross where only the line of sight prevents that. */
static void
mark_field_of_fire (const Marker *marker, int body)
{
  g_autoptr (LegioPosition) position = suppose_moved (marker, body);

  for (int cell = 0; cell < marker->board->n_cells; cell++)
    {
      const LegioRefusal refusal = cell != position->bodies[body].cell
                                       ? legio_body_check_aim (position, body, cell)
                                       : LEGIO_REFUSED_NO_TARGET;
      const LegioVector at = legio_vector_of_board_cell (marker->board, cell);

      if (refusal == LEGIO_ALLOWED)
        {
          legio_brush_circle (&marker->brush, at, 0.09);
          legio_brush_fill (&marker->brush, LEGIO_COLOUR_SHOT, 0.85);
        }
      else if (refusal == LEGIO_REFUSED_OUT_OF_SIGHT || refusal == LEGIO_REFUSED_FRIEND_AHEAD)
        {
          legio_brush_line (&marker->brush, (LegioVector){ at.x - 0.07, at.y - 0.07 }, 0.14, 0.14);
          legio_brush_line (&marker->brush, (LegioVector){ at.x + 0.07, at.y - 0.07 }, -0.14, 0.14);
          legio_brush_stroke (&marker->brush, SPENT, 0.7, 0.035);
        }
    }
}

void
legio_mark_ground (cairo_t *cr, const LegioSelection *selection)
{
  const Marker marker = begin (cr, selection);
  const int body = legio_selection_get_body (selection);

  if (marker.position->phase == LEGIO_PHASE_DEPLOY)
    legio_map_draw_zones (cr, marker.position->setup->battle);
  mark_reach (&marker);
  if (body != LEGIO_NO_BODY && legio_body_profile (marker.position, body)->weapons->len > 0 &&
      !selection->opening && selection->attack == NULL)
    mark_field_of_fire (&marker, body);

  for (guint i = 0; i < selection->bodies->len; i++)
    trace_cell (&marker, marker.position->bodies[g_array_index (selection->bodies, int, i)].cell);
  legio_brush_fill_and_edge (&marker.brush, CHOSEN, CHOSEN, 0.12);
}

/* A tick on each unit that has moved, and an arrow for each attack that is still to be fought. */
static void
mark_moves_made (const Marker *marker)
{
  LEGIO_FOREACH_BODY (body, marker->position, marker->position->mover)
    {
      const LegioBody *own = &marker->position->bodies[body];
      const LegioVector centre = centre_of (marker, body);
      const LegioVector corner = { centre.x - 0.36, centre.y + 0.36 };

      if (own->attacked != LEGIO_NO_FACING && own->contacts == 0)
        legio_paint_arrow (
            &marker->brush, centre,
            legio_vector_of_board_cell (
                marker->board, legio_board_neighbour (marker->board, own->cell, own->attacked)),
            LEGIO_COLOUR_ATTACK, 1);
      else if (own->march.spent > 0 || own->halted)
        {
          legio_brush_circle (&marker->brush, corner, 0.14);
          legio_brush_fill_and_edge (&marker->brush, SPENT, LEGIO_COLOUR_WHITE, 0.025);
          legio_brush_line (&marker->brush, (LegioVector){ corner.x - 0.07, corner.y }, 0.05, 0.06);
          cairo_rel_line_to (marker->brush.cr, 0.09, -0.12);
          legio_brush_stroke (&marker->brush, LEGIO_COLOUR_WHITE, 1, 0.04);
        }
    }
}

/* Near the shooter, since several arrows may meet at a target. It gives way along its arrow. */
static void
mark_chance (const Marker *marker, LegioBadges *badges, int shooter, int target)
{
  const LegioVector from = centre_of (marker, shooter);
  const LegioVector to = centre_of (marker, target);
  const double share = MIN (0.5, 0.8 / legio_vector_distance (from, to));
  g_autofree char *chance = legio_shot_describe_chance (marker->position, shooter, target);

  legio_paint_badge (&marker->brush, legio_badges_place (badges, chance, from, to, share),
                     LEGIO_COLOUR_SHOT, chance);
}

/* Above the body. It gives way on to the counter, where it cannot be taken for another's. */
static void
mark_target (const Marker *marker, LegioBadges *badges, int body, guint32 colour, const char *text)
{
  const LegioVector centre = centre_of (marker, body);
  const LegioVector above = { centre.x, centre.y - 0.55 };
  const LegioVector foot = { centre.x, centre.y + 0.25 };

  legio_paint_badge (&marker->brush, legio_badges_place (badges, text, above, foot, 0), colour,
                     text);
}

/* Every proposed shot or, while a shooter is chosen, its chance against each target. */
static void
mark_shots (const Marker *marker)
{
  const LegioPosition *position = marker->position;
  const int chosen = legio_selection_get_body (marker->selection);
  const gboolean choosing = legio_selection_commands (marker->selection, chosen);
  g_autofree int *targets = g_new0 (int, position->n_bodies);
  g_autoptr (LegioBadges) badges = legio_badges_new ();

  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      targets[body] = legio_body_choose_target (position, body);
      if (targets[body] != LEGIO_NO_BODY)
        legio_paint_arrow (&marker->brush, centre_of (marker, body),
                           centre_of (marker, targets[body]), LEGIO_COLOUR_SHOT,
                           !choosing || body == chosen ? 1 : 0.3);
    }

  LEGIO_FOREACH_BODY (body, position, position->asked)
    if (!choosing && targets[body] != LEGIO_NO_BODY)
      mark_chance (marker, badges, body, targets[body]);
  LEGIO_FOREACH_BODY (target, position, legio_side_other (position->asked))
    if (choosing && legio_body_check_shot (position, chosen, target) == LEGIO_ALLOWED)
      {
        g_autofree char *chance = legio_shot_describe_chance (position, chosen, target);

        mark_target (marker, badges, target, LEGIO_COLOUR_SHOT, chance);
      }
}

static void
mark_joiners (const Marker *marker)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (marker->position);

  LEGIO_FOREACH_BODY (body, marker->position, marker->position->asked)
    if (legio_engagement_may_join (engagement, body))
      {
        trace_cell (marker, marker->position->bodies[body].cell);
        legio_brush_stroke (&marker->brush, CHOSEN, 1, 0.12);
        if (engagement->targets[body] != LEGIO_NO_BODY)
          legio_paint_arrow (&marker->brush, centre_of (marker, body),
                             centre_of (marker, engagement->targets[body]), LEGIO_COLOUR_CHOICE, 1);
      }
}

static void
mark_attacks (const Marker *marker)
{
  const LegioAttack *pointed = marker->selection->attack;
  g_autoptr (LegioBadges) badges = legio_badges_new ();

  LEGIO_FOREACH_BODY (target, marker->position, legio_side_other (marker->position->asked))
    {
      const LegioAttack *attack =
          pointed != NULL && pointed->target == target
              ? pointed
              : legio_attacks_find_best (marker->selection->attacks, target);
      g_autofree char *odds = attack != NULL ? legio_attack_describe_briefly (attack) : NULL;

      if (odds != NULL)
        mark_target (marker, badges, target, LEGIO_COLOUR_ATTACK, odds);
    }
}

/* Behind each attacker, since several may have one target. */
static void
mark_line_attacks (const Marker *marker)
{
  const GArray *attacks = marker->selection->line_attacks;
  g_autoptr (LegioBadges) badges = legio_badges_new ();

  for (guint i = 0; i < attacks->len; i++)
    {
      const LegioAttack *attack = &g_array_index (attacks, LegioAttack, i);
      const LegioVector at = legio_vector_of_board_cell (marker->board, attack->stride.cell);
      const LegioVector target = centre_of (marker, attack->target);
      const LegioVector behind =
          legio_vector_towards (at, target, -0.45 / legio_vector_distance (at, target));
      g_autofree char *odds = legio_attack_describe_briefly (attack);

      legio_paint_badge (
          &marker->brush,
          legio_badges_place (badges, odds, behind, legio_vector_towards (at, target, 0.5), 0),
          LEGIO_COLOUR_ATTACK, odds);
    }
}

static void
trace_way (const Marker *marker, const LegioMove *move)
{
  const LegioVector start = centre_of (marker, move->order.body);
  const guint n_legs = move->order.kind == LEGIO_ORDER_PLACE ? 1 : move->order.n_legs;

  for (guint i = 0; i < n_legs; i++)
    {
      const LegioVector at = legio_vector_of_board_cell (
          marker->board, i + 1 < n_legs ? move->order.legs[i].cell : move->cell);
      const LegioVector edge =
          legio_vector_towards (start, at, 0.45 / legio_vector_distance (start, at));

      if (i == 0)
        cairo_move_to (marker->brush.cr, edge.x, edge.y);
      cairo_line_to (marker->brush.cr, at.x, at.y);
    }
}

static void
mark_ghost (const Marker *marker, LegioCounterPainter *painter, const LegioMove *move)
{
  LegioCounterLook look = legio_counter_look (marker->position, move->order.body);
  cairo_t *cr = marker->brush.cr;

  look.centre = legio_vector_of_board_cell (marker->board, move->cell);
  look.angle = legio_facing_angle (marker->board, move->facing);
  look.attached = legio_body_profile (marker->position, look.body)->commander &&
                  (move->follows != LEGIO_NO_BODY ||
                   legio_position_body_at (marker->position, move->cell) != LEGIO_NO_BODY);

  cairo_save (cr);
  cairo_rectangle (cr, look.centre.x - 0.75, look.centre.y - 0.75, 1.5, 1.5);
  cairo_clip (cr);
  cairo_push_group (cr);
  legio_draw_counter (painter, cr, &look);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, move->order.n_legs > 0 ? GHOST_ALPHA : 1);
  cairo_restore (cr);
  if (move->target != LEGIO_NO_BODY)
    legio_paint_arrow (&marker->brush, look.centre, centre_of (marker, move->target),
                       LEGIO_COLOUR_ATTACK, 1);
}

static void
mark_manoeuvre (const Marker *marker, LegioCounterPainter *painter)
{
  const GArray *moves = marker->selection->manoeuvre->moves;

  for (guint i = 0; i < moves->len; i++)
    if (g_array_index (moves, LegioMove, i).follows == LEGIO_NO_BODY)
      trace_way (marker, &g_array_index (moves, LegioMove, i));
  legio_brush_stroke (&marker->brush,
                      marker->selection->hint != NULL ? HINTED : LEGIO_COLOUR_CHOICE, 0.7, 0.06);
  for (guint i = 0; i < moves->len; i++)
    mark_ghost (marker, painter, &g_array_index (moves, LegioMove, i));
}

static void
mark_hint (const Marker *marker, int cell)
{
  const int body = legio_selection_get_body (marker->selection);

  trace_cell (marker, cell);
  legio_brush_stroke (&marker->brush, HINTED, 1, 0.14);
  if (marker->selection->hint->order.kind == LEGIO_ORDER_AIM &&
      cell != marker->position->bodies[body].cell)
    legio_paint_arrow (&marker->brush, centre_of (marker, body),
                       legio_vector_of_board_cell (marker->board, cell), HINTED, 1);
}

/* A refusal is dashed, so that it is not shown by colour alone. */
static void
mark_cursor (const Marker *marker)
{
  const LegioSelection *selection = marker->selection;
  const gboolean refused = legio_prompt_is_refusal (selection);
  const LegioVector at = legio_vector_of_board_cell (marker->board, selection->cell);

  if (selection->corner != LEGIO_NO_CELL)
    {
      const LegioVector corner = legio_vector_of_board_cell (marker->board, selection->corner);

      cairo_rectangle (marker->brush.cr, MIN (at.x, corner.x) - 0.5, MIN (at.y, corner.y) - 0.5,
                       fabs (at.x - corner.x) + 1, fabs (at.y - corner.y) + 1);
    }
  else
    trace_cell (marker, selection->cell);
  cairo_set_dash (marker->brush.cr, (double[]){ 0.12, 0.14 }, refused ? 2 : 0, 0);
  legio_brush_stroke (&marker->brush, refused ? LEGIO_COLOUR_ATTACK : LEGIO_COLOUR_CHOICE, 1, 0.06);
  cairo_set_dash (marker->brush.cr, NULL, 0, 0);
}

void
legio_mark_counters (cairo_t *cr, LegioCounterPainter *painter, const LegioSelection *selection)
{
  const Marker marker = begin (cr, selection);

  if (marker.position->awaiting != LEGIO_AWAIT_NOTHING)
    mark_moves_made (&marker);
  if (marker.position->awaiting == LEGIO_AWAIT_EVASION)
    {
      trace_cell (&marker, marker.position->bodies[marker.position->evader].cell);
      legio_brush_stroke (&marker.brush, CHOSEN, 1, 0.16);
    }
  if (selection->cell != LEGIO_NO_CELL)
    mark_cursor (&marker);
  if (legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS))
    mark_shots (&marker);
  if (legio_selection_awaits (selection, LEGIO_AWAIT_JOINERS))
    mark_joiners (&marker);
  if (legio_selection_get_hinted_cell (selection) != LEGIO_NO_CELL)
    mark_hint (&marker, legio_selection_get_hinted_cell (selection));
  if (selection->manoeuvre != NULL)
    mark_manoeuvre (&marker, painter);
  if (selection->attacks != NULL && !selection->opening)
    mark_attacks (&marker);
  if (selection->line_attacks != NULL)
    mark_line_attacks (&marker);
}
