/* SPDX-License-Identifier: MIT */

#include "print/render/map/areas.h"

#include "core/battlefield/cell-list.h"
#include "print/render/map/border.h"
#include "print/render/map/relief.h"

#include <math.h>

#define FINE 0.018
#define SHADOW 0x1d2410

/* Cells of one kind that touch. */
typedef struct {
  const LegioBrush *brush;
  const GArray *cells; /* of LegioCell, in reading order */
  const LegioRelief *relief;
} Area;

typedef void (*PaintSymbol) (const LegioBrush *brush, LegioVector at);

static void
paint_tree (const LegioBrush *brush, LegioVector at)
{
  static const guint32 greens[] = { 0x3f7136, 0x4b7f3b, 0x578c41 };
  const double radius = legio_brush_random (brush, 0.11, 0.19);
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
      legio_brush_line (brush, (LegioVector){ at.x, at.y - 0.23 }, sign * 0.22, 0.36);
      cairo_rel_line_to (brush->cr, sign * -0.22, 0.03);
      cairo_close_path (brush->cr);
      legio_brush_fill_and_edge (brush, sign < 0 ? 0xf4f1ea : 0x4f4a44, 0x26231f, FINE);
    }
}

/* Each cell has its own seed, so that drawing or erasing one changes no other. A symbol that would
 * stand lower than `least_height` is moved uphill. */
static void
scatter (const Area *area, PaintSymbol paint, guint count, double radius, double least_height)
{
  const LegioBrush *brush = area->brush;

  for (guint i = 0; i < area->cells->len; i++)
    {
      const LegioCell cell = g_array_index (area->cells, LegioCell, i);

      g_rand_set_seed (brush->rand, legio_grid_index (brush->grid, cell));
      for (guint symbol = count; symbol-- > 0;)
        {
          const LegioVector at = legio_brush_scatter (brush, cell, symbol, count, radius);
          const LegioVector uphill = legio_relief_uphill (area->relief, at);
          const double climb = MAX (least_height - legio_relief_height (area->relief, at), 0);

          paint (brush, (LegioVector){ at.x + climb * uphill.x, at.y + climb * uphill.y });
        }
    }
}

static void
paint_layer (const Area *area, double height, guint32 fill, guint32 edge)
{
  legio_relief_trace (area->relief, area->brush->cr, height);
  legio_brush_fill_and_edge (area->brush, fill, edge, FINE);
}

/* Short strokes up the slope, from a contour. */
static void
paint_hachures (const Area *area, double height, double length, guint32 colour)
{
  g_autoptr (GPtrArray) loops = legio_relief_find_contour (area->relief, height);

  LEGIO_FOREACH (const GArray, loop, loops)
    {
      LegioVector last = g_array_index (loop, LegioVector, 0);

      for (guint i = 1; i < loop->len; i++)
        {
          const LegioVector foot = g_array_index (loop, LegioVector, i);
          const LegioVector uphill = legio_relief_uphill (area->relief, foot);

          if (legio_vector_distance (last, foot) < 0.09)
            continue;
          legio_brush_line (area->brush, foot, length * uphill.x, length * uphill.y);
          last = foot;
        }
    }
  legio_brush_stroke (area->brush, colour, 1, FINE * 1.2);
}

/* Only a broad hill reaches the upper contours. */
static void
paint_hill (const Area *area)
{
  static const struct {
    double height;
    guint32 fill;
  } contours[] = {
    { 0, 0xd3c38b },    { 0.09, 0xcbb378 }, { 0.18, 0xc2a267 },
    { 0.27, 0xb89158 }, { 0.55, 0xb0854e }, { 0.9, 0xa77945 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (contours); i++)
    paint_layer (area, contours[i].height, contours[i].fill, 0x7c5a2b);
}

/* Grey rock with peaks, so that nobody takes it for a gentle hill. */
static void
paint_crag (const Area *area)
{
  paint_layer (area, 0, 0x8f8a82, 0x35312c);
  paint_hachures (area, 0.03, 0.15, 0x35312c);
  paint_layer (area, 0.17, 0xaaa59b, 0x35312c);
  scatter (area, paint_peak, 1, 0.1, 0.3);
}

static void
paint_rampart (const Area *area)
{
  const double battlements[] = { 0.07, 0.07 };
  cairo_t *cr = area->brush->cr;

  paint_layer (area, 0.03, 0xb9a57c, 0x6f5c3a);
  paint_hachures (area, 0.05, 0.1, 0x6f5c3a);
  legio_relief_trace (area->relief, cr, 0.2);
  legio_brush_fill_and_edge (area->brush, 0xe4dac0, 0x3b3630, 0.14);

  cairo_save (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_dash (cr, battlements, G_N_ELEMENTS (battlements), 0);
  legio_relief_trace (area->relief, cr, 0.2);
  legio_brush_stroke (area->brush, 0xd5d2ca, 1, 0.085);
  cairo_restore (cr);
}

/* Translucent, since it may lie over a road or a stream. */
static void
paint_unknown (const LegioBrush *brush, const LegioPiece *piece)
{
  for (guint i = 0; i < piece->n_cells; i++)
    legio_brush_cell (brush, piece->cells[i]);
  legio_brush_fill (brush, 0xd9d9d9, 0.8);

  legio_brush_colour (brush, LEGIO_MAP_INK, 1);
  for (guint i = 0; i < piece->n_cells; i++)
    legio_brush_text (brush, legio_vector_of_cell (brush->grid, piece->cells[i]), 0.55, TRUE, "?");
}

/* clang-format off */
static const struct {
  guint32 fill;
  guint32 edge;
  double wildness;
  void (*paint) (const Area *area); /* if not, it is one layer with these symbols on it */
  PaintSymbol symbol;
  guint count;
  double radius;
  double least_height;
} styles[] = {
  [LEGIO_LOOK_TREES] = { 0x84a85f, 0x53773c, 1, NULL, paint_tree, 10, 0.5, 0.08 },
  [LEGIO_LOOK_PALMS] = { 0xb2d08a, 0x628c48, 1, NULL, paint_palm, 3, 0.29, 0.12 },
  [LEGIO_LOOK_REEDS] = { 0xa3c6b4, 0x598672, 1, NULL, paint_reeds, 4, 0.33, 0.12 },
  [LEGIO_LOOK_DUNES] = { 0xefcd82, 0xbb9044, 1, NULL, paint_dune, 3, 0.28, 0.17 },
  [LEGIO_LOOK_WATER] = { 0x5b9ccb, 0x2b628f, 1, NULL, paint_ripple, 2, 0.2, 0.17 },
  [LEGIO_LOOK_ROOFS] = { 0xe6dabb, 0xa08f68, 0.6, NULL, paint_house, 3, 0.29, 0.1 },
  [LEGIO_LOOK_SLOPE] = { 0xc2a267, 0x7c5a2b, 1, paint_hill },
  [LEGIO_LOOK_CRAG] = { 0x8f8a82, 0x35312c, 1, paint_crag },
  [LEGIO_LOOK_RAMPART] = { 0xb9a57c, 0x6f5c3a, 0, paint_rampart },
};
/* clang-format on */

static void
trace_cells (const LegioBrush *brush, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    legio_brush_cell (brush, g_array_index (cells, LegioCell, i));
}

/* The outline wanders, so the cells that it stands for are tinted and edged beneath it, and ruled
 * again over it. */
static void
paint_area (const LegioBrush *brush, const GArray *cells, LegioLook look, gboolean show_cells)
{
  g_autoptr (LegioRelief) relief = legio_relief_new (brush->grid, cells, styles[look].wildness);
  const Area area = { brush, cells, relief };

  if (show_cells)
    {
      trace_cells (brush, cells);
      legio_brush_fill (brush, styles[look].fill, 0.3);
      legio_brush_outer_edges (brush, cells);
      legio_brush_stroke (brush, styles[look].edge, 0.45, FINE);
    }

  if (styles[look].paint != NULL)
    styles[look].paint (&area);
  else
    {
      paint_layer (&area, 0, styles[look].fill, styles[look].edge);
      scatter (&area, styles[look].symbol, styles[look].count, styles[look].radius,
               styles[look].least_height);
    }

  if (show_cells)
    {
      trace_cells (brush, cells);
      legio_brush_stroke (brush, SHADOW, 0.16, FINE);
    }
}

/* Takes out of `kinds` the cells that are joined to this one by others of its kind. */
static GArray *
take_area (const LegioGrid *grid, const LegioTerrainKind **kinds, int index)
{
  const LegioTerrainKind *kind = g_steal_pointer (&kinds[index]);
  GArray *cells = legio_cells_new ();

  g_array_append_vals (cells, (LegioCell[]){ legio_grid_cell (grid, index) }, 1);
  for (guint i = 0; i < cells->len; i++)
    for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
      {
        const LegioCell next =
            legio_grid_neighbour (grid, g_array_index (cells, LegioCell, i), direction);

        if (legio_grid_contains (grid, next) && kinds[legio_grid_index (grid, next)] == kind)
          {
            kinds[legio_grid_index (grid, next)] = NULL;
            g_array_append_val (cells, next);
          }
      }
  g_array_sort (cells, legio_cell_compare);
  return cells;
}

void
legio_paint_areas (const LegioBrush *brush, const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **kinds = legio_battle_cell_kinds (battle);

  for (int i = 0; i < legio_grid_count (brush->grid); i++)
    if (kinds[i] != NULL && kinds[i]->layout == LEGIO_TERRAIN_AREA &&
        kinds[i]->look != LEGIO_LOOK_UNKNOWN)
      {
        const LegioLook look = kinds[i]->look;
        g_autoptr (GArray) cells = take_area (brush->grid, kinds, i);

        paint_area (brush, cells, look, !battle->size.gridless);
      }

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->kind->look == LEGIO_LOOK_UNKNOWN)
      paint_unknown (brush, piece);
}

void
legio_paint_footing (const LegioBrush *brush, LegioCell cell, const LegioTerrainKind *kind)
{
  if (kind == NULL || kind->layout != LEGIO_TERRAIN_AREA || kind->look == LEGIO_LOOK_UNKNOWN)
    return;

  legio_brush_cell (brush, cell);
  legio_brush_fill_and_edge (brush, styles[kind->look].fill, styles[kind->look].edge, 2 * FINE);
}
