/* SPDX-License-Identifier: MIT */

/* A unit that faces up the page, with the ground around it shaded by bearing. The cells and their
 * bearings are a game's own. */

#pragma once

#include "core/game/board.h"
#include "print/sheet/diagram.h"

#define LEGIO_GREY_DARK 0.62
#define LEGIO_GREY_LIGHT 0.86
#define LEGIO_GREY_NONE 1.0

typedef struct {
  LegioDiagram *diagram;
  LegioSpot centre;
  double size; /* across the whole */
} LegioRosette;

/* Its neighbours by front, flank and rear, with the cost of each step forward. `facing` is 0, or 1
 * for a square's diagonal. */
void legio_rosette_add_facing (const LegioRosette *rosette, LegioGridShape shape, int facing);

/* The cells within two that lie in an arc. Its limits are in hundredths of a degree. */
void legio_rosette_add_arc (const LegioRosette *rosette, LegioGridShape shape, LegioPoints left,
                            LegioPoints right);

/* The same two with no grid, where the angles are those of squares. */
void legio_rosette_add_open_facing (const LegioRosette *rosette);
void legio_rosette_add_open_arc (const LegioRosette *rosette, LegioPoints left, LegioPoints right);
