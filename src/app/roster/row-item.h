/* SPDX-License-Identifier: MIT */

/* An item of the roster's list model: one row, with what its widget shows as read-only properties.
 * An item keeps its index for life and stands for whichever row is there, so an edit never makes
 * the list view replace a widget or lose the focus. */

#pragma once

#include "core/army/check.h"

#include <glib-object.h>

#define LEGIO_TYPE_ROW_ITEM (legio_row_item_get_type ())
G_DECLARE_FINAL_TYPE (LegioRowItem, legio_row_item, LEGIO, ROW_ITEM, GObject)

LegioRowItem *legio_row_item_new (guint index);

/* Notifies its properties only if the row or its problem has changed. `problem` is the row's most
 * severe, or NULL; it is borrowed until the next call has returned. */
void legio_row_item_update (LegioRowItem *self, const LegioRoster *roster,
                            const LegioProblem *problem);

guint legio_row_item_get_index (LegioRowItem *self);
const LegioRow *legio_row_item_get_row (LegioRowItem *self);
const LegioProblem *legio_row_item_get_problem (LegioRowItem *self);
