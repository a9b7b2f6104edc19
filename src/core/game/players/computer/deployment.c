/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/deployment.h"

/* A degree of disorder is as bad as a way that is this much longer. */
#define DEGREE (2 * LEGIO_POINT)

/* A unit leaves its place in the line only for one that is better by this much. */
#define CLEARLY_BETTER LEGIO_POINT

/* It looks for one only if it is disordered, or its way is longer by this much than the direct one.
 */
#define LONG_DETOUR (4 * LEGIO_POINT)

static int
find_disorder (const LegioOutlook *outlook, int body, int cell)
{
  return (int) (outlook->powers[body].traits->degrees[outlook->setup->cell_surfaces[cell]] *
                DEGREE);
}

/* An engine, say, has no need of a way. */
static int
find_detour (const LegioOutlook *outlook, int body, const int *distances, int cell)
{
  int direct;

  if (!outlook->powers[body].traits->may_attack)
    return 0;
  legio_outlook_nearest_enemy (outlook, cell, &direct);
  return distances[cell] - direct;
}

static gboolean
is_free (const LegioGait *gait, int cell)
{
  return legio_setup_zone_contains (gait->position->setup, gait->side, cell) &&
         legio_position_body_at (gait->position, cell) == LEGIO_NO_BODY &&
         legio_gait_can_enter (gait, cell) &&
         legio_position_general_at (gait->position, cell, legio_side_other (gait->side)) ==
             LEGIO_NO_BODY;
}

/* A unit that is boxed in or disordered goes to a free cell nearby. Each side looks from its own
 * front, so that ties favour neither. */
void
legio_choose_place (LegioOutlook *outlook, const LegioPosition *position, int body,
                    LegioDecision *decision)
{
  const int n_cells = outlook->board->n_cells;
  const int from = position->bodies[body].cell;
  const int disorder = find_disorder (outlook, body, from);
  const int *distances;
  int detour;
  int least;
  LegioGait gait;

  legio_decision_stay (decision, LEGIO_REASON_WELL_PLACED, LEGIO_NO_BODY);
  legio_gait_init (&gait, position, body);
  distances = legio_outlook_distances (outlook, &gait);
  detour = find_detour (outlook, body, distances, from);
  if ((detour <= LONG_DETOUR && disorder <= 0) || legio_body_profile (position, body)->commander)
    return;

  least = detour + disorder - (int) CLEARLY_BETTER;
  for (int i = 0; i < n_cells; i++)
    {
      const int cell = gait.side == LEGIO_SIDE_SOUTH ? i : n_cells - 1 - i;
      const int walk = legio_outlook_distance (outlook, from, cell) / 2;
      int new_detour;
      int new_disorder;

      if (walk >= least || !is_free (&gait, cell))
        continue;

      new_detour = find_detour (outlook, body, distances, cell);
      new_disorder = find_disorder (outlook, body, cell);
      if (walk + new_detour + new_disorder < least)
        {
          least = walk + new_detour + new_disorder;
          legio_decision_act (decision,
                              disorder - new_disorder > detour - new_detour ? LEGIO_REASON_GROUND
                                                                            : LEGIO_REASON_BOXED_IN,
                              LEGIO_NO_BODY, (LegioOrder){ LEGIO_ORDER_PLACE, body, cell });
        }
    }
}
