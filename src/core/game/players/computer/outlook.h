/* SPDX-License-Identifier: MIT */

/* What the computer player knows of a position as a whole: what each body could do, which enemies
 * bear on each cell, and how far each cell is from them. It works each thing out when it is first
 * asked for, and keeps it until that changes. */

#pragma once

#include "core/game/gait.h"
#include "core/game/players/computer/appraisal.h"
#include "core/game/players/computer/traits.h"

/* Friends within this distance support each other. */
#define LEGIO_SUPPORT (5 * LEGIO_POINT / 2)

/* What one body could do in its side's next move. */
typedef struct {
  const LegioTraits *traits;
  int body;
  int cell; /* LEGIO_NO_CELL if it is off the table */
  int facing;
  int charge; /* how far away it can attack, once it is free; 0 if it cannot */
  int range;  /* 0 if it cannot shoot */
  guint kind;
  int points;   /* of what is left of it, as a measure of its force */
  double worth; /* what its loss would count for, in its own army */

  /*< private >*/
  guint32 state;
  int offset; /* its cell's */
  int radius; /* it bears on no cell that is further */
} LegioPowers;

/* An enemy that bears on a cell. */
typedef struct {
  gint16 enemy;
  guint8 shoots; /* in how many of the next two shooting phases */
  guint8 far;    /* at long range */
  gint32 spare;  /* the move that it would have left on attacking; less than 0 if it cannot */
} LegioPeril;

typedef struct {
  const LegioWeights *weights;
  const LegioSetup *setup;
  const LegioBoard *board;
  LegioAppraiser *appraiser;
  gboolean explains; /* decisions must give their true reasons, which takes longer */

  guint effort; /* how many ways to move it has looked at, as a measure of its work */

  LegioPowers *powers;         /* by body */
  const LegioPowers **enemies; /* but for Generals */
  int n_enemies;
  guint8 *fronts; /* by cell: a bit for each direction in which there is an enemy */
  int *support;   /* by cell: the points of the friends around it */
  double advance; /* this turn's weight for each cell nearer the enemy */

  /*< private >*/
  guint turn;
  LegioTraits *traits; /* by profile, formed and then open */
  int *handicaps;      /* by body: how much further off an enemy counts, for being a stray */
  GPtrArray *fields;
  GArray *perils;    /* each cell's, ending with one of LEGIO_NO_BODY */
  int *first_perils; /* by cell: an index of those, or 0 until it is asked for */
  int *offsets;      /* by cell: the difference between two is an index of the next two */
  int *lengths;      /* these point to the middle of their arrays */
  int *bearings;     /* from east; 0 until it is asked for */
} LegioOutlook;

/* It serves one side. */
LegioOutlook *legio_outlook_new (const LegioSetup *setup, const LegioWeights *weights);
void legio_outlook_free (LegioOutlook *outlook);

/* Before each decision of the side that the position asks. */
void legio_outlook_update (LegioOutlook *outlook, const LegioPosition *position);

/* The nearest as the crow flies, or NULL if there is none. `distance` gets how far it is. */
const LegioPowers *legio_outlook_nearest_enemy (const LegioOutlook *outlook, int cell,
                                                int *distance);

/* By cell: the quickest way to an enemy that the body could attack. */
const int *legio_outlook_distances (LegioOutlook *outlook, const LegioGait *gait);

/* They end with one of LEGIO_NO_BODY, and last until the next call. */
const LegioPeril *legio_outlook_perils (LegioOutlook *outlook, int cell);

/* legio_board_distance(), from a table. */
static inline int
legio_outlook_distance (const LegioOutlook *outlook, int from, int to)
{
  return outlook->lengths[outlook->offsets[to] - outlook->offsets[from]];
}

/* legio_board_bearing(), remembered. */
static inline int
legio_outlook_bearing (LegioOutlook *outlook, int from, int facing, int to)
{
  const int circle = 360 * LEGIO_DEGREE;
  int *known = &outlook->bearings[outlook->offsets[to] - outlook->offsets[from]];
  int bearing;

  if (G_UNLIKELY (*known == 0))
    *known = legio_board_bearing (outlook->board, from, 0, to) + circle;
  bearing =
      *known - circle - facing * (legio_board_is_hex (outlook->board) ? circle / 6 : circle / 8);
  return bearing <= -circle / 2 ? bearing + circle : bearing;
}

/* Whether a cell lies outside a body's front. */
static inline gboolean
legio_outlook_is_off_front (LegioOutlook *outlook, const LegioPowers *body, int cell)
{
  const int bearing = legio_outlook_bearing (outlook, body->cell, body->facing, cell);

  return ABS (bearing) * outlook->board->n_facings > 360 * LEGIO_DEGREE;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioOutlook, legio_outlook_free)
