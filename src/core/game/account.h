/* SPDX-License-Identifier: MIT */

/* Each unit's account: what it did in a game, and what became of it.
 *
 * Every hit that a unit loses is put down to an enemy, so one side's hits given are the other's
 * hits taken, and its points destroyed are the other's loss. See "Each unit's account" in
 * docs/game-rules.md for how they are shared. */

#pragma once

#include "core/game/game.h"

typedef enum {
  LEGIO_FATE_SURVIVED,
  LEGIO_FATE_DESTROYED, /* or killed, for a General */
  LEGIO_FATE_SURRENDERED,
} LegioFate;

typedef struct {
  int unit; /* an index of the setup's */
  guint hits_given;
  guint hits_taken;
  LegioPoints points_destroyed;
  LegioPoints points_lost;
  LegioFate fate;
  guint turn; /* in which it met that fate, unless it survived */
} LegioAccount;

/* Of LegioAccount, in the order of the setup's units. */
GArray *legio_game_list_accounts (const LegioGame *game);

/* The same, from a position and every LegioEvent that led to it. */
GArray *legio_position_list_accounts (const LegioPosition *position, const GArray *events);

/* Such as "Surrendered in turn 4", "2 of 6 hits left" or "Unhurt". */
char *legio_account_describe_fate (const LegioAccount *account, const LegioSetup *setup);
