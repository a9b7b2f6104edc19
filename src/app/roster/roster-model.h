/* SPDX-License-Identifier: MIT */

/* The roster page's view model: the current roster, its verdict, its rows as a list model, and the
 * selected row. The panes edit through it. It emits `changed` when the roster, the selection or
 * the player's collection changes. */

#pragma once

#include "app/documents/workspace.h"
#include "core/army/check.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ROSTER_MODEL (legio_roster_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterModel, legio_roster_model, LEGIO, ROSTER_MODEL, GObject)

LegioRosterModel *legio_roster_model_new (LegioWorkspace *workspace,
                                          LegioOpenDocument *open_document);

LegioWorkspace *legio_roster_model_get_workspace (LegioRosterModel *self);
LegioCatalog *legio_roster_model_get_catalog (LegioRosterModel *self);

/* Of LegioList: those for the roster's rule set. */
const GPtrArray *legio_roster_model_get_lists (LegioRosterModel *self);

/* Both are valid until the next change. */
const LegioRoster *legio_roster_model_get_roster (LegioRosterModel *self);
const LegioVerdict *legio_roster_model_get_verdict (LegioRosterModel *self);

LegioOpenDocument *legio_roster_model_get_open_document (LegioRosterModel *self);

/* The figures that the player owns. NULL if there are none for this roster's game. */
const LegioRoster *legio_roster_model_get_collection (LegioRosterModel *self);
void legio_roster_model_set_collection (LegioRosterModel *self, const LegioRoster *collection);

/* Of LegioRowItem, one for each row. */
GtkSingleSelection *legio_roster_model_get_selection (LegioRosterModel *self);

/* These give LEGIO_NO_ROW and NULL in an empty roster. */
guint legio_roster_model_get_selected (LegioRosterModel *self);
const LegioRow *legio_roster_model_get_row (LegioRosterModel *self);
void legio_roster_model_select (LegioRosterModel *self, guint index);

/* An edit: `begin` returns a copy of the roster to change, and `commit` takes it. Consecutive edits
 * with the same `gesture` are one undo step (see history.h). */
LegioRoster *legio_roster_model_begin (LegioRosterModel *self);
void legio_roster_model_commit (LegioRosterModel *self, LegioRoster *roster, const char *gesture);
