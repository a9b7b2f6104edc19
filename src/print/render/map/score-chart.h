/* SPDX-License-Identifier: MIT */

/* A line for each army: the share of its points that it has lost, turn by turn. */

#pragma once

#include "core/game/turns.h"
#include "print/sheet/sheet.h"

/* For two or more LegioTurn. */
LegioDrawing legio_score_chart_new (const GPtrArray *turns);
