/* SPDX-License-Identifier: MIT */

/* A playtest's verdict, and its tables with their charts. */

#pragma once

#include "core/playtest/playtest-tables.h"
#include "print/sheet/sheet.h"

typedef LegioDrawing (*LegioPlotFunc) (const LegioPlot *plot);

LegioSheet *legio_playtest_sheet_new (const LegioPlaytest *playtest, LegioPlotFunc draw);
