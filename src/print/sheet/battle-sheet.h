/* SPDX-License-Identifier: MIT */

/* A battle on paper: what goes where, what it does, and both armies. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/sheet/sheet.h"

/* Whoever can draw supplies the pictures. */
typedef struct {
  LegioFigure (*map) (const LegioBattle *battle);
  LegioFigure (*sample) (const LegioBattle *battle, const LegioTerrainKind *kind);
} LegioMapArtist;

/* The map, its legend and the pieces. The caller may go on to add the rosters. */
LegioSheet *legio_battle_sheet_new (const LegioBattle *battle, const LegioMapArtist *artist);

/* The map alone. */
LegioSheet *legio_map_sheet_new (const LegioBattle *battle, const LegioMapArtist *artist);
