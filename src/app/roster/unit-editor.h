/* SPDX-License-Identifier: MIT */

/* The side bar for the selected row: its name, count, equipment, cost, stats and notes. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_UNIT_EDITOR (legio_unit_editor_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitEditor, legio_unit_editor, LEGIO, UNIT_EDITOR, LegioRosterPane)
