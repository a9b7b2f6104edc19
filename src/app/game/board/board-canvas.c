/* SPDX-License-Identifier: MIT */

#include "app/game/board/board-canvas.h"

#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/game/board/markings.h"
#include "app/game/board/playback.h"
#include "core/game/advice/timeline.h"

#include <adwaita.h>

struct _LegioBoardCanvas {
  LegioZoomingMap parent_instance;

  LegioSelection *selection;
  LegioGame *game;
  LegioCounterPainter *painter;

  LegioPlayback *playback;
  guint tick;
  gint64 last_frame;
};

G_DEFINE_FINAL_TYPE (LegioBoardCanvas, legio_board_canvas, LEGIO_TYPE_ZOOMING_MAP)

int
legio_board_canvas_find_cell (LegioBoardCanvas *self, double x, double y, gboolean nearest)
{
  LegioCell cell;

  if (!legio_zooming_map_find_cell (self, x, y, &cell) && !nearest)
    return LEGIO_NO_CELL;
  return legio_grid_index (&self->game->setup->board.grid, cell);
}

graphene_point_t
legio_board_canvas_locate (LegioBoardCanvas *self, int cell)
{
  return legio_zooming_map_locate (self, legio_grid_cell (&self->game->setup->board.grid, cell));
}

void
legio_board_canvas_reveal (LegioBoardCanvas *self, int cell)
{
  legio_zooming_map_reveal (self, legio_grid_cell (&self->game->setup->board.grid, cell));
}

static void
draw_counters (LegioZoomingMap *map, cairo_t *cr)
{
  LegioBoardCanvas *self = LEGIO_BOARD_CANVAS (map);

  legio_draw_position (self->painter, cr, self->game->position, NULL);
}

static void
legio_board_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LegioBoardCanvas *self = LEGIO_BOARD_CANVAS (widget);
  cairo_t *cr;

  legio_zooming_map_append_landscape (self, snapshot);
  cr = legio_zooming_map_append_drawing (self, snapshot);
  if (legio_playback_get_time_left (self->playback) > 0)
    legio_playback_draw (self->playback, self->painter, cr);
  else
    {
      legio_mark_ground (cr, self->selection);
      cairo_destroy (cr);
      legio_zooming_map_append_counters (self, snapshot);
      cr = legio_zooming_map_append_drawing (self, snapshot);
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
  legio_zooming_map_set_battle (self, self->game->setup->battle);
  if (before == NULL || before->setup != self->game->setup)
    {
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

  legio_playback_free (self->playback);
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
  LEGIO_ZOOMING_MAP_CLASS (klass)->draw_counters = draw_counters;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
legio_board_canvas_init (LegioBoardCanvas *self)
{
  self->playback = legio_playback_new ();
}
