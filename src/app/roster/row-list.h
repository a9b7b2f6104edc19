/* SPDX-License-Identifier: MIT */

/* The middle of the roster page: the rows, in the player's order. */

#pragma once

#include "app/roster/roster-model.h"

#include <adwaita.h>

#define LEGIO_TYPE_ROW_LIST (legio_row_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioRowList, legio_row_list, LEGIO, ROW_LIST, AdwBin)

void legio_row_list_set_model (LegioRowList *self, LegioRosterModel *model);
