/* SPDX-License-Identifier: MIT */

/* Games in the real window. */

#pragma once

#include "app/game/selection.h"
#include "core/battlefield/battle.h"

/* A new game of the battle, whose dice have the seed 1. NULL `seating` is two people at one
 * machine. The second saves it as "a.game.xml", and opens that. */
void legio_test_save_game (const LegioBattle *battle, const LegioSeating *seating,
                           const char *path);
void legio_drive_open_game (const LegioBattle *battle, const LegioSeating *seating);

/* The same with Early Republican Rome in the south and Later Carthage in the north. */
void legio_drive_open_standard_game (const LegioSeating *seating);

/* The same on a bare table, with no animation. An army is such as "H10 MI*SS; D10 LI*J": each
 * unit's cell and code. */
void legio_drive_open_scene (const char *south, const char *north, const LegioSeating *seating);

/* Those of the current tab. The game is the document's, whatever a replay shows. */
LegioSelection *legio_drive_selection (void);
const LegioGame *legio_drive_game (void);

/* Ends deployment, goes first and takes the shots, until a person is asked to move. */
void legio_drive_to_moves (void);
