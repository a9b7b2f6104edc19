/* SPDX-License-Identifier: MIT */

/* What the player can do with a selection, whether by the mouse, a key or a button. */

#pragma once

#include "app/game/selection.h"

/* Does what the selection intends. Returns FALSE if that is refused. */
gboolean legio_command_click (LegioSelection *selection);

/* Adds the unit that is pointed at to the chosen ones, or takes it from them. */
void legio_command_toggle (LegioSelection *selection);

void legio_command_choose_all (LegioSelection *selection);

/* Chooses and points at the next unit with something to do, or for a `step` of −1 the last. */
void legio_command_choose_next (LegioSelection *selection, int step);

/* Points at the next enemy that the chosen body can attack or shoot at. */
void legio_command_point_at_target (LegioSelection *selection);

/* Turns the move that is being shown, clockwise. Returns FALSE if there is none. */
gboolean legio_command_turn (LegioSelection *selection, int points);

/* Why the chosen body cannot change between skirmish order and formed, and doing so. Opening a unit
 * of two stands waits for a click on the second one's cell. */
LegioRefusal legio_command_check_skirmish (const LegioSelection *selection);
void legio_command_skirmish (LegioSelection *selection);

/* Gives a standing order to each chosen body that can take it. */
void legio_command_instruct (LegioSelection *selection, LegioOrder order);
