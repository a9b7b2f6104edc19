/* SPDX-License-Identifier: MIT */

#include "print/render/map/score-chart.h"

#include "core/base/percent.h"
#include "core/battlefield/battle-words.h"
#include "core/game/score.h"
#include "print/render/map/counters.h"
#include "print/render/map/lettering.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define WIDTH 520.0
#define HEIGHT 116.0
#define LEFT 32.0
#define RIGHT (WIDTH - 70)
#define TOP 7.0
#define BOTTOM (HEIGHT - 16)
#define TEXT 8.0

#define INK 0x4a4a4a

/* With more turns than this, only some are numbered, and none has a dot. */
#define MOST_MARKED 25

typedef struct {
  guint break_point;
  guint top; /* the percentage at the top of the chart */
  guint last_turn;
  double shares[][LEGIO_N_SIDES]; /* by turn, as percentages */
} Chart;

static LegioVector
plot (const Chart *chart, guint turn, double share)
{
  return (LegioVector){ LEFT + (RIGHT - LEFT) * turn / chart->last_turn,
                        BOTTOM - (BOTTOM - TOP) * share / chart->top };
}

static void
paint_axes (const LegioBrush *brush, LegioLettering *lettering, const Chart *chart)
{
  const guint stride = chart->last_turn <= MOST_MARKED ? 1 : chart->last_turn <= 100 ? 5 : 10;
  const LegioVector breaking = plot (chart, 0, chart->break_point);

  for (guint share = 0; share <= chart->top; share += chart->top > 60 ? 20 : 10)
    {
      const char *label = LEGIO_PERCENT ("%u", share);
      const LegioVector start = plot (chart, 0, share);

      legio_brush_line (brush, start, RIGHT - LEFT, 0);
      legio_brush_stroke (brush, INK, share == 0 ? 1 : 0.2, 0.5);
      legio_brush_colour (brush, INK, 1);
      legio_lettering_draw (lettering, brush, (LegioVector){ LEFT / 2 - 2, start.y }, TEXT,
                            LEFT - 4, label);
    }
  for (guint turn = stride; turn <= chart->last_turn; turn += stride)
    legio_lettering_draw (lettering, brush, (LegioVector){ plot (chart, turn, 0).x, BOTTOM + 10 },
                          TEXT, LEFT, legio_points_plain (turn * LEGIO_POINT));

  cairo_set_dash (brush->cr, (const double[]){ 4, 3 }, 2, 0);
  legio_brush_line (brush, breaking, RIGHT - LEFT, 0);
  legio_brush_stroke (brush, INK, 1, 1);
  cairo_set_dash (brush->cr, NULL, 0, 0);
}

/* The north's line is hollow, as its counters are light. It uses up the path. */
static void
stroke_line (const LegioBrush *brush, LegioSide side)
{
  legio_brush_colour (brush, legio_side_colour (side), 1);
  cairo_set_line_width (brush->cr, 2.4);
  cairo_stroke_preserve (brush->cr);
  legio_brush_stroke (brush, 0xffffff, side == LEGIO_SIDE_NORTH, 0.9);
}

static void
paint_line (const LegioBrush *brush, const Chart *chart, LegioSide side)
{
  for (guint turn = 0; turn <= chart->last_turn; turn++)
    {
      const LegioVector at = plot (chart, turn, chart->shares[turn][side]);

      cairo_line_to (brush->cr, at.x, at.y);
    }
  stroke_line (brush, side);

  for (guint turn = 1; chart->last_turn <= MOST_MARKED && turn <= chart->last_turn; turn++)
    legio_brush_circle (brush, plot (chart, turn, chart->shares[turn][side]), 2.6);
  legio_brush_fill_and_edge (brush, side == LEGIO_SIDE_SOUTH ? legio_side_colour (side) : 0xffffff,
                             legio_side_colour (side), 1);
}

/* Each name is beside the end of its line, moved down where it would cover the one above. */
static void
paint_names (const LegioBrush *brush, LegioLettering *lettering, const Chart *chart)
{
  const double *shares = chart->shares[chart->last_turn];
  struct {
    double share;
    const char *name;
    guint32 colour;
  } names[] = {
    { chart->break_point, _ ("Break point"), INK },
    { shares[LEGIO_SIDE_SOUTH], legio_side_name (LEGIO_SIDE_SOUTH),
      legio_side_colour (LEGIO_SIDE_SOUTH) },
    { shares[LEGIO_SIDE_NORTH], legio_side_name (LEGIO_SIDE_NORTH),
      legio_side_colour (LEGIO_SIDE_NORTH) },
  };
  double y = -TEXT;

  for (guint n = 0; n < G_N_ELEMENTS (names); n++)
    {
      guint highest = 0;

      for (guint i = 1; i < G_N_ELEMENTS (names); i++)
        if (names[i].share > names[highest].share)
          highest = i;
      y = MAX (y + TEXT + 1, plot (chart, 0, names[highest].share).y);
      legio_brush_colour (brush, names[highest].colour, 1);
      legio_lettering_draw (lettering, brush, (LegioVector){ (RIGHT + WIDTH) / 2, y }, TEXT,
                            WIDTH - RIGHT - 10, names[highest].name);
      names[highest].share = -1;
    }
}

static void
draw_chart (gpointer cr, double width, double height, gpointer data)
{
  g_autoptr (LegioLettering) lettering = legio_lettering_new ();
  const LegioBrush brush = { cr };

  cairo_scale (cr, width / WIDTH, height / HEIGHT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_axes (&brush, lettering, data);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    paint_line (&brush, data, side);
  paint_names (&brush, lettering, data);
}

LegioDrawing
legio_score_chart_new (const GPtrArray *turns)
{
  const LegioSetup *setup = ((const LegioTurn *) turns->pdata[0])->position->setup;
  Chart *chart = g_malloc (sizeof (Chart) + turns->len * sizeof chart->shares[0]);
  double highest = setup->options.break_point;

  LEGIO_FOREACH (const LegioTurn, turn, turns)
    for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
      {
        chart->shares[turn->number][side] = 100.0 *
                                            (double) legio_position_loss (turn->position, side) /
                                            (double) setup->points[side];
        highest = MAX (highest, chart->shares[turn->number][side]);
      }
  chart->break_point = setup->options.break_point;
  chart->top = 10 * (guint) ceil (highest / 10);
  chart->last_turn = turns->len - 1;

  return (LegioDrawing){
    WIDTH,      HEIGHT, _ ("A chart of the losses. The figures are under each turn’s map."),
    draw_chart, chart,  g_free,
  };
}
