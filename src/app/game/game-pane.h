/* SPDX-License-Identifier: MIT */

/* The base class of the game page's areas. Each is given the page's selection as its `selection`
 * property, once, and shows it. */

#pragma once

#include "app/base/resources.h"
#include "app/game/selection.h"

#include <adwaita.h>

#define LEGIO_TYPE_GAME_PANE (legio_game_pane_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioGamePane, legio_game_pane, LEGIO, GAME_PANE, GtkBox)

/* Any may be NULL. All three are called, in this order, when the selection is given. */
struct _LegioGamePaneClass {
  GtkBoxClass parent_class;

  void (*set_up) (LegioGamePane *self, LegioSelection *selection);
  void (*show_game) (LegioGamePane *self, LegioSelection *selection);
  void (*show_selection) (LegioGamePane *self, LegioSelection *selection);
};

LegioSelection *legio_game_pane_get_selection (gpointer pane);
