/* SPDX-License-Identifier: MIT */

#include "print/render/map/border.h"

#include "core/battlefield/battle-words.h"

#include <math.h>
#include <string.h>

/* The largest lettering fills the usual border. */
#define MIN_TEXT 0.35
#define MAX_TEXT 0.46
#define USUAL_COLUMNS 24

/* The room that a name or a number of one, two or three characters takes, in its own size. */
#define NARROW_TEXT 1.1
#define WIDE_TEXT 1.6
#define WIDEST_TEXT 2.4

#define TICK 0.14

/* A ruler's marks are at least this many cells apart, and its numbers this many. */
#define TICK_ROOM 0.25
#define NUMBER_ROOM 1.4

/* Lengths are in the table's unit. */
typedef struct {
  LegioVector cells_per_unit;
  int tick;
  int number;
  int line;
} Ruler;

/* Larger on a wide table, which is drawn smaller. */
double
legio_border_text_size (const LegioGrid *grid)
{
  return CLAMP (MIN_TEXT * grid->columns / USUAL_COLUMNS, MIN_TEXT, MAX_TEXT);
}

double
legio_border_width (double text_size)
{
  return LEGIO_MAP_BORDER * MAX (text_size / MAX_TEXT, 1);
}

/* How far outside the table the middle of its lettering lies. */
static double
text_offset (double text_size)
{
  return legio_border_width (text_size) * 0.53;
}

static Ruler
choose_ruler (const LegioBattle *battle, double text_size)
{
  /* Each step is a multiple of the one before. */
  static const int steps[LEGIO_N_LENGTH_UNITS][8] = {
    [LEGIO_INCHES] = { 1, 3, 6, 12, 24, 120, 600, 3000 },
    [LEGIO_CENTIMETRES] = { 1, 5, 10, 30, 60, 300, 600, 3000 },
  };
  const int *step = steps[battle->size.unit];
  const int *last = step + G_N_ELEMENTS (steps[0]) - 1;
  const LegioFixedVector extent = legio_battle_measured_extent (battle);
  const double scale = (double) LEGIO_POINT / LEGIO_CELL_WIDTH;
  Ruler ruler = { { scale * extent.x / (double) battle->size.width,
                    scale * extent.y / (double) battle->size.depth } };

  while (step < last && *step * ruler.cells_per_unit.x < TICK_ROOM)
    step++;
  ruler.tick = *step;
  while (step < last && *step * ruler.cells_per_unit.x < NUMBER_ROOM)
    step++;
  ruler.line = MAX (*step, steps[battle->size.unit][3]);
  while (step < last && *step * ruler.cells_per_unit.x < WIDEST_TEXT * text_size)
    step++;
  ruler.number = *step;
  return ruler;
}

/* `along` and `out` are measured from the top edge if `across`, and otherwise from the left. */
static LegioVector
beside_edge (gboolean across, double along, double out)
{
  return across ? (LegioVector){ along, -out } : (LegioVector){ -out, along };
}

static void
paint_number (const LegioBrush *brush, LegioVector at, double size, gboolean upright, int number)
{
  cairo_save (brush->cr);
  cairo_translate (brush->cr, at.x, at.y);
  cairo_rotate (brush->cr, upright ? 0 : -G_PI / 2);
  legio_brush_text (brush, (LegioVector){ 0 }, size, TRUE,
                    legio_points_plain (number * LEGIO_POINT));
  cairo_restore (brush->cr);
}

static void
paint_ruler (const LegioBrush *brush, const Ruler *ruler, gboolean across, double size)
{
  const LegioVector extent = legio_map_extent (brush->grid);
  const double scale = across ? ruler->cells_per_unit.x : ruler->cells_per_unit.y;
  const double end = (across ? extent.x : extent.y) + 0.01;

  for (int length = ruler->tick; length * scale < end; length += ruler->tick)
    {
      const gboolean numbered = length % ruler->number == 0;
      const LegioVector tick = beside_edge (across, 0, numbered ? -2 * TICK : -TICK);

      legio_brush_line (brush, beside_edge (across, length * scale, 0), tick.x, tick.y);
      legio_brush_stroke (brush, LEGIO_MAP_INK, 1, numbered ? 0.035 : 0.02);
      /* Three figures fit the side only if they are turned. */
      if (numbered)
        paint_number (brush, beside_edge (across, length * scale, text_offset (size)), size,
                      across || end / scale < 100, length);
    }
}

/* Along the top and the left, or else along the bottom and the right. */
static void
paint_names (const LegioBrush *brush, gboolean top_left, double size)
{
  const LegioGrid *grid = brush->grid;
  const LegioVector extent = legio_map_extent (grid);
  const double offset = text_offset (size);
  const LegioVector out = { top_left ? -offset : extent.x + offset,
                            top_left ? -offset : extent.y + offset };
  const gboolean two_letters = strlen (legio_column_name (grid->columns - 1)) > 1;
  const int column_step = (int) ceil (size * (two_letters ? WIDE_TEXT : NARROW_TEXT));
  const int row_step = (int) ceil (size * NARROW_TEXT * grid->rows / extent.y);

  for (LegioCell cell = { 0, top_left ? 0 : grid->rows - 1 }; cell.column < grid->columns;
       cell.column += column_step)
    legio_brush_text (brush, (LegioVector){ legio_vector_of_cell (grid, cell).x, out.y }, size,
                      FALSE, legio_column_name (cell.column));
  for (LegioCell cell = { 0 }; cell.row < grid->rows; cell.row += row_step)
    legio_brush_text (brush, (LegioVector){ out.x, legio_vector_of_cell (grid, cell).y }, size,
                      FALSE, legio_points_plain ((cell.row + 1) * LEGIO_POINT));
}

/* Even with no grid, lists and games name cells, so two edges keep their names. */
void
legio_paint_border (const LegioBrush *brush, const LegioBattle *battle, double text_size)
{
  const LegioVector extent = legio_map_extent (brush->grid);

  cairo_rectangle (brush->cr, 0, 0, extent.x, extent.y);
  legio_brush_stroke (brush, LEGIO_MAP_INK, 1, 0.04);

  if (battle->size.gridless)
    {
      const Ruler ruler = choose_ruler (battle, text_size);
      g_autofree char *zero = legio_length_describe (battle->size.unit, 0);

      paint_ruler (brush, &ruler, TRUE, text_size);
      paint_ruler (brush, &ruler, FALSE, text_size);
      legio_brush_text (brush, (LegioVector){ 0.1, -text_offset (text_size) }, text_size, TRUE,
                        zero);
      legio_brush_colour (brush, LEGIO_MAP_INK, 0.55);
    }
  else
    paint_names (brush, TRUE, text_size);
  paint_names (brush, FALSE, text_size);
}

void
legio_paint_measuring_lines (const LegioBrush *brush, const LegioBattle *battle)
{
  const LegioVector extent = legio_map_extent (brush->grid);
  const Ruler ruler = choose_ruler (battle, MIN_TEXT);
  const LegioVector pitch = { ruler.line * ruler.cells_per_unit.x,
                              ruler.line * ruler.cells_per_unit.y };

  for (int i = 1; i * pitch.x < extent.x; i++)
    legio_brush_line (brush, (LegioVector){ i * pitch.x, 0 }, 0, extent.y);
  for (int i = 1; i * pitch.y < extent.y; i++)
    legio_brush_line (brush, (LegioVector){ 0, i * pitch.y }, extent.x, 0);
  legio_brush_stroke (brush, LEGIO_MAP_INK, 0.35, 0.022);
}

void
legio_paint_scale (const LegioBrush *brush, const LegioBattle *battle, LegioVector from,
                   double text_size)
{
  const Ruler ruler = choose_ruler (battle, text_size);
  const int n_parts = ruler.line / ruler.tick > 6 ? 6 : ruler.line / ruler.tick;
  const double width = ruler.line * ruler.cells_per_unit.x;
  g_autofree char *length = legio_length_describe (battle->size.unit, ruler.line * LEGIO_POINT);
  g_autofree char *table = legio_table_size_describe (&battle->size);

  for (int i = 0; i < n_parts; i++)
    {
      cairo_rectangle (brush->cr, from.x + i * width / n_parts, from.y - 0.07, width / n_parts,
                       0.14);
      legio_brush_fill_and_edge (brush, i % 2 == 0 ? LEGIO_MAP_INK : 0xffffff, LEGIO_MAP_INK, 0.02);
    }
  legio_brush_text (brush, (LegioVector){ from.x + width + 2 * text_size, from.y }, text_size, TRUE,
                    length);
  if (width + 11 * text_size < legio_map_extent (brush->grid).x)
    legio_brush_text (brush,
                      (LegioVector){ legio_map_extent (brush->grid).x - 3 * text_size, from.y },
                      text_size, FALSE, table);
}
