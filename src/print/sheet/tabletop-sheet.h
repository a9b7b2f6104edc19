/* SPDX-License-Identifier: MIT */

/* The account of a game at a real table: the score, how each unit stands, and what happened. */

#pragma once

#include "core/tabletop/tabletop.h"
#include "print/sheet/sheet.h"

LegioSheet *legio_tabletop_sheet_new (const LegioTabletop *tabletop);
