/* SPDX-License-Identifier: MIT */

/* The widget for the LegioRowItem in its `item` property. It can be dragged onto another row. */

#pragma once

#include "app/roster/roster-model.h"
#include "app/roster/row-item.h"

#define LEGIO_TYPE_ROSTER_ROW (legio_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterRow, legio_roster_row, LEGIO, ROSTER_ROW, GtkBox)

GtkWidget *legio_roster_row_new (LegioRosterModel *model);

/* LEGIO_NO_ROW while it has no item. */
guint legio_roster_row_get_index (LegioRosterRow *self);
