/* SPDX-License-Identifier: MIT */

/* The widget that draws a battle's map. The landscape and the counters are cached as textures, so
 * moving the cursor redraws only the overlay. It handles no input: see map-view.h. */

#pragma once

#include "core/battlefield/battle.h"

#include <gtk/gtk.h>

/* What is drawn over the map. Cells off the table, and a piece with no cells, are not shown. */
typedef struct {
  LegioCell cursor;
  LegioCell hover;
  LegioPiece piece; /* outlined, and if `carried` then drawn too */
  gboolean carried;
  gboolean refused;     /* it could not be put down there */
  gboolean has_counter; /* this one is carried, at the cursor */
  LegioSide side;
  guint unit;
} LegioMapOverlay;

#define LEGIO_TYPE_MAP_CANVAS (legio_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapCanvas, legio_map_canvas, LEGIO, MAP_CANVAS, GtkWidget)

void legio_map_canvas_show (LegioMapCanvas *self, const LegioBattle *battle,
                            const LegioMapOverlay *overlay);

/* The nearest cell to a point of the widget. Returns whether the point is on the table. */
gboolean legio_map_canvas_find_cell (LegioMapCanvas *self, double x, double y, LegioCell *cell);
graphene_point_t legio_map_canvas_locate (LegioMapCanvas *self, LegioCell cell);

/* The cached texture; NULL before the first frame. */
GdkTexture *legio_map_canvas_get_landscape (LegioMapCanvas *self);
