/* SPDX-License-Identifier: MIT */

#include "app/game/board/board-canvas.h"

#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/game/board/markings.h"
#include "app/game/board/playback.h"
#include "core/game/advice/timeline.h"

#include <adwaita.h>
#include <math.h>

/* In pixels. */
#define WIDEST_CELL 110.0
#define WIDEST_TEXTURE 4096.0

/* While the map is zoomed or resized, the terrain is stretched. It is drawn anew after this. */
#define SHARPEN_DELAY_MS 150

/* Where the map lies in the widget, with its border, and how wide a cell is there. */
typedef struct {
  graphene_rect_t area;
  double scale;
} Viewport;

struct _LegioBoardCanvas {
  GtkWidget parent_instance;

  LegioSelection *selection;
  LegioGame *game;
  LegioCounterPainter *painter;

  double zoom;        /* 1 fits the table */
  LegioVector middle; /* the point of the map that is in the middle of the widget, if it can be */

  GdkTexture *landscape;
  double landscape_scale;
  guint sharpen_timer;
  GdkTexture *counters;
  Viewport counters_viewport;

  LegioPlayback *playback;
  guint tick;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (LegioBoardCanvas, legio_board_canvas, GTK_TYPE_WIDGET)

static LegioVector
get_size (LegioBoardCanvas *self)
{
  return (LegioVector){ MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1),
                        MAX (gtk_widget_get_height (GTK_WIDGET (self)), 1) };
}

static LegioVector
get_extent (LegioBoardCanvas *self)
{
  const LegioVector table = legio_map_extent (&self->game->setup->board.grid);

  return (LegioVector){ table.x + 2 * LEGIO_MAP_BORDER, table.y + 2 * LEGIO_MAP_BORDER };
}

/* Where the map begins on one axis. It is centred if it fits, and otherwise leaves no gap. */
static float
place (double room, double length, double middle)
{
  return (float) floor (length <= room ? (room - length) / 2
                                       : CLAMP (room / 2 - middle, room - length, 0));
}

static Viewport
get_viewport (LegioBoardCanvas *self)
{
  const LegioVector size = get_size (self);
  const LegioVector extent = get_extent (self);
  const double scale = MAX (MIN (size.x / extent.x, size.y / extent.y), 1) * self->zoom;

  return (Viewport){
    { { place (size.x, extent.x * scale, self->middle.x * scale),
        place (size.y, extent.y * scale, self->middle.y * scale) },
      { (float) floor (extent.x * scale), (float) floor (extent.y * scale) } },
    scale,
  };
}

int
legio_board_canvas_find_cell (LegioBoardCanvas *self, double x, double y, gboolean nearest)
{
  const LegioGrid *grid = &self->game->setup->board.grid;
  const Viewport map = get_viewport (self);
  const LegioFixedVector extent = legio_grid_extent (grid);
  const LegioFixedVector spot = {
    (int) (((x - map.area.origin.x) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
    (int) (((y - map.area.origin.y) / map.scale - LEGIO_MAP_BORDER) * LEGIO_CELL_WIDTH),
  };

  if (!nearest && (spot.x < 0 || spot.y < 0 || spot.x > extent.x || spot.y > extent.y))
    return LEGIO_NO_CELL;
  return legio_grid_index (grid, legio_grid_cell_at (grid, spot));
}

graphene_point_t
legio_board_canvas_locate (LegioBoardCanvas *self, int cell)
{
  const Viewport map = get_viewport (self);
  const LegioVector at = legio_vector_of_board_cell (&self->game->setup->board, cell);

  return (graphene_point_t){ map.area.origin.x + (float) ((at.x + LEGIO_MAP_BORDER) * map.scale),
                             map.area.origin.y + (float) ((at.y + LEGIO_MAP_BORDER) * map.scale) };
}

/* Puts the map's corner at that point of the widget, or as near as it may go. */
static void
move_origin (LegioBoardCanvas *self, double x, double y)
{
  const LegioVector size = get_size (self);
  const double scale = get_viewport (self).scale;

  self->middle = (LegioVector){ (size.x / 2 - x - 0.5) / scale, (size.y / 2 - y - 0.5) / scale };
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
legio_board_canvas_pan (LegioBoardCanvas *self, double dx, double dy)
{
  const graphene_point_t origin = get_viewport (self).area.origin;

  move_origin (self, origin.x + dx, origin.y + dy);
}

void
legio_board_canvas_zoom (LegioBoardCanvas *self, double factor, graphene_point_t point)
{
  const Viewport before = get_viewport (self);
  const double closest = MAX (self->zoom * WIDEST_CELL / before.scale, 1);
  double growth;

  self->zoom = CLAMP (self->zoom * factor, 1, closest);
  growth = get_viewport (self).scale / before.scale;
  move_origin (self, point.x + (before.area.origin.x - point.x) * growth,
               point.y + (before.area.origin.y - point.y) * growth);
}

void
legio_board_canvas_reveal (LegioBoardCanvas *self, int cell)
{
  const graphene_point_t at = legio_board_canvas_locate (self, cell);
  const LegioVector size = get_size (self);
  const double margin = 1.2 * get_viewport (self).scale;

  legio_board_canvas_pan (self, MIN (MAX (at.x, margin), size.x - margin) - at.x,
                          MIN (MAX (at.y, margin), size.y - margin) - at.y);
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
begin_texture (LegioVector size, double density)
{
  cairo_surface_t *surface = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, MAX ((int) (size.x * density), 1), MAX ((int) (size.y * density), 1));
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
sharpen (gpointer data)
{
  LegioBoardCanvas *self = data;

  self->sharpen_timer = 0;
  g_clear_object (&self->landscape);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
append_landscape (LegioBoardCanvas *self, GtkSnapshot *snapshot, const Viewport *map)
{
  if (self->landscape == NULL)
    {
      const LegioVector size = { map->area.size.width, map->area.size.height };
      cairo_t *cr = begin_texture (size, MIN (gtk_widget_get_scale_factor (GTK_WIDGET (self)),
                                              WIDEST_TEXTURE / MAX (size.x, size.y)));

      enter_map (cr, &(Viewport){ .scale = map->scale });
      legio_map_draw_landscape (cr, self->game->setup->battle);
      self->landscape = end_texture (cr);
    }
  else if (map->scale != self->landscape_scale)
    {
      g_clear_handle_id (&self->sharpen_timer, g_source_remove);
      self->sharpen_timer = g_timeout_add_once (SHARPEN_DELAY_MS, sharpen, self);
    }
  self->landscape_scale = map->scale;
  gtk_snapshot_append_texture (snapshot, self->landscape, &map->area);
}

static void
append_counters (LegioBoardCanvas *self, GtkSnapshot *snapshot, const Viewport *map,
                 const graphene_rect_t *visible)
{
  const int density = gtk_widget_get_scale_factor (GTK_WIDGET (self));

  if (self->counters == NULL || !graphene_rect_equal (&map->area, &self->counters_viewport.area) ||
      gdk_texture_get_width (self->counters) != (int) visible->size.width * density ||
      gdk_texture_get_height (self->counters) != (int) visible->size.height * density)
    {
      cairo_t *cr =
          begin_texture ((LegioVector){ visible->size.width, visible->size.height }, density);

      cairo_translate (cr, -visible->origin.x, -visible->origin.y);
      enter_map (cr, map);
      legio_draw_position (self->painter, cr, self->game->position, NULL);
      g_clear_object (&self->counters);
      self->counters = end_texture (cr);
      self->counters_viewport = *map;
    }
  gtk_snapshot_append_texture (snapshot, self->counters, visible);
}

static cairo_t *
append_drawing (GtkSnapshot *snapshot, const Viewport *map, const graphene_rect_t *visible)
{
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, visible);

  enter_map (cr, map);
  return cr;
}

static void
legio_board_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LegioBoardCanvas *self = LEGIO_BOARD_CANVAS (widget);
  const Viewport map = get_viewport (self);
  const LegioVector size = get_size (self);
  graphene_rect_t visible = { { 0, 0 }, { (float) size.x, (float) size.y } };
  cairo_t *cr;

  graphene_rect_intersection (&visible, &map.area, &visible);
  append_landscape (self, snapshot, &map);
  cr = append_drawing (snapshot, &map, &visible);
  if (legio_playback_get_time_left (self->playback) > 0)
    legio_playback_draw (self->playback, self->painter, cr);
  else
    {
      legio_mark_ground (cr, self->selection);
      cairo_destroy (cr);
      append_counters (self, snapshot, &map, &visible);
      cr = append_drawing (snapshot, &map, &visible);
      legio_mark_counters (cr, self->painter, self->selection);
    }
  cairo_destroy (cr);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioBoardCanvas *self = LEGIO_BOARD_CANVAS (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->last_frame != 0)
    legio_playback_advance (self->playback, (double) (now - self->last_frame) / G_USEC_PER_SEC);
  self->last_frame = now;
  gtk_widget_queue_draw (widget);
  if (legio_playback_get_time_left (self->playback) > 0)
    return G_SOURCE_CONTINUE;
  self->tick = 0;
  return G_SOURCE_REMOVE;
}

double
legio_board_canvas_skip (LegioBoardCanvas *self)
{
  const double left = legio_playback_get_time_left (self->playback);

  legio_playback_skip (self->playback);
  return left;
}

static void
play_back (LegioBoardCanvas *self, const LegioGame *before)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* A replay keeps up with its slider. */
  if (before->position->awaiting == LEGIO_AWAIT_NOTHING ||
      legio_game_model_get_game (self->selection->model) != self->game)
    legio_playback_skip (self->playback);

  if (legio_games_count_shared (before, self->game) < before->n_plies ||
      before->setup != self->game->setup || !gtk_widget_get_mapped (widget) ||
      !adw_get_enable_animations (widget) ||
      !g_settings_get_boolean (legio_settings (), "animate-games"))
    legio_playback_skip (self->playback);
  else
    legio_playback_add (self->playback, before, self->game);

  if (self->tick == 0 && legio_playback_get_time_left (self->playback) > 0)
    {
      self->last_frame = 0;
      self->tick = gtk_widget_add_tick_callback (widget, on_tick, NULL, NULL);
    }
}

static void
on_game_changed (LegioBoardCanvas *self)
{
  g_autoptr (LegioGame) before = self->game;

  self->game = legio_game_ref (self->selection->game);
  g_clear_object (&self->counters);
  if (before == NULL || before->setup != self->game->setup)
    {
      g_clear_object (&self->landscape);
      g_clear_pointer (&self->painter, legio_counter_painter_free);
      self->painter = legio_counter_painter_new (self->game->setup);
    }
  if (before != NULL)
    play_back (self, before);
}

void
legio_board_canvas_set_selection (LegioBoardCanvas *self, LegioSelection *selection)
{
  self->selection = g_object_ref (selection);
  legio_connect (selection, "game-changed", on_game_changed, self);
  legio_connect (selection, "changed", gtk_widget_queue_draw, self);
  on_game_changed (self);
}

static void
legio_board_canvas_finalize (GObject *object)
{
  LegioBoardCanvas *self = LEGIO_BOARD_CANVAS (object);

  g_clear_handle_id (&self->sharpen_timer, g_source_remove);
  legio_playback_free (self->playback);
  g_clear_object (&self->landscape);
  g_clear_object (&self->counters);
  g_clear_pointer (&self->painter, legio_counter_painter_free);
  g_clear_pointer (&self->game, legio_game_unref);
  g_clear_object (&self->selection);
  G_OBJECT_CLASS (legio_board_canvas_parent_class)->finalize (object);
}

static void
legio_board_canvas_class_init (LegioBoardCanvasClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_board_canvas_finalize;
  widget_class->snapshot = legio_board_canvas_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
legio_board_canvas_init (LegioBoardCanvas *self)
{
  self->zoom = 1;
  self->playback = legio_playback_new ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
