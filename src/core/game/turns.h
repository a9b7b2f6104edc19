/* SPDX-License-Identifier: MIT */

/* A game's events, by runs of orders and by turns. */

#pragma once

#include "core/game/game.h"

typedef struct {
  guint number;   /* 0 for deployment */
  gboolean ended; /* FALSE for the turn that is being played */
  GArray *events; /* of LegioEvent */

  /* Only its bodies count, as they stood when the turn ended. It borrows the game's setup. */
  LegioPosition *position;
} LegioTurn;

/* Of LegioTurn, from deployment to the present turn. */
GPtrArray *legio_game_list_turns (const LegioGame *game);

/* Of LegioEvent: those of every order after the first `since`. */
GArray *legio_game_list_events (const LegioGame *game, guint since);
