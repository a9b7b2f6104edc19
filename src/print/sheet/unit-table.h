/* SPDX-License-Identifier: MIT */

/* The roster sheet's main table: each row with its cost, its stat line and its hit boxes. */

#pragma once

#include "print/sheet/factors.h"

void legio_sheet_add_unit_table (LegioSheet *sheet, const LegioSummary *summary);
