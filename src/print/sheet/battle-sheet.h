/* SPDX-License-Identifier: MIT */

/* A battle on paper: what goes where, what it does, and both armies. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/sheet/sheet.h"

/* Whoever can draw supplies the pictures. */
typedef struct {
  LegioDrawing (*map) (const LegioBattle *battle);
  LegioDrawing (*sample) (const LegioBattle *battle, const LegioTerrainKind *kind);
} LegioMapDrawings;

/* The map, its legend and the pieces. The caller may go on to add the rosters. */
LegioSheet *legio_battle_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings);

/* The map alone. */
LegioSheet *legio_map_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings);
