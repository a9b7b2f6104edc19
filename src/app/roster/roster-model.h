/* SPDX-License-Identifier: MIT */

/* What the parts of the roster page share: the roster as it now stands, its verdict, and the row
 * that is selected. Each part edits through it, and redraws when it emits `changed`. */

#pragma once

#include "app/documents/open-document.h"
#include "core/army/check.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ROSTER_MODEL (legio_roster_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterModel, legio_roster_model, LEGIO, ROSTER_MODEL, GObject)

LegioRosterModel *legio_roster_model_new (LegioOpenDocument *open_document);

/* Calls `update` on `part` now, and after every change for as long as `part` lasts. */
void legio_roster_model_watch (LegioRosterModel *self, gpointer part, GCallback update);

/* Both last until the next change. */
const LegioRoster *legio_roster_model_get_roster (LegioRosterModel *self);
const LegioVerdict *legio_roster_model_get_verdict (LegioRosterModel *self);

LegioOpenDocument *legio_roster_model_get_open_document (LegioRosterModel *self);

/* The figures that the player owns. The first gives NULL if there are none for this roster's game.
 */
const LegioRoster *legio_roster_model_get_collection (LegioRosterModel *self);
void legio_roster_model_set_collection (LegioRosterModel *self, const LegioRoster *collection);

/* Has an item for each row. The items are mere places: the one at a position stands for whichever
 * row is there now. */
GtkSingleSelection *legio_roster_model_get_selection (LegioRosterModel *self);

/* These give LEGIO_NO_ROW and NULL in an empty roster. */
guint legio_roster_model_get_selected (LegioRosterModel *self);
const LegioRow *legio_roster_model_get_row (LegioRosterModel *self);
void legio_roster_model_select (LegioRosterModel *self, guint index);

/* An edit changes the copy that the first gives, and hands it to the second, which takes it. See
 * history.h for gestures. */
LegioRoster *legio_roster_model_begin (LegioRosterModel *self);
void legio_roster_model_commit (LegioRosterModel *self, LegioRoster *roster, const char *gesture);
