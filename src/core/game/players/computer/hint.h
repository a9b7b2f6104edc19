/* SPDX-License-Identifier: MIT */

/* What the steady computer would do with one unit, and why. */

#pragma once

#include "core/game/order.h"

typedef struct {
  gboolean has_order; /* FALSE if it would leave the unit as it is */
  LegioOrder order;   /* one that the position allows */
  char *sentence;     /* translated; plain text, which may hold the players' own names */
} LegioHint;

/* For any body on the table, of the side that is asked, in a game that is not over. It rolls no
 * dice, and is quick enough for the main thread. While the game asks who goes first, or whether a
 * stand evades, the hint answers that, and `body` is ignored. */
LegioHint *legio_hint_new (const LegioPosition *position, int body);
void legio_hint_free (LegioHint *hint);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioHint, legio_hint_free)
