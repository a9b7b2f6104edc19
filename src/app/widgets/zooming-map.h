/* SPDX-License-Identifier: MIT */

/* The base class of the widgets that draw a battle's map. It places the table in the widget, pans
 * it with the middle or right button and zooms it with a pinch. It keeps the terrain and the
 * counters each as a texture, so that what a subclass draws over them is cheap to redraw. */

#pragma once

#include "core/battlefield/battle.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ZOOMING_MAP (legio_zooming_map_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioZoomingMap, legio_zooming_map, LEGIO, ZOOMING_MAP, GtkWidget)

/* Whatever is drawn is in the coordinates of print/render/map/map.h. */
struct _LegioZoomingMapClass {
  GtkWidgetClass parent_class;

  void (*draw_counters) (LegioZoomingMap *self, cairo_t *cr);
};

/* Each of these takes any subclass, and this one must come first. It has the counters drawn again,
 * and the terrain only if that differs. A table with other cells is fitted to the widget. */
void legio_zooming_map_set_battle (gpointer self, const LegioBattle *battle);

/* The nearest cell to a point of the widget. Returns whether the point is on the table. */
gboolean legio_zooming_map_find_cell (gpointer self, double x, double y, LegioCell *cell);
graphene_point_t legio_zooming_map_locate (gpointer self, LegioCell cell);

/* Zooms in or out, and keeps that point of the widget over the same place. 0 fits the table. */
void legio_zooming_map_zoom (gpointer self, int steps, graphene_point_t point);

/* Pans, sideways with Shift, or with Ctrl zooms about the pointer. */
void legio_zooming_map_scroll (gpointer self, double dx, double dy, GdkModifierType modifiers,
                               graphene_point_t pointer);

/* Pans as little as brings the cell into view. */
void legio_zooming_map_reveal (gpointer self, LegioCell cell);

/* For a subclass's snapshot. Destroy what the last returns. */
void legio_zooming_map_append_landscape (gpointer self, GtkSnapshot *snapshot);
void legio_zooming_map_append_counters (gpointer self, GtkSnapshot *snapshot);
cairo_t *legio_zooming_map_append_drawing (gpointer self, GtkSnapshot *snapshot);

/* The terrain's texture; NULL while it is yet to be drawn at this size. */
GdkTexture *legio_zooming_map_get_landscape (gpointer self);
