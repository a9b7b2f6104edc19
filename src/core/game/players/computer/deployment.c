/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/deployment.h"

/* A unit is deployed elsewhere if its way to the enemy is this much longer than the direct one. */
#define LONG_DETOUR (3 * LEGIO_POINT)

/* A unit that is boxed in goes to the nearest free cell that is not. */
void
legio_choose_place (LegioOutlook *outlook, const LegioPosition *position, int body,
                    LegioDecision *decision)
{
  const LegioBoard *board = &position->setup->board;
  const int from = position->bodies[body].cell;
  const int *distances;
  int least;
  LegioGait gait;

  legio_gait_init (&gait, position, body);
  distances = legio_outlook_distances (outlook, &gait);
  least = distances[from] - legio_position_distance_to_enemy (position, from);
  legio_decision_stay (decision, LEGIO_REASON_WELL_PLACED, LEGIO_NO_BODY);
  if (least <= LONG_DETOUR || !gait.may_attack)
    return;

  for (int cell = 0; cell < board->n_cells; cell++)
    if (legio_setup_zone_contains (position->setup, gait.side, cell) &&
        legio_position_body_at (position, cell) == LEGIO_NO_BODY &&
        legio_gait_can_enter (&gait, cell) &&
        legio_position_general_at (position, cell, legio_side_other (gait.side)) == LEGIO_NO_BODY)
      {
        const int cost = distances[cell] - legio_position_distance_to_enemy (position, cell) +
                         legio_board_distance (board, from, cell) / 4;

        if (cost < least)
          {
            least = cost;
            legio_decision_act (decision, LEGIO_REASON_BOXED_IN, LEGIO_NO_BODY,
                                (LegioOrder){ LEGIO_ORDER_PLACE, body, cell });
          }
      }
}
