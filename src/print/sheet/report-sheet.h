/* SPDX-License-Identifier: MIT */

/* The battle report: the result, the score by turn, each turn's map and story, and each unit's
 * account. */

#pragma once

#include "core/game/turns.h"
#include "print/sheet/sheet.h"

/* print/render implements these, since print/sheet does not use cairo. Each drawing keeps what it
 * needs of its arguments. */
typedef struct {
  /* The two layers of a map. `events` are those that led to the position, and leave tracks. It may
   * be NULL. */
  LegioDrawing (*terrain) (const LegioPosition *position);
  LegioDrawing (*armies) (const LegioPosition *position, const GArray *events);

  /* The counter of a side's first unit that fights. */
  LegioDrawing (*counter) (const LegioPosition *position, LegioSide side);

  /* The share of its points that each army has lost, after each LegioTurn. */
  LegioDrawing (*chart) (const GPtrArray *turns);
} LegioGameDrawings;

LegioSheet *legio_report_sheet_new (const LegioGame *game, const LegioGameDrawings *drawings);

/* The map of the present position, alone. */
LegioSheet *legio_position_sheet_new (const LegioGame *game, const LegioGameDrawings *drawings);
