/* SPDX-License-Identifier: MIT */

/* Rolling for terrain. Every die is thrown before anything is placed, so trouble in placing a piece
 * never changes a roll, and a seed rolls the same pieces on squares as on hexes. */

#pragma once

#include "core/battlefield/battle.h"

/* Fails only where house rules ask for more terrain than a section holds. */
LegioBattle *legio_battle_roll (const LegioRules *rules, const LegioTerrain *terrain,
                                const LegioTerrainType *type, LegioGridShape shape, guint32 seed,
                                GError **error);

/* A new table for the same rules, with the same armies lined up on it. */
LegioBattle *legio_battle_roll_afresh (const LegioBattle *battle, const LegioTerrainType *type,
                                       LegioGridShape shape, guint32 seed, GError **error);

/* Gives a copy with new pieces in one section. The others' stay, but for a road or stream that
 * ended on something that has gone. */
LegioBattle *legio_battle_reroll (const LegioBattle *battle, guint section, GError **error);

/* A seed that is short enough to read out across the room. */
guint32 legio_seed_pick (void);

/* Takes any whole number that fits. */
gboolean legio_seed_parse (const char *text, guint32 *seed, GError **error);
