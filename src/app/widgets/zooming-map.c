/* SPDX-License-Identifier: MIT */

#include "app/widgets/zooming-map.h"

#include "print/render/map/map.h"

#include <math.h>

#define ZOOM_STEP 1.25

/* In pixels. */
#define SCROLL_STEP 60
#define WIDEST_CELL 110.0
#define WIDEST_TEXTURE 4096.0

/* While the map is zoomed or resized, the terrain is stretched. It is drawn anew after this. */
#define SHARPEN_DELAY_MS 150

/* Where the map lies in the widget, with its border, and how wide a cell is there. */
typedef struct {
  graphene_rect_t area;
  double scale;
} Viewport;

typedef struct {
  LegioBattle *battle;

  double zoom;        /* 1 fits the table */
  LegioVector middle; /* the point of the map that is in the middle of the widget, if it can be */
  LegioVector panned; /* so far, in this drag */
  double pinched;     /* so far, in this pinch */

  GdkTexture *landscape;
  double landscape_scale; /* in the screen's own pixels, when it was last shown */
  guint sharpen_timer;
  GdkTexture *counters;
  graphene_rect_t counters_area;
} LegioZoomingMapPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioZoomingMap, legio_zooming_map, GTK_TYPE_WIDGET)

static LegioZoomingMapPrivate *
private_of (gpointer self)
{
  return legio_zooming_map_get_instance_private (LEGIO_ZOOMING_MAP (self));
}

static LegioVector
get_size (gpointer self)
{
  return (LegioVector){ MAX (gtk_widget_get_width (self), 1),
                        MAX (gtk_widget_get_height (self), 1) };
}

/* Where the map begins on one axis. It is centred if it fits, and otherwise leaves no gap. */
static float
place (double room, double length, double middle)
{
  return (float) floor (length <= room ? (room - length) / 2
                                       : CLAMP (room / 2 - middle, room - length, 0));
}

static Viewport
get_viewport (gpointer self)
{
  const LegioZoomingMapPrivate *own = private_of (self);
  const LegioVector size = get_size (self);
  const LegioVector table = legio_map_extent (&own->battle->grid);
  const LegioVector extent = { table.x + 2 * LEGIO_MAP_BORDER, table.y + 2 * LEGIO_MAP_BORDER };
  const double scale = MAX (MIN (size.x / extent.x, size.y / extent.y), 1) * own->zoom;

  return (Viewport){
    { { place (size.x, extent.x * scale, own->middle.x * scale),
        place (size.y, extent.y * scale, own->middle.y * scale) },
      { (float) floor (extent.x * scale), (float) floor (extent.y * scale) } },
    scale,
  };
}

void
legio_zooming_map_set_battle (gpointer self, const LegioBattle *battle)
{
  LegioZoomingMapPrivate *own = private_of (self);
  g_autoptr (LegioBattle) before = own->battle;

  own->battle = legio_battle_ref (battle);
  g_clear_object (&own->counters);
  if (before == NULL || before->grid.columns != battle->grid.columns ||
      before->grid.rows != battle->grid.rows)
    own->zoom = 1;
  if (before != NULL && before != battle &&
      (!legio_battle_same_landscape (before, battle) ||
       !legio_table_size_equal (&before->size, &battle->size)))
    g_clear_object (&own->landscape);
  gtk_widget_queue_draw (self);
}

gboolean
legio_zooming_map_find_cell (gpointer self, double x, double y, LegioCell *cell)
{
  const LegioGrid *grid = &private_of (self)->battle->grid;
  const Viewport map = get_viewport (self);
  const LegioFixedVector extent = legio_grid_extent (grid);
  const LegioFixedVector spot = {
    (int) (((x - map.area.origin.x) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
    (int) (((y - map.area.origin.y) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
  };

  *cell = legio_grid_cell_at (grid, spot);
  return spot.x >= 0 && spot.y >= 0 && spot.x <= extent.x && spot.y <= extent.y;
}

graphene_point_t
legio_zooming_map_locate (gpointer self, LegioCell cell)
{
  const Viewport map = get_viewport (self);
  const LegioVector at = legio_vector_of_cell (&private_of (self)->battle->grid, cell);

  return (graphene_point_t){ map.area.origin.x + (float) ((at.x + LEGIO_MAP_BORDER) * map.scale),
                             map.area.origin.y + (float) ((at.y + LEGIO_MAP_BORDER) * map.scale) };
}

/* Puts the map's corner at that point of the widget, or as near as it may go. */
static void
move_origin (gpointer self, double x, double y)
{
  const LegioVector size = get_size (self);
  const double scale = get_viewport (self).scale;

  private_of (self)->middle =
      (LegioVector){ (size.x / 2 - x - 0.5) / scale, (size.y / 2 - y - 0.5) / scale };
  gtk_widget_queue_draw (self);
}

static void
pan (gpointer self, double dx, double dy)
{
  const graphene_point_t origin = get_viewport (self).area.origin;

  move_origin (self, origin.x + dx, origin.y + dy);
}

static void
magnify (gpointer self, double factor, graphene_point_t point)
{
  LegioZoomingMapPrivate *own = private_of (self);
  const Viewport before = get_viewport (self);
  const double closest = MAX (own->zoom * WIDEST_CELL / before.scale, 1);
  double growth;

  own->zoom = CLAMP (own->zoom * factor, 1, closest);
  growth = get_viewport (self).scale / before.scale;
  move_origin (self, point.x + (before.area.origin.x - point.x) * growth,
               point.y + (before.area.origin.y - point.y) * growth);
}

void
legio_zooming_map_zoom (gpointer self, int steps, graphene_point_t point)
{
  magnify (self, steps != 0 ? pow (ZOOM_STEP, steps) : 0, point);
}

void
legio_zooming_map_scroll (gpointer self, double dx, double dy, GdkModifierType modifiers,
                          graphene_point_t pointer)
{
  if ((modifiers & GDK_CONTROL_MASK) != 0)
    magnify (self, pow (ZOOM_STEP, -dy), pointer);
  else if ((modifiers & GDK_SHIFT_MASK) != 0)
    pan (self, -(dx + dy) * SCROLL_STEP, 0);
  else
    pan (self, -dx * SCROLL_STEP, -dy * SCROLL_STEP);
}

void
legio_zooming_map_reveal (gpointer self, LegioCell cell)
{
  const graphene_point_t at = legio_zooming_map_locate (self, cell);
  const LegioVector size = get_size (self);
  const double margin = 1.2 * get_viewport (self).scale;

  pan (self, MIN (MAX (at.x, margin), size.x - margin) - at.x,
       MIN (MAX (at.y, margin), size.y - margin) - at.y);
}

static void
on_pan_begin (LegioZoomingMap *self)
{
  private_of (self)->panned = (LegioVector){ 0 };
}

static void
on_pan_update (LegioZoomingMap *self, double dx, double dy)
{
  LegioVector *panned = &private_of (self)->panned;

  pan (self, round (dx) - panned->x, round (dy) - panned->y);
  *panned = (LegioVector){ round (dx), round (dy) };
}

static void
on_pinch_begin (LegioZoomingMap *self)
{
  private_of (self)->pinched = 1;
}

static void
on_pinch (LegioZoomingMap *self, double scale, GtkGesture *gesture)
{
  LegioVector centre = { 0 };

  gtk_gesture_get_bounding_box_center (gesture, &centre.x, &centre.y);
  magnify (self, scale / private_of (self)->pinched,
           (graphene_point_t){ (float) centre.x, (float) centre.y });
  private_of (self)->pinched = scale;
}

static void
enter_map (cairo_t *cr, const Viewport *map)
{
  cairo_translate (cr, map->area.origin.x, map->area.origin.y);
  cairo_scale (cr, map->scale, map->scale);
  cairo_translate (cr, LEGIO_MAP_BORDER, LEGIO_MAP_BORDER);
}

/* `density` is the texture's pixels for each of the widget's. */
static cairo_t *
begin_texture (graphene_size_t size, double density)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX ((int) (size.width * density), 1),
                                  MAX ((int) (size.height * density), 1));
  cairo_t *cr = cairo_create (surface);

  cairo_surface_destroy (surface);
  cairo_scale (cr, density, density);
  return cr;
}

static GdkTexture *
end_texture (cairo_t *cr)
{
  cairo_surface_t *surface = cairo_surface_reference (cairo_get_target (cr));
  const int height = cairo_image_surface_get_height (surface);
  const gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, pixels, stride);
}

static void
sharpen (gpointer self)
{
  private_of (self)->sharpen_timer = 0;
  g_clear_object (&private_of (self)->landscape);
  gtk_widget_queue_draw (self);
}

void
legio_zooming_map_append_landscape (gpointer self, GtkSnapshot *snapshot)
{
  LegioZoomingMapPrivate *own = private_of (self);
  const Viewport map = get_viewport (self);
  const graphene_size_t size = map.area.size;
  const int density = gtk_widget_get_scale_factor (self);

  if (own->landscape == NULL)
    {
      cairo_t *cr =
          begin_texture (size, MIN (density, WIDEST_TEXTURE / MAX (size.width, size.height)));

      g_clear_handle_id (&own->sharpen_timer, g_source_remove);
      enter_map (cr, &(Viewport){ .scale = map.scale });
      legio_map_draw_landscape (cr, own->battle);
      own->landscape = end_texture (cr);
    }
  else if (map.scale * density != own->landscape_scale)
    {
      g_clear_handle_id (&own->sharpen_timer, g_source_remove);
      own->sharpen_timer = g_timeout_add_once (SHARPEN_DELAY_MS, sharpen, self);
    }
  own->landscape_scale = map.scale * density;
  gtk_snapshot_append_texture (snapshot, own->landscape, &map.area);
}

GdkTexture *
legio_zooming_map_get_landscape (gpointer self)
{
  return private_of (self)->sharpen_timer == 0 ? private_of (self)->landscape : NULL;
}

static graphene_rect_t
find_visible_part (gpointer self, const Viewport *map)
{
  const LegioVector size = get_size (self);
  graphene_rect_t visible = { { 0, 0 }, { (float) size.x, (float) size.y } };

  graphene_rect_intersection (&visible, &map->area, &visible);
  return visible;
}

void
legio_zooming_map_append_counters (gpointer self, GtkSnapshot *snapshot)
{
  LegioZoomingMapPrivate *own = private_of (self);
  const Viewport map = get_viewport (self);
  const graphene_rect_t visible = find_visible_part (self, &map);
  const int density = gtk_widget_get_scale_factor (self);

  if (own->counters == NULL || !graphene_rect_equal (&map.area, &own->counters_area) ||
      gdk_texture_get_width (own->counters) != (int) visible.size.width * density ||
      gdk_texture_get_height (own->counters) != (int) visible.size.height * density)
    {
      cairo_t *cr = begin_texture (visible.size, density);

      cairo_translate (cr, -visible.origin.x, -visible.origin.y);
      enter_map (cr, &map);
      LEGIO_ZOOMING_MAP_GET_CLASS (self)->draw_counters (self, cr);
      g_clear_object (&own->counters);
      own->counters = end_texture (cr);
      own->counters_area = map.area;
    }
  gtk_snapshot_append_texture (snapshot, own->counters, &visible);
}

cairo_t *
legio_zooming_map_append_drawing (gpointer self, GtkSnapshot *snapshot)
{
  const Viewport map = get_viewport (self);
  const graphene_rect_t visible = find_visible_part (self, &map);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &visible);

  enter_map (cr, &map);
  return cr;
}

static void
legio_zooming_map_finalize (GObject *object)
{
  LegioZoomingMapPrivate *own = private_of (object);

  g_clear_handle_id (&own->sharpen_timer, g_source_remove);
  g_clear_object (&own->landscape);
  g_clear_object (&own->counters);
  g_clear_pointer (&own->battle, legio_battle_unref);
  G_OBJECT_CLASS (legio_zooming_map_parent_class)->finalize (object);
}

static void
legio_zooming_map_class_init (LegioZoomingMapClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_zooming_map_finalize;
}

static void
legio_zooming_map_init (LegioZoomingMap *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (pinch));

  for (guint button = GDK_BUTTON_MIDDLE; button <= GDK_BUTTON_SECONDARY; button++)
    {
      GtkGesture *drag = gtk_gesture_drag_new ();

      gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), button);
      g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_pan_begin), self);
      g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_pan_update), self);
      gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (drag));
    }
}
