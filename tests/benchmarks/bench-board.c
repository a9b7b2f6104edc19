/* SPDX-License-Identifier: MIT */

/* Redrawing a game's map with two standard armies, against drawing its terrain and counters anew.
 * Both are rendered to pixels. It also fails if a redraw takes more than a frame of
 * processor time. */

#include "app/game/board/board-canvas.h"
#include "print/render/map/counters.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/bench.h"

#define ROUNDS 101
#define FRAME_MS (1000.0 / 60)

typedef struct {
  GtkWidget *canvas;
  cairo_surface_t *pixels;
  int round;
} Board;

static void
render (const Board *board)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_t *cr = cairo_create (board->pixels);
  g_autoptr (GskRenderNode) node = NULL;

  GTK_WIDGET_GET_CLASS (board->canvas)->snapshot (board->canvas, snapshot);
  node = gtk_snapshot_free_to_node (snapshot);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
}

/* At one of the cells ahead of the first unit, which is chosen. */
static void
point (gpointer data)
{
  Board *board = data;
  LegioSelection *selection = legio_drive_selection ();
  const LegioPosition *position = selection->game->position;

  legio_selection_point (selection,
                         position->bodies[0].cell -
                             (1 + board->round++ % 3) * position->setup->board.grid.columns);
  render (board);
}

/* As after an order, when every counter is drawn again. */
static void
change (gpointer data)
{
  g_signal_emit_by_name (legio_drive_selection (), "game-changed");
  render (data);
}

static void
draw_anew (gpointer data)
{
  const Board *board = data;
  const LegioGame *game = legio_drive_game ();
  const double scale = cairo_image_surface_get_height (board->pixels) /
                       (legio_map_extent (&game->setup->board.grid).y + 2 * LEGIO_MAP_BORDER);
  g_autoptr (LegioCounterPainter) painter = legio_counter_painter_new (game->setup);
  cairo_t *cr = cairo_create (board->pixels);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, LEGIO_MAP_BORDER, LEGIO_MAP_BORDER);
  legio_map_draw_landscape (cr, game->setup->battle);
  legio_draw_position (painter, cr, game->position, NULL);
  cairo_destroy (cr);
}

static gboolean
measure (const LegioBenchTask *task, double target)
{
  const gboolean met = legio_bench_compare (
      task, &(LegioBenchTask){ "drawing it all anew", draw_anew, task->data }, ROUNDS, target);
  double times[ROUNDS];

  for (guint i = 0; i < ROUNDS; i++)
    {
      const clock_t start = clock ();

      task->run (task->data);
      times[i] = (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
    }
  return legio_bench_report (task->name, legio_bench_median (times, ROUNDS), "a frame", FRAME_MS,
                             "ms", 1) &&
         met;
}

int
main (void)
{
  Board board = { NULL };
  gboolean met;

  legio_test_scratch_begin ();
  legio_drive_start ();
  legio_drive_restart ();
  legio_drive_open_standard_game (&(LegioSeating){ { "", "hold" } });
  legio_drive_to_moves ();
  board.canvas = legio_drive_find_type (NULL, LEGIO_TYPE_BOARD_CANVAS);
  board.pixels =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, gtk_widget_get_width (board.canvas),
                                  gtk_widget_get_height (board.canvas));
  legio_board_canvas_skip (LEGIO_BOARD_CANVAS (board.canvas));
  legio_selection_choose (legio_drive_selection (), (int[]){ 0 }, 1);

  met = measure (&(LegioBenchTask){ "A game's map, for pointing", point, &board }, 0.5);
  met &= measure (&(LegioBenchTask){ "A game's map, after an order", change, &board }, 0.5);
  cairo_surface_destroy (board.pixels);
  legio_drive_stop ();
  legio_test_scratch_end ();
  return !met;
}
