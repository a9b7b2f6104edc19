/* SPDX-License-Identifier: MIT */

/* The base class of the roster page's panes and bars. It holds the `model` property, which the
 * page's template binds, and calls `update` whenever that model changes. */

#pragma once

#include "app/roster/roster-model.h"

#define LEGIO_TYPE_ROSTER_PANE (legio_roster_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioRosterPane, legio_roster_pane, LEGIO, ROSTER_PANE, GtkBox)

struct _LegioRosterPaneClass {
  GtkBoxClass parent_class;

  /* Notifies the properties that the pane derives from the model, which its template binds. */
  void (*update) (LegioRosterPane *self);
};

/* Each of these takes any subclass. */
LegioRosterModel *legio_pane_model (gpointer self);
const LegioRoster *legio_pane_roster (gpointer self);

/* Calls `update`, for when the pane's own state has changed. Does nothing without a model. */
void legio_pane_update (gpointer self);

/* TRUE while a control's signal is not the player's doing: before there is a model, during `update`
 * and after disposal. Handlers check it, so that the model's values are not echoed back as edits.
 */
gboolean legio_pane_is_updating (gpointer self);
