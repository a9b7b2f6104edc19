/* SPDX-License-Identifier: MIT */

/* All that the computer player knows of how a troop moves and shoots: its figures, read once. */

#pragma once

#include "core/game/position.h"

/* Distances are in LegioPoints of a cell, and the arrays are by surface. */
typedef struct {
  gboolean known;
  gboolean may_attack;
  gboolean may_open;
  gboolean overhead; /* it shoots over everything */
  int turning;       /* the cost of a point */
  int evasion;       /* how far it evades */
  int range;         /* 0 if it cannot shoot */
  int arcs[2];       /* to the left and right, as bearings */
  guint32 impassable;
  int allowances[LEGIO_MAX_SURFACES];
  int slowness[LEGIO_MAX_SURFACES];   /* for its distance field; 0 where it cannot go */
  double degrees[LEGIO_MAX_SURFACES]; /* of disorder */
} LegioTraits;

void legio_traits_read (LegioTraits *traits, const LegioSetup *setup, guint profile, gboolean open);

static inline gboolean
legio_traits_can_enter (const LegioTraits *traits, const LegioSetup *setup, int cell)
{
  return (traits->impassable >> setup->cell_surfaces[cell] & 1) == 0;
}

static inline gboolean
legio_traits_cover (const LegioTraits *traits, int bearing)
{
  return ABS (bearing) <= traits->arcs[bearing >= 0];
}
