/* SPDX-License-Identifier: MIT */

/* The middle of the roster page: a list view of the rows, in the player's order. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_ROW_LIST (legio_row_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioRowList, legio_row_list, LEGIO, ROW_LIST, LegioRosterPane)
