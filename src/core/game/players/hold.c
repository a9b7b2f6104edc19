/* SPDX-License-Identifier: MIT */

/* `hold` never moves, and goes first if it may. Its standing orders shoot at the nearest target. */

#include "core/game/players/player.h"

#include <glib/gi18n.h>

static LegioOrder
decide (gpointer memory, const LegioPosition *position)
{
  if (position->awaiting == LEGIO_AWAIT_FIRST)
    return (LegioOrder){ LEGIO_ORDER_GO_FIRST, .yes = TRUE };
  if (position->awaiting == LEGIO_AWAIT_EVASION)
    return (LegioOrder){ LEGIO_ORDER_EVADE,
                         .yes = position->bodies[position->evader].standing.evades };
  return (LegioOrder){ LEGIO_ORDER_END };
}

const LegioPlayer legio_hold_player = {
  .id = "hold",
  .name = N_ ("Hold"),
  .summary = N_ ("Never moves, and shoots at the nearest enemy"),
  .decide = decide,
};
