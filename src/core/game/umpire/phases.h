/* SPDX-License-Identifier: MIT */

/* The sequence of play: what follows each phase, and which side is asked next. A side is asked only
 * where it has a choice, except that the mover is always asked for its moves. */

#pragma once

#include "core/game/umpire/umpire.h"

/* For LEGIO_ORDER_END and LEGIO_ORDER_GO_FIRST. Both play on until a side must be asked. */
void legio_umpire_end_phase (LegioUmpire *umpire);
void legio_umpire_choose_first (LegioUmpire *umpire, gboolean goes_first);
