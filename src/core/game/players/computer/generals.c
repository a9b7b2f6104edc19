/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/generals.h"

#include "core/game/aiming.h"
#include "core/game/players/computer/attacks.h"
#include "core/game/players/distance-field.h"

/* This is added to a unit's distance from the enemy, so that the nearest is not always his choice.
 */
#define ABOUT_AS_NEAR (6 * LEGIO_POINT)

/* The formed unit where his army is thickest and nearest the enemy, or LEGIO_NO_BODY. */
static int
find_heart (const LegioOutlook *outlook, const LegioGait *gait)
{
  const LegioPosition *position = gait->position;
  double best = -1;
  int heart = LEGIO_NO_BODY;

  LEGIO_FOREACH_BODY (body, position, gait->side)
    if (!legio_body_profile (position, body)->commander)
      {
        const int cell = position->bodies[body].cell;
        int distance;
        double score;

        legio_outlook_nearest_enemy (outlook, cell, &distance);
        score = position->bodies[body].open || !legio_gait_can_enter (gait, cell)
                    ? 0
                    : (double) outlook->support[cell] / (double) (distance + ABOUT_AS_NEAR);
        if (score > best)
          {
            best = score;
            heart = body;
          }
      }
  return heart;
}

/* Just behind that unit. In a cell of his own nothing can hurt him. */
static int
find_post (const LegioOutlook *outlook, const LegioScouting *scouting)
{
  const LegioPosition *position = scouting->gait.position;
  const int heart = find_heart (outlook, &scouting->gait);
  const int start = position->bodies[scouting->gait.body].cell;
  g_autofree int *distances = legio_distance_field_new (outlook->board);
  const LegioPowers *enemy;
  int least = G_MAXINT;
  int best = start;
  int front;

  if (heart == LEGIO_NO_BODY || outlook->n_enemies == 0)
    return start;

  enemy = legio_outlook_nearest_enemy (outlook, position->bodies[heart].cell, &front);
  distances[position->bodies[heart].cell] = 0;
  legio_distance_field_spread (&scouting->gait, NULL, distances);
  for (int i = -1; i < scouting->n_cells; i++)
    {
      const int cell = i < 0 ? start : scouting->cells[i];
      int rank = distances[cell];

      if (legio_position_body_at (position, cell) != LEGIO_NO_BODY ||
          legio_outlook_distance (outlook, cell, enemy->cell) < front + LEGIO_POINT)
        rank += ABOUT_AS_NEAR;
      if (rank < least)
        {
          least = rank;
          best = cell;
        }
    }
  return best;
}

/* What he adds to a body's next shot, if no enemy can touch it. */
static double
score_directing (LegioOutlook *outlook, const LegioPosition *position, int body)
{
  const LegioPowers *unit = &outlook->powers[body];
  int target;
  LegioQuery query;
  LegioPoints gain;

  if (unit->range == 0 || legio_outlook_perils (outlook, unit->cell)->enemy != LEGIO_NO_BODY)
    return 0;
  target = legio_body_choose_target (position, body);
  if (target == LEGIO_NO_BODY)
    return 0;

  query = legio_shot_new (position, body, target).query;
  query.own.flags |= LEGIO_STANCE_GENERAL;
  gain = legio_query_read (position->setup, &query).number;
  query.own.flags &= ~LEGIO_STANCE_GENERAL;
  gain -= legio_query_read (position->setup, &query).number;
  return (double) gain / LEGIO_POINT / LEGIO_PERCENTILE_DIE * legio_body_stands (position, body) *
         outlook->powers[target].worth / position->bodies[target].hits;
}

/* He joins the unit that he helps most, if any is worth the risk. */
void
legio_choose_post (LegioOutlook *outlook, const LegioScouting *scouting, LegioDecision *decision)
{
  const LegioPosition *position = scouting->gait.position;
  const int general = scouting->gait.body;
  double best_score = 0;
  LegioReason reason = LEGIO_REASON_FOLLOW;
  int led = LEGIO_NO_BODY;
  int cell;

  LEGIO_FOREACH_BODY (body, position, scouting->gait.side)
    {
      const LegioBody *unit = &position->bodies[body];
      const gboolean fights = unit->contacts != 0 || unit->attacked != LEGIO_NO_FACING;
      double score;

      if (scouting->facings[unit->cell] == 0)
        continue;

      score = fights ? legio_score_general (outlook, position, general, body)
                     : score_directing (outlook, position, body);
      if (score > best_score)
        {
          best_score = score;
          led = body;
          reason = fights ? LEGIO_REASON_LEAD : LEGIO_REASON_DIRECT;
        }
    }

  cell = led != LEGIO_NO_BODY ? position->bodies[led].cell : find_post (outlook, scouting);
  legio_decision_stay (decision, reason, led);
  if (cell != position->bodies[general].cell)
    legio_decision_act (
        decision, reason, led,
        legio_scouting_move (scouting, cell, legio_scouting_nearest_facing (scouting, cell)));
}
