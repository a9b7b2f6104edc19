/* SPDX-License-Identifier: MIT */

/* Battles of the built-in rules. Each fails the test rather than return NULL. */

#pragma once

#include "core/battlefield/battle.h"

LegioBattle *legio_test_battle (const char *type, LegioGridShape shape, guint32 seed);

/* The same on a table whose size and cell are as typed; either may be NULL. */
LegioBattle *legio_test_sized_battle (const char *type, LegioGridShape shape, guint32 seed,
                                      const char *size, const char *cell);

/* Of LegioCell, from names such as "A1:C3, D5". */
GArray *legio_test_cells (const LegioBattle *battle, const char *names);
LegioCell legio_test_cell (const LegioBattle *battle, const char *name);

/* Takes ownership of `battle`. A NULL kind erases. */
LegioBattle *legio_test_draw (LegioBattle *battle, const char *kind, const char *cells);

/* A table of squares with just the pieces that `xml` has, in one section. */
LegioBattle *legio_test_table (const char *xml);

/* Takes ownership of `battle`. */
LegioBattle *legio_test_deploy (LegioBattle *battle, LegioSide side, const char *army_id);

/* Gives a copy with the one counter moved, or NULL with the reason. */
LegioBattle *legio_test_move_counter (const LegioBattle *battle, LegioSide side, guint unit,
                                      LegioCell cell, GError **error);

/* Early Republican Rome in the south and Later Carthage in the north, in a town. */
LegioBattle *legio_test_battle_of_two_armies (LegioGridShape shape, guint32 seed);

char *legio_test_battle_to_text (const LegioBattle *battle);

/* Names the file "test.xml". This one does return NULL. */
LegioBattle *legio_test_battle_from_text (const char *xml, GError **error);
