/* SPDX-License-Identifier: MIT */

#include "print/render/map/areas.h"

#include "print/render/map/outline.h"

#include <math.h>

#define FINE 0.018
#define SHADOW 0x1d2410

typedef void (*PaintSymbol) (const LegioBrush *brush, LegioVector at);

static void
paint_tree (const LegioBrush *brush, LegioVector at)
{
  static const guint32 greens[] = { 0x3f7136, 0x4b7f3b, 0x578c41 };
  const double radius = legio_brush_random (brush, 0.14, 0.185);
  const double turn = legio_brush_random (brush, 0, G_PI);
  const int lobes = 7;

  legio_brush_circle (brush, (LegioVector){ at.x + 0.045, at.y + 0.055 }, radius);
  legio_brush_fill (brush, SHADOW, 0.3);

  for (int i = 0; i < lobes; i++)
    {
      const double angle = turn + 2 * G_PI * i / lobes;

      cairo_arc (brush->cr, at.x + 0.68 * radius * cos (angle), at.y + 0.68 * radius * sin (angle),
                 0.36 * radius, angle - 1.35, angle + 1.35);
    }
  cairo_close_path (brush->cr);
  legio_brush_fill_and_edge (
      brush, greens[g_rand_int_range (brush->rand, 0, G_N_ELEMENTS (greens))], 0x23431f, FINE);

  legio_brush_circle (brush, (LegioVector){ at.x - 0.25 * radius, at.y - 0.28 * radius },
                      0.42 * radius);
  legio_brush_fill (brush, 0xc4e08a, 0.33);
}

static void
paint_palm (const LegioBrush *brush, LegioVector at)
{
  const double turn = legio_brush_random (brush, 0, G_PI);
  const int fronds = 7;

  cairo_save (brush->cr);
  cairo_translate (brush->cr, at.x, at.y);
  cairo_rotate (brush->cr, turn);
  for (int i = 0; i < fronds; i++)
    {
      cairo_rotate (brush->cr, 2 * G_PI / fronds);
      cairo_move_to (brush->cr, 0, 0);
      cairo_curve_to (brush->cr, 0.06, -0.07, 0.16, -0.06, 0.22, 0.04);
      cairo_curve_to (brush->cr, 0.14, 0.01, 0.07, 0.02, 0, 0);
    }
  cairo_restore (brush->cr);
  legio_brush_fill_and_edge (brush, 0x3e8a43, 0x1f4a22, FINE * 0.7);
}

static void
paint_reeds (const LegioBrush *brush, LegioVector at)
{
  legio_brush_line (brush, (LegioVector){ at.x - 0.14, at.y + 0.06 }, 0.28, 0);
  legio_brush_line (brush, (LegioVector){ at.x - 0.06, at.y + 0.11 }, 0.15, 0);
  legio_brush_stroke (brush, 0x3f7f96, 1, FINE * 1.2);

  for (int i = -2; i <= 2; i++)
    legio_brush_line (brush, (LegioVector){ at.x + i * 0.025, at.y + 0.04 }, i * 0.035,
                      -0.17 + ABS (i) * 0.035);
  legio_brush_stroke (brush, 0x34522f, 1, FINE);
}

static void
paint_dune (const LegioBrush *brush, LegioVector at)
{
  cairo_move_to (brush->cr, at.x - 0.19, at.y + 0.05);
  cairo_rel_curve_to (brush->cr, 0.1, -0.15, 0.26, -0.16, 0.38, 0);
  cairo_rel_curve_to (brush->cr, -0.12, -0.08, -0.26, -0.07, -0.38, 0);
  legio_brush_fill (brush, 0xa9762c, 0.9);

  for (int i = 0; i < 5; i++)
    {
      const double x = at.x + legio_brush_random (brush, -0.15, 0.15);

      legio_brush_circle (brush, (LegioVector){ x, at.y + legio_brush_random (brush, 0.04, 0.15) },
                          0.011);
    }
  legio_brush_fill (brush, 0x8d6224, 0.8);
}

static void
paint_ripple (const LegioBrush *brush, LegioVector at)
{
  cairo_move_to (brush->cr, at.x - 0.13, at.y);
  for (int i = 0; i < 2; i++)
    cairo_rel_curve_to (brush->cr, 0.04, 0.05, 0.09, 0.05, 0.13, 0);
  legio_brush_stroke (brush, 0xffffff, 0.8, FINE * 1.2);
}

static void
paint_house (const LegioBrush *brush, LegioVector at)
{
  const double length = legio_brush_random (brush, 0.3, 0.38);
  const double half = 0.11;
  const double turn = legio_brush_random (brush, -0.25, 0.25);

  cairo_save (brush->cr);
  cairo_translate (brush->cr, at.x, at.y);
  cairo_rotate (brush->cr, g_rand_boolean (brush->rand) ? turn : turn - G_PI / 2);

  cairo_rectangle (brush->cr, -length / 2, -half, length + 0.02, 2 * half + 0.05);
  legio_brush_fill (brush, SHADOW, 0.3);
  cairo_rectangle (brush->cr, -length / 2, -half, length, half);
  legio_brush_fill_and_edge (brush, 0xdd8560, 0x55261a, FINE);
  cairo_rectangle (brush->cr, -length / 2, 0, length, half);
  legio_brush_fill_and_edge (brush, 0xa94c33, 0x55261a, FINE);
  cairo_restore (brush->cr);
}

static void
paint_peak (const LegioBrush *brush, LegioVector at)
{
  for (int sign = -1; sign <= 1; sign += 2)
    {
      legio_brush_line (brush, (LegioVector){ at.x, at.y - 0.15 }, sign * 0.16, 0.25);
      cairo_rel_line_to (brush->cr, sign * -0.16, 0.02);
      cairo_close_path (brush->cr);
      legio_brush_fill_and_edge (brush, sign < 0 ? 0xe9e2d3 : 0x6b5a47, 0x3d2e1d, FINE);
    }
}

static void
scatter (const LegioBrush *brush, const LegioPiece *piece, PaintSymbol paint, guint count,
         double radius)
{
  for (guint i = 0; i < piece->n_cells; i++)
    for (guint symbol = count; symbol-- > 0;)
      paint (brush, legio_brush_scatter (brush, piece->cells[i], symbol, count, radius));
}

/* Where two of its cells meet, so that a wood is not a row of clumps. */
static void
scatter_on_seams (const LegioBrush *brush, const LegioPiece *piece, PaintSymbol paint)
{
  for (guint i = 0; i < piece->n_cells; i++)
    for (guint j = 0; j < i; j++)
      {
        const int direction =
            legio_grid_direction_towards (brush->grid, piece->cells[i], piece->cells[j]);

        for (int end = 0; direction >= 0 && end < 2; end++)
          paint (brush, legio_vector_towards (
                            legio_vector_of_corner (brush->grid, piece->cells[i], direction),
                            legio_vector_of_corner (brush->grid, piece->cells[i], direction + 1),
                            0.32 + 0.36 * end));
      }
}

static void
paint_layer (const LegioBrush *brush, const LegioPiece *piece, double depth, guint32 fill,
             guint32 edge)
{
  legio_outline_trace (brush, piece, depth, 0.1);
  legio_brush_fill_and_edge (brush, fill, edge, FINE);
}

/* Short strokes down the slope, from one depth to another. */
static void
paint_hachures (const LegioBrush *brush, const LegioPiece *piece, double outer, double inner,
                guint32 colour)
{
  g_autoptr (GPtrArray) loops = legio_outline_find (brush, piece, 0, 0);

  LEGIO_FOREACH (const GArray, loop, loops)
    for (guint i = 0; i < loop->len; i++)
      {
        const LegioVector here = g_array_index (loop, LegioVector, i);
        const LegioVector next = g_array_index (loop, LegioVector, (i + 1) % loop->len);
        const int strokes = MAX (1, (int) lround (legio_vector_distance (here, next) / 0.12));

        for (int stroke = 0; stroke < strokes; stroke++)
          {
            const LegioVector edge = legio_vector_towards (here, next, (double) stroke / strokes);
            const LegioVector ridge = legio_outline_ridge (brush->grid, piece, edge);
            const LegioVector from = legio_vector_towards (edge, ridge, outer);

            legio_brush_line (brush, from, (ridge.x - edge.x) * (inner - outer),
                              (ridge.y - edge.y) * (inner - outer));
          }
      }
  legio_brush_stroke (brush, colour, 1, FINE * 1.2);
}

static void
paint_hill (const LegioBrush *brush, const LegioPiece *piece)
{
  static const guint32 heights[] = { 0xd3c38b, 0xcbb378, 0xc2a267, 0xb89158 };

  for (guint i = 0; i < G_N_ELEMENTS (heights); i++)
    paint_layer (brush, piece, 0.03 + 0.24 * i, heights[i], 0x7c5a2b);
}

static void
paint_crag (const LegioBrush *brush, const LegioPiece *piece)
{
  paint_layer (brush, piece, 0.02, 0xab8c62, 0x4d3820);
  paint_hachures (brush, piece, 0.1, 0.44, 0x4d3820);
  paint_layer (brush, piece, 0.42, 0x9a7b56, 0x4d3820);
  scatter (brush, piece, paint_peak, 1, 0);
}

static void
paint_rampart (const LegioBrush *brush, const LegioPiece *piece)
{
  const double battlements[] = { 0.07, 0.07 };

  paint_layer (brush, piece, 0.02, 0xb9a57c, 0x6f5c3a);
  paint_hachures (brush, piece, 0.08, 0.3, 0x6f5c3a);
  legio_outline_trace (brush, piece, 0.38, 0);
  legio_brush_fill_and_edge (brush, 0xe4dac0, 0x3b3630, 0.14);

  cairo_save (brush->cr);
  cairo_set_line_cap (brush->cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (brush->cr, battlements, G_N_ELEMENTS (battlements), 0);
  legio_outline_trace (brush, piece, 0.38, 0);
  legio_brush_stroke (brush, 0xd5d2ca, 1, 0.085);
  cairo_restore (brush->cr);
}

/* Translucent, since it may lie over a road or a stream. */
static void
paint_unknown (const LegioBrush *brush, const LegioPiece *piece)
{
  for (guint i = 0; i < piece->n_cells; i++)
    legio_brush_cell (brush, piece->cells[i]);
  legio_brush_fill (brush, 0xd9d9d9, 0.8);

  legio_brush_colour (brush, 0x3b3424, 1);
  for (guint i = 0; i < piece->n_cells; i++)
    legio_brush_text (brush, legio_vector_of_cell (brush->grid, piece->cells[i]), 0.55, TRUE, "?");
}

void
legio_paint_area (const LegioBrush *brush, const LegioPiece *piece)
{
  /* clang-format off */
  static const struct {
    guint32 fill;
    guint32 edge;
    PaintSymbol symbol;
    guint count;
    double radius;
  } patterns[] = {
    [LEGIO_LOOK_TREES] = { 0x84a85f, 0x53773c, paint_tree, 7, 0.32 },
    [LEGIO_LOOK_PALMS] = { 0xb2d08a, 0x628c48, paint_palm, 3, 0.27 },
    [LEGIO_LOOK_REEDS] = { 0xa3c6b4, 0x598672, paint_reeds, 4, 0.29 },
    [LEGIO_LOOK_DUNES] = { 0xefcd82, 0xbb9044, paint_dune, 3, 0.26 },
    [LEGIO_LOOK_WATER] = { 0x5b9ccb, 0x2b628f, paint_ripple, 2, 0.2 },
    [LEGIO_LOOK_ROOFS] = { 0xe6dabb, 0xa08f68, paint_house, 3, 0.29 },
  };
  /* clang-format on */
  const LegioLook look = piece->kind->look;

  if (look == LEGIO_LOOK_UNKNOWN)
    paint_unknown (brush, piece);
  else if (look == LEGIO_LOOK_SLOPE)
    paint_hill (brush, piece);
  else if (look == LEGIO_LOOK_CRAG)
    paint_crag (brush, piece);
  else if (look == LEGIO_LOOK_RAMPART)
    paint_rampart (brush, piece);
  else
    {
      paint_layer (brush, piece, 0.02, patterns[look].fill, patterns[look].edge);
      if (look == LEGIO_LOOK_TREES)
        scatter_on_seams (brush, piece, paint_tree);
      scatter (brush, piece, patterns[look].symbol, patterns[look].count, patterns[look].radius);
    }
}
