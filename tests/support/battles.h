/* SPDX-License-Identifier: MIT */

/* Battles of the built-in rules. Each fails the test rather than return NULL. */

#pragma once

#include "core/battlefield/battle.h"

LegioBattle *legio_test_battle (const char *type, LegioGridShape shape, guint32 seed);

/* A table of squares with just the pieces that `xml` has, in one section. */
LegioBattle *legio_test_table (const char *xml);

/* Takes ownership of `battle`. */
LegioBattle *legio_test_deploy (LegioBattle *battle, LegioSide side, const char *army_id);

/* Early Republican Rome in the south and Later Carthage in the north, in a town. */
LegioBattle *legio_test_battle_of_two_armies (LegioGridShape shape, guint32 seed);

char *legio_test_battle_to_text (const LegioBattle *battle);

/* Names the file "test.xml". This one does return NULL. */
LegioBattle *legio_test_battle_from_text (const char *xml, GError **error);
