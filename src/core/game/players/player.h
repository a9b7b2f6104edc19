/* SPDX-License-Identifier: MIT */

/* Players that are programs. Each gives one order at a time, through the same checks as a person,
 * and sees only the position. */

#pragma once

#include "core/game/order.h"

typedef struct {
  const char *id;
  const char *name; /* this and the next two are marked with N_() */
  const char *summary;
  const char *style; /* of the computer, such as "Steady"; NULL for a yardstick */

  /* What it keeps between the orders of one game. Both are NULL if it keeps nothing. It must cope
   * with any position of that game, since orders can be undone. */
  gpointer (*new_memory) (const LegioSetup *setup);
  GDestroyNotify free_memory;

  /* An order that the position allows, for the side that is asked. */
  LegioOrder (*decide) (gpointer memory, const LegioPosition *position);
} LegioPlayer;

/* The yardsticks, which never get cleverer. */
extern const LegioPlayer legio_rush_player;
extern const LegioPlayer legio_hold_player;
