/* SPDX-License-Identifier: MIT */

/* Generates a table's terrain from a seed, by the rule set's dice tables. Every die is thrown
 * before anything is placed, so a retry in placing a piece never changes a roll, and on the rule
 * set's own table a seed rolls the same pieces on squares as on hexes. */

#pragma once

#include "core/battlefield/battle.h"

/* What to roll. */
typedef struct {
  const LegioTerrainType *type; /* may be legio_terrain_type_empty() */
  LegioGridShape shape;
  guint32 seed;
  const LegioTableSize *size; /* NULL for the rule set's */
} LegioTableRoll;

/* Fails for a size that is out of bounds, and where a table cannot hold what was rolled. */
LegioBattle *legio_battle_roll_table (const LegioRules *rules, const LegioTerrain *terrain,
                                      const LegioTableRoll *roll, GError **error);

/* A new table for the same rules, scenario and armies. Pieces and counters that were placed by hand
 * keep their cells, and legio_battle_describe_losses() names any that could not. */
LegioBattle *legio_battle_roll_again (const LegioBattle *battle, const LegioTableRoll *roll,
                                      GError **error);

/* The same, at the size that the battle has. */
LegioBattle *legio_battle_roll_afresh (const LegioBattle *battle, const LegioTerrainType *type,
                                       LegioGridShape shape, guint32 seed, GError **error);

/* A copy on a table of another size, or the rule set's if that is NULL. It is rolled again, from
 * the same seed, only if the number of cells changes. */
LegioBattle *legio_battle_set_size (const LegioBattle *battle, const LegioTableSize *size,
                                    GError **error);

/* Gives a copy with new pieces in one section. Those placed by hand stay, and so do other
 * sections', except a road or stream that ended on a piece that has gone. */
LegioBattle *legio_battle_reroll (const LegioBattle *battle, guint section, GError **error);

/* Sets `matches_seed` for a battle that was read, by rolling its seed again. A table of the
 * player's own size goes by `digest` instead (see roll-digest.h), which may be NULL. */
void legio_battle_check_seed (LegioBattle *battle, const char *digest);

/* A random seed of at most six digits, so that it is easy to pass on. */
guint32 legio_seed_pick (void);

/* Takes any whole number that fits. */
gboolean legio_seed_parse (const char *text, guint32 *seed, GError **error);
