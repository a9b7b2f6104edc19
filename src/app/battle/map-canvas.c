/* SPDX-License-Identifier: MIT */

#include "app/battle/map-canvas.h"

#include "app/battle/map-overlay.h"
#include "print/render/map/map.h"

#include <math.h>

struct _LegioMapCanvas {
  GtkWidget parent_instance;

  LegioBattle *battle;
  const LegioHand *hand;
  LegioCell hover;
  GdkTexture *landscape;
  GdkTexture *counters;
};

G_DEFINE_FINAL_TYPE (LegioMapCanvas, legio_map_canvas, GTK_TYPE_WIDGET)

/* Where the map lies in the widget, with its border, and how wide a cell is there. */
typedef struct {
  graphene_rect_t area;
  double scale;
} Viewport;

static Viewport
get_viewport (LegioMapCanvas *self)
{
  const LegioVector extent = legio_map_extent (&self->battle->grid);
  const LegioVector whole = { extent.x + 2 * LEGIO_MAP_BORDER, extent.y + 2 * LEGIO_MAP_BORDER };
  const double width = gtk_widget_get_width (GTK_WIDGET (self));
  const double height = gtk_widget_get_height (GTK_WIDGET (self));
  const double scale = MAX (MIN (width / whole.x, height / whole.y), 1);

  return (Viewport){
    { { (float) floor ((width - whole.x * scale) / 2),
        (float) floor ((height - whole.y * scale) / 2) },
      { (float) floor (whole.x * scale), (float) floor (whole.y * scale) } },
    scale,
  };
}

gboolean
legio_map_canvas_find_cell (LegioMapCanvas *self, double x, double y, LegioCell *cell)
{
  const Viewport map = get_viewport (self);
  const LegioFixedVector extent = legio_grid_extent (&self->battle->grid);
  const LegioFixedVector spot = {
    (int) (((x - map.area.origin.x) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
    (int) (((y - map.area.origin.y) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
  };

  *cell = legio_grid_cell_at (&self->battle->grid, spot);
  return spot.x >= 0 && spot.y >= 0 && spot.x <= extent.x && spot.y <= extent.y;
}

graphene_point_t
legio_map_canvas_locate (LegioMapCanvas *self, LegioCell cell)
{
  const Viewport map = get_viewport (self);
  const LegioVector point = legio_vector_of_cell (&self->battle->grid, cell);

  return (graphene_point_t){ map.area.origin.x + (float) ((point.x + LEGIO_MAP_BORDER) * map.scale),
                             map.area.origin.y +
                                 (float) ((point.y + LEGIO_MAP_BORDER) * map.scale) };
}

static void
use_cell_coordinates (cairo_t *cr, double scale)
{
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, LEGIO_MAP_BORDER, LEGIO_MAP_BORDER);
}

/* Redraws the layer only if no texture of the right size is cached. */
static void
append_layer (LegioMapCanvas *self, GtkSnapshot *snapshot, GdkTexture **layer,
              void (*draw) (cairo_t *cr, const LegioBattle *battle))
{
  const Viewport map = get_viewport (self);
  const int factor = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const int width = (int) map.area.size.width * factor;
  const int height = (int) map.area.size.height * factor;

  if (*layer == NULL || gdk_texture_get_width (*layer) != width ||
      gdk_texture_get_height (*layer) != height)
    {
      cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
      const gsize stride = cairo_image_surface_get_stride (surface);
      cairo_t *cr = cairo_create (surface);
      g_autoptr (GBytes) pixels = NULL;

      use_cell_coordinates (cr, map.scale * factor);
      draw (cr, self->battle);
      cairo_destroy (cr);
      cairo_surface_flush (surface);
      pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                           (GDestroyNotify) cairo_surface_destroy, surface);
      g_clear_object (layer);
      *layer = gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, pixels, stride);
    }
  gtk_snapshot_append_texture (snapshot, *layer, &map.area);
}

static void
legio_map_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LegioMapCanvas *self = LEGIO_MAP_CANVAS (widget);
  const Viewport map = get_viewport (self);
  cairo_t *cr;

  append_layer (self, snapshot, &self->landscape, legio_map_draw_landscape);
  append_layer (self, snapshot, &self->counters, legio_map_draw_counters);

  cr = gtk_snapshot_append_cairo (snapshot, &map.area);
  cairo_translate (cr, map.area.origin.x, map.area.origin.y);
  use_cell_coordinates (cr, map.scale);
  legio_map_overlay_draw (cr, self->hand, self->hover);
  cairo_destroy (cr);
}

void
legio_map_canvas_show (LegioMapCanvas *self, const LegioHand *hand, LegioCell hover)
{
  const LegioBattle *battle = hand->battle;
  g_autoptr (LegioBattle) before = self->battle;

  self->battle = legio_battle_ref (battle);
  self->hand = hand;
  self->hover = hover;
  if (before != battle)
    g_clear_object (&self->counters);
  if (before != NULL && (!legio_battle_same_landscape (before, battle) ||
                         !legio_table_size_equal (&before->size, &battle->size)))
    g_clear_object (&self->landscape);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

GdkTexture *
legio_map_canvas_get_landscape (LegioMapCanvas *self)
{
  return self->landscape;
}

static void
legio_map_canvas_finalize (GObject *object)
{
  LegioMapCanvas *self = LEGIO_MAP_CANVAS (object);

  g_clear_pointer (&self->battle, legio_battle_unref);
  g_clear_object (&self->landscape);
  g_clear_object (&self->counters);
  G_OBJECT_CLASS (legio_map_canvas_parent_class)->finalize (object);
}

static void
legio_map_canvas_class_init (LegioMapCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_map_canvas_finalize;
  widget_class->snapshot = legio_map_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "map");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
legio_map_canvas_init (LegioMapCanvas *self)
{
}
