/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/generals.h"

#include "core/game/players/computer/attacks.h"
#include "core/game/players/distance-field.h"

/* Lower is better: just behind one of his units, and the nearer the enemy the better. In a cell of
 * his own nothing can hurt him. */
static int
rank_post (const LegioPosition *position, int cell)
{
  const int unit = legio_position_find_nearest (position, cell, position->asked);
  const int to_enemy = legio_position_distance_to_enemy (position, cell);
  int unit_cell;

  if (unit == LEGIO_NO_BODY || position->bodies[unit].cell == cell)
    return LEGIO_NO_WAY;

  unit_cell = position->bodies[unit].cell;
  return to_enemy + 2 * legio_board_distance (&position->setup->board, cell, unit_cell) +
         (to_enemy < legio_position_distance_to_enemy (position, unit_cell) + LEGIO_POINT
              ? LEGIO_NO_WAY / 2
              : 0);
}

/* He joins the melee that he helps most, if any is worth the risk. */
void
legio_choose_post (LegioOutlook *outlook, const LegioReach *reach, LegioDecision *decision)
{
  const LegioPosition *position = reach->gait.position;
  g_autofree guint8 *seen = g_new0 (guint8, position->setup->board.n_cells);
  const LegioRoute *best = legio_reach_route (reach, 0);
  double best_score = -G_MAXDOUBLE;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      const int cell = route->stride.cell;
      double score;
      int unit;

      if (seen[cell] || (i > 0 && route->refusal != LEGIO_ALLOWED))
        continue;

      seen[cell] = TRUE;
      unit = legio_position_body_at (position, cell);
      score = unit != LEGIO_NO_BODY
                  ? legio_score_general (outlook, position, reach->gait.body, unit)
                  : 0;
      if (score <= 0)
        score = -rank_post (position, cell);
      if (score > best_score)
        {
          best_score = score;
          best = route;
        }
    }

  legio_decision_act (decision, best_score > 0 ? LEGIO_REASON_LEAD : LEGIO_REASON_FOLLOW,
                      legio_position_body_at (position, best->stride.cell),
                      legio_reach_order (reach, best));
  decision->acts = best != legio_reach_route (reach, 0);
}
