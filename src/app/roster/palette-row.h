/* SPDX-License-Identifier: MIT */

/* The widget for the LegioPaletteItem in its `item` property: a button with the unit's name, its
 * price and how the roster stands against its restrictions, under a heading if it starts a section.
 * It emits `activated` with the item. */

#pragma once

#include "app/roster/palette-item.h"
#include "app/roster/standing.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_PALETTE_ROW (legio_palette_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioPaletteRow, legio_palette_row, LEGIO, PALETTE_ROW, GtkBox)

GtkWidget *legio_palette_row_new (LegioStanding *standing);
