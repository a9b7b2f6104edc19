/* SPDX-License-Identifier: MIT */

#include "print/render/map/map.h"

#include "core/battlefield/mismatch.h"
#include "print/render/map/areas.h"
#include "print/render/map/ground.h"
#include "print/render/map/paths.h"
#include "print/render/map/zones.h"

#include <glib/gi18n.h>
#include <math.h>

#define PARCHMENT 0xfbf8ee

/* On counters. It is over 7 points on the usual table across a page. */
#define SMALL_TEXT 0.35

/* A type's code is narrowed to fit a counter. One too long for that is cut short. */
#define CODE_ROOM 0.7
#define LONGEST_CODE 5
#define CUT_CODE 3

/* A printed map's border and captions are never lettered smaller, in points. */
#define LEAST_PRINTED_TEXT 7.0

#define POINTS_PER_CELL 36.0
#define SAMPLE_POINTS_PER_CELL 17.0

/* Leaves room for an outline that strays beyond its cells. */
#define SAMPLE_SCALE 0.82

guint32
legio_side_colour (LegioSide side)
{
  return side == LEGIO_SIDE_SOUTH ? LEGIO_SOUTH_COLOUR : LEGIO_NORTH_COLOUR;
}

static LegioBrush
begin_painting (cairo_t *cr, const LegioBattle *battle)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return (LegioBrush){ cr, &battle->grid, g_rand_new_with_seed (battle->seed) };
}

static void
end_painting (LegioBrush *brush)
{
  cairo_restore (brush->cr);
  g_rand_free (brush->rand);
}

/* Draws each edge once: a cell draws the first half of its edges, and the rest only if it has no
 * neighbour there. */
static void
paint_grid (const LegioBrush *brush, const LegioBattle *battle, gboolean between_sections)
{
  const LegioGrid *grid = brush->grid;
  const int n_directions = legio_grid_n_directions (grid);

  for (int i = 0; i < legio_grid_count (grid) * n_directions; i++)
    {
      const LegioCell cell = legio_grid_cell (grid, i / n_directions);
      const int direction = i % n_directions;
      const LegioCell next = legio_grid_neighbour (grid, cell, direction);
      const gboolean inner = legio_grid_contains (grid, next);
      const LegioVector from = legio_vector_of_corner (grid, cell, direction);
      const LegioVector to = legio_vector_of_corner (grid, cell, direction + 1);

      if ((direction < n_directions / 2 || !inner) &&
          between_sections == (inner && legio_battle_section_at (battle, cell) !=
                                            legio_battle_section_at (battle, next)))
        legio_brush_line (brush, from, to.x - from.x, to.y - from.y);
    }
  legio_brush_stroke (brush, LEGIO_MAP_INK, between_sections ? 0.42 : 0.28,
                      between_sections ? 0.03 : 0.02);
}

static void
draw_landscape (cairo_t *cr, const LegioBattle *battle, double text_size)
{
  const double border = legio_border_width (text_size);
  const LegioVector extent = legio_map_extent (&battle->grid);
  LegioBrush brush = begin_painting (cr, battle);

  cairo_rectangle (cr, -border, -border, extent.x + 2 * border, extent.y + 2 * border);
  legio_brush_fill (&brush, PARCHMENT, 1);

  cairo_save (cr);
  cairo_rectangle (cr, 0, 0, extent.x, extent.y);
  cairo_clip (cr);
  legio_paint_ground (&brush, battle->type->ground, extent);
  if (battle->size.gridless)
    legio_paint_measuring_lines (&brush, battle);
  else
    {
      paint_grid (&brush, battle, FALSE);
      paint_grid (&brush, battle, TRUE);
    }
  legio_paint_paths (&brush, battle);
  legio_paint_areas (&brush, battle);
  cairo_restore (cr);

  legio_paint_border (&brush, battle, text_size);
  end_painting (&brush);
}

void
legio_map_draw_landscape (cairo_t *cr, const LegioBattle *battle)
{
  draw_landscape (cr, battle, legio_border_text_size (&battle->grid));
}

static LegioBattle *
bare_copy (const LegioBattle *battle)
{
  LegioBattle *bare = legio_battle_copy (battle);

  g_ptr_array_set_size (bare->pieces, 0);
  return bare;
}

static void
draw_pieces (cairo_t *cr, const LegioBattle *battle)
{
  LegioBrush brush = begin_painting (cr, battle);

  legio_paint_paths (&brush, battle);
  legio_paint_areas (&brush, battle);
  end_painting (&brush);
}

void
legio_map_draw_piece (cairo_t *cr, const LegioBattle *battle, const LegioPiece *piece)
{
  g_autoptr (LegioBattle) alone = bare_copy (battle);

  *legio_battle_append_piece (alone, piece->kind, 0, LEGIO_BY_HAND) = *piece;
  draw_pieces (cr, alone);
}

/* A point on the side that it faces, for a counter that the player has turned. */
static void
paint_facing (const LegioBrush *brush, const LegioBattle *battle, LegioSide side, guint unit,
              LegioVector centre)
{
  const int n_facings = (int) g_strv_length ((GStrv) legio_grid_facing_names (brush->grid));
  const double angle = 2 * G_PI * legio_battle_counter_facing (battle, side, unit) / n_facings;
  const double to_edge = 0.38 / MAX (fabs (cos (angle)), fabs (sin (angle)));

  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre.x, centre.y);
  cairo_rotate (brush->cr, angle);
  legio_brush_line (brush, (LegioVector){ to_edge - 0.2, -0.3 }, 0.42, 0.3);
  cairo_rel_line_to (brush->cr, -0.42, 0.3);
  cairo_restore (brush->cr);
  legio_brush_fill (brush, legio_side_colour (side), 1);
}

char *
legio_map_abbreviate_type (const char *type)
{
  return g_utf8_strlen (type, -1) <= LONGEST_CODE ? g_strdup (type)
                                                  : g_utf8_substring (type, 0, CUT_CODE);
}

/* One army is light on dark and the other dark on light, so that they differ without colour. */
void
legio_map_draw_counter (cairo_t *cr, const LegioBattle *battle, LegioSide side, guint unit,
                        LegioCell cell)
{
  const LegioVector centre = legio_vector_of_cell (&battle->grid, cell);
  const char *type =
      legio_deployment_counter (&battle->deployments[side], unit)->row->unit->type_id;
  g_autofree char *code = legio_map_abbreviate_type (type);
  const guint32 body = side == LEGIO_SIDE_SOUTH ? legio_side_colour (side) : 0xffffff;
  const guint32 face = side == LEGIO_SIDE_SOUTH ? 0xffffff : legio_side_colour (side);
  LegioBrush brush = begin_painting (cr, battle);

  if (legio_deployment_counter (&battle->deployments[side], unit)->turned)
    paint_facing (&brush, battle, side, unit, centre);
  cairo_rectangle (cr, centre.x - 0.39, centre.y - 0.36, 0.78, 0.72);
  legio_brush_fill_and_edge (&brush, body, side == LEGIO_SIDE_SOUTH ? 0x112c52 : face, 0.045);

  legio_brush_colour (&brush, face, 1);
  legio_brush_text (&brush, (LegioVector){ centre.x, centre.y - 0.155 }, SMALL_TEXT * 1.1, TRUE,
                    legio_points_plain ((unit + 1) * LEGIO_POINT));
  legio_brush_text_within (&brush, (LegioVector){ centre.x, centre.y + 0.175 }, SMALL_TEXT,
                           CODE_ROOM, code);
  end_painting (&brush);
}

void
legio_map_draw_zones (cairo_t *cr, const LegioBattle *battle)
{
  LegioBrush brush = begin_painting (cr, battle);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_paint_zone (&brush, battle, side, legio_side_colour (side));
  end_painting (&brush);
}

/* A counter hides most of its cell, so what is left of it shows plainly what the unit stands in. */
static void
draw_footings (cairo_t *cr, const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **kinds = legio_battle_cell_kinds (battle);
  LegioBrush brush = begin_painting (cr, battle);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
      {
        const LegioCell cell = legio_deployment_counter (&battle->deployments[side], unit)->cell;

        if (legio_grid_contains (&battle->grid, cell))
          legio_paint_footing (&brush, cell, kinds[legio_grid_index (&battle->grid, cell)]);
      }
  end_painting (&brush);
}

void
legio_map_draw_counters (cairo_t *cr, const LegioBattle *battle)
{
  draw_footings (cr, battle);
  legio_map_draw_zones (cr, battle);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
      legio_map_draw_counter (cr, battle, side, unit,
                              legio_deployment_counter (&battle->deployments[side], unit)->cell);
}

static gboolean
needs_warning (const LegioBattle *battle)
{
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);

  return mismatches[0] != NULL;
}

/* A printed map has up to two captions below its border, each as deep as that: the scale of a table
 * with no grid, and a warning that the table no longer agrees with its rule set. */
static double
find_caption_middle (const LegioBattle *battle, double text_size, int index)
{
  return legio_map_extent (&battle->grid).y + (index + 1.5) * legio_border_width (text_size);
}

/* The warning shrinks to suit a narrow table. */
static void
draw_captions (cairo_t *cr, const LegioBattle *battle, double text_size, gboolean warned)
{
  const LegioVector extent = legio_map_extent (&battle->grid);
  const char *warning =
      _ ("This table and its rule set no longer agree. The battle sheet says what is not known.");
  LegioBrush brush = begin_painting (cr, battle);

  if (battle->size.gridless)
    legio_paint_scale (&brush, battle,
                       (LegioVector){ 0, find_caption_middle (battle, text_size, 0) }, text_size);
  legio_brush_colour (&brush, LEGIO_MAP_INK, 1);
  if (warned)
    legio_brush_text (&brush,
                      (LegioVector){ extent.x / 2, find_caption_middle (battle, text_size,
                                                                        battle->size.gridless) },
                      MIN (text_size, 1.7 * extent.x / (double) g_utf8_strlen (warning, -1)), FALSE,
                      warning);
  end_painting (&brush);
}

/* In cells, with the border and the captions. */
static LegioVector
measure_map (const LegioBattle *battle, double text_size, gboolean warned)
{
  const LegioVector extent = legio_map_extent (&battle->grid);
  const double border = legio_border_width (text_size);

  return (LegioVector){ extent.x + 2 * border,
                        extent.y + (2 + battle->size.gridless + warned) * border };
}

/* Larger lettering widens the border, which leaves less room for the table, and so makes the
 * lettering smaller again. A few rounds of that are enough to converge. */
static void
print_map (cairo_t *cr, double width, double height, const LegioBattle *battle, gboolean warned)
{
  double text_size = legio_border_text_size (&battle->grid);
  double scale = 1;

  for (int round = 0; round < 4; round++)
    {
      const LegioVector whole = measure_map (battle, text_size, warned);

      scale = MIN (width / whole.x, height / whole.y);
      text_size = MAX (text_size, LEAST_PRINTED_TEXT / scale);
    }

  cairo_translate (cr, width / 2, 0);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -legio_map_extent (&battle->grid).x / 2, legio_border_width (text_size));
  draw_landscape (cr, battle, text_size);
  legio_map_draw_counters (cr, battle);
  draw_captions (cr, battle, text_size, warned);
}

static void
draw_map (gpointer cr, double width, double height, gpointer data)
{
  print_map (cr, width, height, data, FALSE);
}

static void
draw_map_with_warning (gpointer cr, double width, double height, gpointer data)
{
  print_map (cr, width, height, data, TRUE);
}

static LegioDrawing
make_map (const LegioBattle *battle, gboolean alone)
{
  const gboolean warned = alone && needs_warning (battle);
  const LegioVector whole = measure_map (battle, legio_border_text_size (&battle->grid), warned);

  return (LegioDrawing){
    whole.x * POINTS_PER_CELL,
    whole.y * POINTS_PER_CELL,
    _ ("A map of the table. The list of pieces says the same in words."),
    warned ? draw_map_with_warning : draw_map,
    legio_battle_ref (battle),
    (GDestroyNotify) legio_battle_unref,
  };
}

/* A sample shows the two squares from B2, or one either side of B2 for a bridge. */
static void
draw_sample (gpointer cr, double width, double height, gpointer data)
{
  const LegioBattle *battle = data;

  cairo_scale (cr, height, height);
  cairo_rectangle (cr, 0, 0, 2, 1);
  cairo_clip (cr);
  cairo_translate (cr, 1, 0.5);
  cairo_scale (cr, SAMPLE_SCALE, SAMPLE_SCALE);
  cairo_translate (cr, battle->pieces->len > 1 ? -1.5 : -2, -1.5);
  draw_pieces (cr, battle);
}

static void
add_sample_piece (LegioBattle *sample, const LegioTerrainKind *kind, gboolean upright)
{
  LegioPiece *piece = legio_battle_append_piece (sample, kind, 0, LEGIO_BY_HAND);
  const int first = legio_terrain_kind_is_path (kind) ? 0 : 1;

  for (int i = first; i <= 3 - first; i++)
    piece->cells[piece->n_cells++] = upright ? (LegioCell){ 1, i } : (LegioCell){ i, 1 };
}

static LegioDrawing
make_sample (const LegioBattle *battle, const LegioTerrainKind *kind)
{
  LegioBattle *sample = bare_copy (battle);

  sample->grid.shape = LEGIO_GRID_SQUARE;
  sample->size.gridless = TRUE;
  if (kind->look != LEGIO_LOOK_BRIDGE)
    add_sample_piece (sample, kind, FALSE);
  else
    LEGIO_FOREACH (const LegioTerrainKind, path, battle->terrain->kinds)
      if (legio_terrain_kind_is_path (path))
        add_sample_piece (sample, path, path->look == LEGIO_LOOK_STREAM);

  return (LegioDrawing){
    2 * SAMPLE_POINTS_PER_CELL,         SAMPLE_POINTS_PER_CELL, kind->name, draw_sample, sample,
    (GDestroyNotify) legio_battle_unref
  };
}

const LegioMapDrawings legio_map_drawings = { make_map, make_sample };
