/* SPDX-License-Identifier: MIT */

/* Rolling for hits, and taking them. Hits that are rolled wait until they are all taken together.
 */

#pragma once

#include "core/game/umpire/umpire.h"

/* Rolls one stand's die, as a LEGIO_EVENT_SHOOT or LEGIO_EVENT_STRIKE. Returns its factor. */
int legio_umpire_roll_stand (LegioUmpire *umpire, LegioEventKind kind, int body, int target,
                             const LegioQuery *query);

/* Adds hits that no stand rolled. `query` is as if the enemy that caused them had. */
void legio_umpire_score (LegioUmpire *umpire, int victim, int hits, const LegioQuery *query);

/* The hits that are yet to fall on a body. */
int legio_umpire_scored (const LegioUmpire *umpire, int body);

/* The hits fall. Each puts the victim's General at risk, and bodies with none left are removed. */
void legio_umpire_take_hits (LegioUmpire *umpire);
