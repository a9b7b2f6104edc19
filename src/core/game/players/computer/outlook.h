/* SPDX-License-Identifier: MIT */

/* What the computer player works out once in each of its move phases: what each enemy could do, and
 * how far each cell is from them. */

#pragma once

#include "core/game/gait.h"
#include "core/game/players/computer/appraisal.h"
#include "core/game/players/computer/weights.h"

/* What one body could do in its side's next move. Distances are in LegioPoints of a cell. */
typedef struct {
  int charge;  /* how far away it can attack; 0 if it cannot */
  int turning; /* the cost of a point */
  int range;   /* 0 if it cannot shoot */
  gboolean overhead;
  guint32 impassable;
  double worth;  /* what its loss would count for, in its own army */
  double points; /* of what is left of it, as a measure of its force */
} LegioPowers;

typedef struct {
  const LegioWeights *weights;
  LegioAppraiser *appraiser;
  const LegioBoard *board;
  LegioPowers *powers; /* by body */
  double advance;      /* this turn's weight for each cell nearer the enemy */

  /*< private >*/
  GHashTable *fields; /* of distances, by the surfaces that a body cannot enter */
  int *bearings;      /* from east, by the offset between two cells; 0 until it is asked for */
} LegioOutlook;

LegioOutlook *legio_outlook_new (const LegioSetup *setup, const LegioWeights *weights);
void legio_outlook_free (LegioOutlook *outlook);

/* For the side that the position asks. */
void legio_outlook_update (LegioOutlook *outlook, const LegioPosition *position);

/* As the crow flies, to the nearest enemy of the side that is asked. */
int legio_position_distance_to_enemy (const LegioPosition *position, int cell);

/* By cell: the shortest way to an enemy that the body could attack. */
const int *legio_outlook_distances (LegioOutlook *outlook, const LegioGait *gait);

/* legio_board_bearing(), remembered. */
int legio_outlook_bearing (LegioOutlook *outlook, int from, int facing, int to);

/* Whether `to` lies outside the front of a body at `from`. */
static inline gboolean
legio_outlook_is_off_front (LegioOutlook *outlook, int from, int facing, int to)
{
  const int bearing = legio_outlook_bearing (outlook, from, facing, to);

  return ABS (bearing) * outlook->board->n_facings > 360 * LEGIO_DEGREE;
}
