/* SPDX-License-Identifier: MIT */

/* Seeded units and edits, for tests of what must hold whatever the player does. */

#pragma once

#include "core/army/roster.h"

gpointer legio_test_pick (const GPtrArray *array, GRand *dice);

/* Always one that may be fielded. */
LegioUnit *legio_test_random_unit (const LegioRules *rules, GRand *dice);

void legio_test_edit_at_random (LegioRoster *roster, GRand *dice);
