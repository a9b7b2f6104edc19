/* SPDX-License-Identifier: MIT */

/* The battle sheet: the map, the terrain's effects, where each piece goes, and what hinders each
 * army. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/sheet/sheet.h"

/* Makes the map, and a sample of each kind of terrain for its legend. print/render implements
 * these, since print/sheet does not use cairo. */
typedef struct {
  LegioDrawing (*map) (const LegioBattle *battle, gboolean alone); /* with no text beside it */
  LegioDrawing (*sample) (const LegioBattle *battle, const LegioTerrainKind *kind);
} LegioMapDrawings;

/* The map, its legend and the pieces. The caller may go on to add the rosters. */
LegioSheet *legio_battle_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings);

/* The map alone. */
LegioSheet *legio_map_sheet_new (const LegioBattle *battle, const LegioMapDrawings *drawings);
