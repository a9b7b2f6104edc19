/* SPDX-License-Identifier: MIT */

/* Everywhere that a body can move to, and the way there. It is a label-correcting search over cells
 * and facings. The allowance depends on the ground crossed, so each keeps every route that no other
 * beats in cost, ground and backward steps alike. Ground counts by how it slows and disorders, so
 * that routes do not multiply with the kinds of terrain. */

#pragma once

#include "core/game/gait.h"

typedef struct {
  LegioStride stride;   /* where it ends */
  LegioRefusal refusal; /* of stopping there */
  int target;           /* the enemy directly ahead, which it attacks; or LEGIO_NO_BODY */

  /*< private >*/
  int previous;
  int next_alike;   /* with the same cell and facing */
  guint32 no_worse; /* the surfaces that it could have crossed too, at no more cost */
  gboolean beaten;
} LegioRoute;

typedef struct {
  LegioGait gait;
  GArray *routes; /* of LegioRoute: the first is to stand still. Empty if the body has halted. */

  /*< private >*/
  int *first_routes;                    /* by cell and facing */
  gint32 disorders[LEGIO_MAX_SURFACES]; /* by surface, in LegioPoints of a degree */
  guint32 no_worse[LEGIO_MAX_SURFACES]; /* by surface: a bit for each that is no worse */
} LegioReach;

/* The position must outlive it, unchanged. */
LegioReach *legio_reach_new (const LegioPosition *position, int body);
void legio_reach_free (LegioReach *reach);

static inline const LegioRoute *
legio_reach_route (const LegioReach *reach, guint index)
{
  return &g_array_index (reach->routes, LegioRoute, index);
}

/* The best route to a cell and facing, or NULL if none gets there. One that may stop there comes
 * first, then the least disorder from the ground, and then the most move left. LEGIO_NO_FACING
 * takes any, and prefers the body's present facing and a route that is no attack. */
const LegioRoute *legio_reach_find (const LegioReach *reach, int cell, int facing);

/* The order to follow a route: a LEGIO_ORDER_ATTACK for the first, which goes nowhere. */
LegioOrder legio_reach_order (const LegioReach *reach, const LegioRoute *route);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioReach, legio_reach_free)
