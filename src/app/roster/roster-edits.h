/* SPDX-License-Identifier: MIT */

/* The edits to a roster's rows that more than one pane of the page offers. Each is one undo step,
 * and does nothing where it would change nothing. */

#pragma once

#include "app/roster/roster-model.h"

/* Adds to a row that has the troop, or the same unnamed unit, if there is one. `troop` and `ally`
 * may be NULL. This and the next return FALSE if the roster has no room. */
gboolean legio_edit_add (LegioRosterModel *model, const LegioUnit *unit, const LegioTroop *troop,
                         const LegioAlly *ally, guint count);
gboolean legio_edit_duplicate (LegioRosterModel *model, guint index);

void legio_edit_set_count (LegioRosterModel *model, guint index, guint count, const char *gesture);

/* Selects the row in its new place. */
void legio_edit_move (LegioRosterModel *model, guint from, guint to);

/* A unit of a kind that the rule set asks for and the roster has none of, such as a General, or
 * NULL. */
LegioUnit *legio_edit_find_lacking (const LegioRoster *roster);

/* Shows a toast with the limits, for when one of the above has returned FALSE. */
void legio_edit_explain_no_room (GtkWidget *widget);
