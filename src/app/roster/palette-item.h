/* SPDX-License-Identifier: MIT */

/* An item of the palette's list model: a unit that can be added to the roster. Its read-only
 * properties are computed when a row shows it, so a list of thousands of troops is cheap. */

#pragma once

#include "core/army/roster.h"

#include <glib-object.h>

#define LEGIO_TYPE_PALETTE_ITEM (legio_palette_item_get_type ())
G_DECLARE_FINAL_TYPE (LegioPaletteItem, legio_palette_item, LEGIO, PALETTE_ITEM, GObject)

/* Borrows `section`, the heading that it is listed under. */
LegioPaletteItem *legio_palette_item_new (const char *section, LegioUnitState state);

/* For a troop of the army or, unless it is NULL, of `ally`; with `upgrade` unless that is NULL. */
LegioPaletteItem *legio_palette_item_new_troop (const char *section, LegioUnitState state,
                                                const LegioTroop *troop, const LegioAlly *ally,
                                                const LegioUpgrade *upgrade);

/* For a unit that the player has typed as shorthand. It has no section. */
LegioPaletteItem *legio_palette_item_new_typed (LegioUnitState state);

/* The type of `plain` with another weapon. It matches only a search that `plain` does not. */
LegioPaletteItem *legio_palette_item_new_armed (LegioPaletteItem *plain, const LegioUnit *unit);

const LegioUnit *legio_palette_item_get_unit (LegioPaletteItem *self);
const LegioTroop *legio_palette_item_get_troop (LegioPaletteItem *self);
const LegioAlly *legio_palette_item_get_ally (LegioPaletteItem *self);
const LegioUpgrade *legio_palette_item_get_upgrade (LegioPaletteItem *self);

/* The row that it would add, with everything borrowed from the item. */
LegioRow legio_palette_item_peek_row (LegioPaletteItem *self);

/* Whether its name, code or equipment has every word of `search`. A typed unit always matches. */
gboolean legio_palette_item_matches (LegioPaletteItem *self, const char *search);

/* Whether `search` has the whole name of its troop or its type. It has that of a typed unit. */
gboolean legio_palette_item_is_named (LegioPaletteItem *self, const char *search);

/* Sets what depends on the search. `previous` is the match before it, or NULL: the first match of
 * a section shows the heading. `is_default` marks the item that Enter would add, and `count` is how
 * many a click adds. */
void legio_palette_item_set_place (LegioPaletteItem *self, LegioPaletteItem *previous,
                                   gboolean is_default, guint count);
