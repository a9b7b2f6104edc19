/* SPDX-License-Identifier: MIT */

/* Generates a table's terrain from a seed, by the rule set's dice tables. Every die is thrown
 * before anything is placed, so a retry in placing a piece never changes a roll, and a seed rolls
 * the same pieces on squares as on hexes. */

#pragma once

#include "core/battlefield/battle.h"

/* Fails only where house rules ask for more terrain than a section holds. */
LegioBattle *legio_battle_roll (const LegioRules *rules, const LegioTerrain *terrain,
                                const LegioTerrainType *type, LegioGridShape shape, guint32 seed,
                                GError **error);

/* A new table for the same rules, with the same armies lined up on it. */
LegioBattle *legio_battle_roll_afresh (const LegioBattle *battle, const LegioTerrainType *type,
                                       LegioGridShape shape, guint32 seed, GError **error);

/* Gives a copy with new pieces in one section. Other sections' pieces stay, except a road or
 * stream that ended on a piece that has gone. */
LegioBattle *legio_battle_reroll (const LegioBattle *battle, guint section, GError **error);

/* Sets `matches_seed` for a battle that was read, by rolling its seed again. */
void legio_battle_check_seed (LegioBattle *battle);

/* A random seed of at most six digits, so that it is easy to pass on. */
guint32 legio_seed_pick (void);

/* Takes any whole number that fits. */
gboolean legio_seed_parse (const char *text, guint32 *seed, GError **error);
