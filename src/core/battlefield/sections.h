/* SPDX-License-Identifier: MIT */

/* How a table is divided for rolling its terrain. The rule set's dice are for a quarter of its own
 * table, so any other is cut into sections of about that size, and each takes its share. */

#pragma once

#include "core/battlefield/battle.h"

/* Gives a battle that has its grid the sections for it, in reading order. */
void legio_battle_divide (LegioBattle *battle);

/* How many pieces a section takes, where the dice give a quarter `count`. A fraction is settled by
 * chance, so that the mean is exact. The rule set's own table takes nothing from `rand`. */
guint legio_section_share (const LegioBattle *battle, guint section, guint count, GRand *rand);

/* Of guint: every section's index, nearest to this one first. */
GArray *legio_battle_list_sections_around (const LegioBattle *battle, guint section);
