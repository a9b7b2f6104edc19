/* SPDX-License-Identifier: MIT */

/* The pictures of a battle report. */

#pragma once

#include "print/sheet/report-sheet.h"

extern const LegioGameDrawings legio_game_drawings;
