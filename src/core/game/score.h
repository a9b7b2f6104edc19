/* SPDX-License-Identifier: MIT */

/* The points that each army has lost, and who has won. */

#pragma once

#include "core/game/position.h"

/* All of a destroyed unit's points, and the rules' share of those of one that has lost a stand.
 * `unit` is an index of the setup's. */
LegioPoints legio_position_unit_loss (const LegioPosition *position, int unit);
LegioPoints legio_position_loss (const LegioPosition *position, LegioSide side);

/* The least loss at which that army breaks. */
LegioPoints legio_setup_breaking_loss (const LegioSetup *setup, LegioSide side);

/* These end the game: if an army has broken, at nightfall, and for a side that gives up. */
gboolean legio_position_end_if_broken (LegioPosition *position);
void legio_position_end_at_night (LegioPosition *position);
void legio_position_concede (LegioPosition *position, LegioSide side);
