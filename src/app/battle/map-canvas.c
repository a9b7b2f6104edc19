/* SPDX-License-Identifier: MIT */

#include "app/battle/map-canvas.h"

#include "app/battle/map-overlay.h"
#include "print/render/map/map.h"

struct _LegioMapCanvas {
  LegioZoomingMap parent_instance;

  const LegioHand *hand;
  LegioCell hover;
};

G_DEFINE_FINAL_TYPE (LegioMapCanvas, legio_map_canvas, LEGIO_TYPE_ZOOMING_MAP)

static void
draw_counters (LegioZoomingMap *map, cairo_t *cr)
{
  legio_map_draw_counters (cr, LEGIO_MAP_CANVAS (map)->hand->battle);
}

static void
legio_map_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LegioMapCanvas *self = LEGIO_MAP_CANVAS (widget);
  cairo_t *cr;

  legio_zooming_map_append_landscape (self, snapshot);
  legio_zooming_map_append_counters (self, snapshot);
  cr = legio_zooming_map_append_drawing (self, snapshot);
  legio_map_overlay_draw (cr, self->hand, self->hover);
  cairo_destroy (cr);
}

void
legio_map_canvas_show (LegioMapCanvas *self, const LegioHand *hand, LegioCell hover)
{
  self->hand = hand;
  self->hover = hover;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
legio_map_canvas_class_init (LegioMapCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = legio_map_canvas_snapshot;
  LEGIO_ZOOMING_MAP_CLASS (klass)->draw_counters = draw_counters;
  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
legio_map_canvas_init (LegioMapCanvas *self)
{
}
