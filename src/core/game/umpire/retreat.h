/* SPDX-License-Identifier: MIT */

/* Falling back and evading: the ways that a body takes when it is not its own to choose. */

#pragma once

#include "core/game/umpire/umpire.h"

/* The cells that a body enters, in order. Through friends it may fall back the whole depth of the
 * table. */
typedef struct {
  int n_cells;
  int cells[LEGIO_MAX_TABLE_ROWS];
} LegioWay;

/* Takes the body out of melee and towards its own edge, or makes it surrender. `way` gets the cells
 * that it entered. */
void legio_umpire_fall_back (LegioUmpire *umpire, int body, LegioFallBack result, LegioWay *way);

/* Returns FALSE if the body cannot go the whole way. */
gboolean legio_body_find_evasion (const LegioPosition *position, int body, int attacker,
                                  LegioWay *way);
void legio_umpire_evade (LegioUmpire *umpire, int body, const LegioWay *way);
