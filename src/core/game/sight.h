/* SPDX-License-Identifier: MIT */

/* Lines of sight, between the centres of cells. */

#pragma once

#include "core/game/position.h"

static inline gboolean
legio_position_either_on_hill (const LegioPosition *position, int from, int to)
{
  return legio_setup_surface_at (position->setup, from)->height > 0 ||
         legio_setup_surface_at (position->setup, to)->height > 0;
}

/* A cell in between blocks it with woods or, unless one end is on a hill, with a unit or a hill.
 * Touching a corner does not block, and a line along a boundary needs both cells to. */
gboolean legio_position_has_sight (const LegioPosition *position, int from, int to);

/* The same, if the body in the cell `vacated` had moved away. */
gboolean legio_position_would_have_sight (const LegioPosition *position, int vacated, int from,
                                          int to);
