/* SPDX-License-Identifier: MIT */

#include "print/render/result-plot.h"

#include "print/render/map/lettering.h"

/* A line is drawn this high, and then scaled. */
#define HEIGHT 40.0
#define MIDDLE (HEIGHT / 2)
#define MARGIN 8.0

/* In points. */
#define PAPER_WIDTH 190.0
#define PAPER_HEIGHT 21.0

/* Blue against orange suits every kind of colour blindness. */
typedef struct {
  guint32 ink;
  guint32 ground;
  guint32 verdicts[3]; /* bad, unclear and good */
} Palette;

static const Palette light = { 0x2e3436, 0xffffff, { 0xc35a08, 0x6f6e73, 0x1c64b4 } };
static const Palette dark = { 0xffffff, 0x303030, { 0xf5a04c, 0xb4b3b8, 0x78aeed } };

typedef struct {
  LegioBrush brush;
  const Palette *palette;
  double width;
} Canvas;

static double
place (const Canvas *canvas, double share)
{
  return MARGIN + share * (canvas->width - 2 * MARGIN);
}

static guint32
colour_of (const Canvas *canvas, int verdict)
{
  return canvas->palette->verdicts[verdict + 1];
}

static void
trace_bar (const Canvas *canvas, double from, double to, double y, double thickness)
{
  cairo_rectangle (canvas->brush.cr, place (canvas, from), y - thickness / 2,
                   place (canvas, to) - place (canvas, from), thickness);
}

static void
paint_scale (const Canvas *canvas)
{
  g_autoptr (LegioLettering) lettering = legio_lettering_new ();

  legio_brush_colour (&canvas->brush, canvas->palette->ink, 0.65);
  for (int halves = 0; halves <= 2; halves++)
    legio_lettering_draw (lettering, &canvas->brush,
                          (LegioVector){ place (canvas, halves / 2.0), MIDDLE }, 12, 40,
                          legio_points_local (halves * LEGIO_POINT / 2));
}

static void
paint_grid (const Canvas *canvas)
{
  for (int quarter = 0; quarter <= 4; quarter++)
    {
      legio_brush_line (&canvas->brush, (LegioVector){ place (canvas, quarter / 4.0), 0 }, 0,
                        HEIGHT);
      legio_brush_stroke (&canvas->brush, canvas->palette->ink, quarter == 2 ? 0.5 : 0.1, 1);
    }
}

static void
paint_interval (const Canvas *canvas, LegioScore score, double y, guint32 colour)
{
  const LegioVector low = { place (canvas, score.low), y };
  const double length = place (canvas, score.high) - low.x;

  legio_brush_line (&canvas->brush, low, length, 0);
  legio_brush_line (&canvas->brush, (LegioVector){ low.x, y - 4 }, 0, 8);
  legio_brush_line (&canvas->brush, (LegioVector){ low.x + length, y - 4 }, 0, 8);
  legio_brush_stroke (&canvas->brush, colour, 1, 1.8);
}

static void
paint_dot (const Canvas *canvas, LegioScore score, double y, guint32 colour, gboolean hollow)
{
  paint_interval (canvas, score, y, colour);
  legio_brush_circle (&canvas->brush, (LegioVector){ place (canvas, score.score), y }, 4.5);
  legio_brush_fill_and_edge (&canvas->brush, hollow ? canvas->palette->ground : colour, colour,
                             1.8);
}

static void
paint_diamond (const Canvas *canvas, LegioScore score, double y, guint32 colour)
{
  const double x = place (canvas, score.score);
  const double radius = 5.5;
  cairo_t *cr = canvas->brush.cr;

  paint_interval (canvas, score, y, colour);
  cairo_move_to (cr, x - radius, y);
  cairo_line_to (cr, x, y - radius);
  cairo_line_to (cr, x + radius, y);
  cairo_line_to (cr, x, y + radius);
  cairo_close_path (cr);
  legio_brush_fill_and_edge (&canvas->brush, canvas->palette->ground, colour, 1.8);
}

static void
paint_score (const Canvas *canvas, const LegioPlot *plot)
{
  const guint32 colour = colour_of (canvas, plot->verdict);

  paint_grid (canvas);
  paint_dot (canvas, plot->scores[LEGIO_TESTED], MIDDLE, colour, plot->verdict == 0);
}

static void
paint_comparison (const Canvas *canvas, const LegioPlot *plot)
{
  const guint32 colour =
      plot->verdict != 0 ? colour_of (canvas, plot->verdict) : canvas->palette->ink;

  paint_grid (canvas);
  paint_dot (canvas, plot->scores[LEGIO_TESTED], MIDDLE - 7, colour, FALSE);
  paint_diamond (canvas, plot->scores[LEGIO_RIVAL], MIDDLE + 7, colour_of (canvas, 0));
}

static void
paint_account (const Canvas *canvas, const LegioPlot *plot)
{
  const LegioBrush *brush = &canvas->brush;
  const double thickness = 11;
  const double lower = MIDDLE + 6.5;

  trace_bar (canvas, 0, plot->cost, MIDDLE, HEIGHT - 8);
  legio_brush_fill (brush, canvas->palette->ink, 0.07);
  trace_bar (canvas, 0, plot->destroyed, MIDDLE - 6.5, thickness);
  legio_brush_fill (brush, colour_of (canvas, 1), 1);

  cairo_save (brush->cr);
  trace_bar (canvas, 0, plot->lost, lower, thickness);
  cairo_clip_preserve (brush->cr);
  legio_brush_stroke (brush, colour_of (canvas, -1), 1, 2);
  for (int x = 0; x < place (canvas, plot->lost); x += 5)
    legio_brush_line (brush, (LegioVector){ x, lower + thickness / 2 }, thickness, -thickness);
  legio_brush_stroke (brush, colour_of (canvas, -1), 1, 1.3);
  cairo_restore (brush->cr);

  legio_brush_line (brush, (LegioVector){ place (canvas, plot->cost), 4 }, 0, HEIGHT - 8);
  legio_brush_stroke (brush, canvas->palette->ink, 1, 2);
}

void
legio_plot_draw (const LegioPlot *plot, cairo_t *cr, double width, double height, gboolean on_dark)
{
  const Canvas canvas = { { cr }, on_dark ? &dark : &light, width * HEIGHT / height };

  cairo_save (cr);
  cairo_scale (cr, height / HEIGHT, height / HEIGHT);
  if (plot->kind == LEGIO_PLOT_SCALE)
    paint_scale (&canvas);
  else if (plot->kind == LEGIO_PLOT_SCORE)
    paint_score (&canvas, plot);
  else if (plot->kind == LEGIO_PLOT_COMPARISON)
    paint_comparison (&canvas, plot);
  else if (plot->kind == LEGIO_PLOT_ACCOUNT)
    paint_account (&canvas, plot);
  cairo_restore (cr);
}

static void
draw_on_paper (gpointer cr, double width, double height, gpointer plot)
{
  legio_plot_draw (plot, cr, width, height, FALSE);
}

/* It needs no description, as the figures beside it say the same. */
LegioDrawing
legio_plot_drawing_new (const LegioPlot *plot)
{
  return (LegioDrawing){
    PAPER_WIDTH, PAPER_HEIGHT, NULL, draw_on_paper, g_memdup2 (plot, sizeof *plot), g_free
  };
}
