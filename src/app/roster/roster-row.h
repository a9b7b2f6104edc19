/* SPDX-License-Identifier: MIT */

/* One row of the roster, as its list shows it. It can be dragged onto another. */

#pragma once

#include "app/roster/roster-model.h"

#define LEGIO_TYPE_ROSTER_ROW (legio_roster_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterRow, legio_roster_row, LEGIO, ROSTER_ROW, GtkBox)

GtkWidget *legio_roster_row_new (LegioRosterModel *model);

/* Shows the roster's row at `index`, and is quick if that has not changed. `problem` is its
 * gravest, or NULL. */
void legio_roster_row_show (LegioRosterRow *self, guint index, const LegioProblem *problem);
