/* SPDX-License-Identifier: MIT */

/* A unit that can be added to the roster, with its price. */

#pragma once

#include "core/army/list.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_PALETTE_ROW (legio_palette_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioPaletteRow, legio_palette_row, LEGIO, PALETTE_ROW, GtkListBoxRow)

/* Borrows `section`, the heading that it stands under, and `troop`, which is NULL for a plain type.
 */
GtkWidget *legio_palette_row_new (const char *section, LegioUnitState state,
                                  const LegioTroop *troop);

/* Shows so many of a unit that the player has typed, spelt out in full. */
void legio_palette_row_show_typed (LegioPaletteRow *self, LegioUnitState state, guint count);

const char *legio_palette_row_get_section (LegioPaletteRow *self);
const LegioUnit *legio_palette_row_get_unit (LegioPaletteRow *self);
const LegioTroop *legio_palette_row_get_troop (LegioPaletteRow *self);

/* Whether its name, code or equipment has every word of `search`. */
gboolean legio_palette_row_matches (LegioPaletteRow *self, const char *search);
