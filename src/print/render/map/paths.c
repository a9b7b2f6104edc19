/* SPDX-License-Identifier: MIT */

#include "print/render/map/paths.h"

#include <math.h>

/* How far smoothing may move a control point from the middle of a cell's edge. */
#define MAX_SMOOTHING 0.17
#define SMOOTHING_PASSES 3

/* A point that a path's spline passes through. */
typedef struct {
  LegioVector point;
  LegioVector home; /* where it was before smoothing */
  gboolean bridge;
} ControlPoint;

typedef struct {
  const LegioBrush *brush;
  const LegioBattle *battle;
  const LegioTerrainKind **cell_kinds;
} Scene;

static void
add_control (GArray *controls, LegioVector point, gboolean bridge)
{
  g_array_append_vals (controls, &(ControlPoint){ point, point, bridge }, 1);
}

static LegioVector
between (const LegioGrid *grid, LegioCell a, LegioCell b)
{
  return legio_vector_towards (legio_vector_of_cell (grid, a), legio_vector_of_cell (grid, b), 0.5);
}

/* Where a path that joins another in the anchor's cell will find it. */
static LegioVector
meeting_point (const LegioGrid *grid, LegioAnchor anchor, LegioCell tip)
{
  const LegioPiece *other = anchor.piece;

  for (guint i = 0; other != NULL && legio_terrain_kind_is_path (other->kind) && i < other->n_cells;
       i++)
    if (legio_cell_equal (other->cells[i], anchor.cell))
      return legio_vector_towards (
          between (grid, anchor.cell, i > 0 ? other->cells[i - 1] : tip),
          between (grid, anchor.cell, i + 1 < other->n_cells ? other->cells[i + 1] : tip), 0.5);
  return legio_vector_of_cell (grid, anchor.cell);
}

/* Adds the control points beyond one end's last edge, from the outermost for the first end. */
static void
add_end (GArray *controls, const Scene *scene, const LegioPiece *piece, int end)
{
  const LegioGrid *grid = &scene->battle->grid;
  const LegioCell tip = legio_piece_end (piece, end, 0);
  const LegioAnchor anchor = legio_battle_find_anchor (scene->battle, piece, end);
  const gboolean crosses_edge = anchor.found && !legio_cell_equal (anchor.cell, tip);

  if (crosses_edge && end == 1)
    add_control (controls, between (grid, tip, anchor.cell), FALSE);
  add_control (controls,
               anchor.found ? meeting_point (grid, anchor, tip) : legio_vector_of_cell (grid, tip),
               FALSE);
  if (crosses_edge && end == 0)
    add_control (controls, between (grid, tip, anchor.cell), FALSE);
}

/* One pass of Laplacian smoothing. */
static void
smooth (GArray *array)
{
  ControlPoint *controls = (ControlPoint *) array->data;

  for (guint i = 1; i + 1 < array->len; i++)
    if (!controls[i].bridge)
      {
        const LegioVector smoothed = legio_vector_towards (
            controls[i].point,
            legio_vector_towards (controls[i - 1].point, controls[i + 1].point, 0.5), 0.5);

        controls[i].point = legio_vector_towards (
            controls[i].home, smoothed,
            MAX_SMOOTHING /
                MAX (legio_vector_distance (controls[i].home, smoothed), MAX_SMOOTHING));
      }
}

/* Shifts each control point across the path, so that a straight run of cells is not a straight
 * line. */
static void
meander (GArray *array, double sway)
{
  ControlPoint *controls = (ControlPoint *) array->data;

  for (guint i = 2; i + 2 < array->len; i++)
    if (!controls[i - 1].bridge && !controls[i].bridge && !controls[i + 1].bridge)
      {
        const double across = sway * sin (1.9 * controls[i].home.x + 1.6 * controls[i].home.y) / 2;

        controls[i].point.x -= across * (controls[i + 1].home.y - controls[i - 1].home.y);
        controls[i].point.y += across * (controls[i + 1].home.x - controls[i - 1].home.x);
      }
}

/* The curve goes through the middles of the edges, so that a staircase of squares is a diagonal. */
static GArray *
find_controls (const Scene *scene, const LegioPiece *piece)
{
  const LegioGrid *grid = &scene->battle->grid;
  GArray *controls = g_array_new (FALSE, FALSE, sizeof (ControlPoint));

  add_end (controls, scene, piece, 0);
  for (guint i = 0; i < piece->n_cells; i++)
    {
      if (scene->cell_kinds[legio_grid_index (grid, piece->cells[i])] ==
          scene->battle->terrain->bridge)
        add_control (controls, legio_vector_of_cell (grid, piece->cells[i]), TRUE);
      if (i + 1 < piece->n_cells)
        add_control (controls, between (grid, piece->cells[i], piece->cells[i + 1]), FALSE);
    }
  add_end (controls, scene, piece, 1);

  for (int pass = 0; pass < SMOOTHING_PASSES; pass++)
    smooth (controls);
  meander (controls, piece->kind->look == LEGIO_LOOK_STREAM ? 0.13 : 0.03);
  return controls;
}

/* Twice the tangent of the spline at a control point. */
static LegioVector
tangent_at (const GArray *controls, guint index)
{
  const LegioVector before = g_array_index (controls, ControlPoint, MAX (index, 1) - 1).point;
  const LegioVector after =
      g_array_index (controls, ControlPoint, MIN (index + 1, controls->len - 1)).point;

  return (LegioVector){ after.x - before.x, after.y - before.y };
}

static void
trace_curves (cairo_t *cr, const GPtrArray *curves)
{
  LEGIO_FOREACH (const GArray, controls, curves)
    for (guint i = 0; i + 1 < controls->len; i++)
      {
        const LegioVector from = g_array_index (controls, ControlPoint, i).point;
        const LegioVector to = g_array_index (controls, ControlPoint, i + 1).point;
        const LegioVector out = tangent_at (controls, i);
        const LegioVector in = tangent_at (controls, i + 1);

        if (i == 0)
          cairo_move_to (cr, from.x, from.y);
        cairo_curve_to (cr, from.x + out.x / 6, from.y + out.y / 6, to.x - in.x / 6,
                        to.y - in.y / 6, to.x, to.y);
      }
}

static void
paint_bridge (const LegioBrush *brush, LegioVector centre, LegioVector heading)
{
  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre.x, centre.y);
  cairo_rotate (brush->cr, atan2 (heading.y, heading.x));

  cairo_rectangle (brush->cr, -0.33, -0.18, 0.66, 0.36);
  legio_brush_fill (brush, 0xddd6c6, 1);
  for (int plank = -3; plank <= 3; plank++)
    legio_brush_line (brush, (LegioVector){ plank * 0.095, -0.18 }, 0, 0.36);
  legio_brush_stroke (brush, 0x7d7363, 1, 0.014);

  for (int sign = -1; sign <= 1; sign += 2)
    {
      legio_brush_line (brush, (LegioVector){ -0.41, sign * 0.27 }, 0.09, sign * -0.08);
      cairo_rel_line_to (brush->cr, 0.64, 0);
      cairo_rel_line_to (brush->cr, 0.09, sign * 0.08);
    }
  legio_brush_stroke (brush, 0x3a332a, 1, 0.055);
  cairo_restore (brush->cr);
}

/* Tints the cells too, to show which the path is in where the curve cuts their corners. */
static GPtrArray *
tint_and_find_curves (const Scene *scene, LegioLook look, guint32 colour)
{
  GPtrArray *curves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  LEGIO_FOREACH (const LegioPiece, piece, scene->battle->pieces)
    if (piece->kind->look == look)
      {
        g_ptr_array_add (curves, find_controls (scene, piece));
        for (guint i = 0; i < piece->n_cells; i++)
          legio_brush_cell (scene->brush, piece->cells[i]);
      }
  legio_brush_fill (scene->brush, colour, 0.17);
  return curves;
}

/* All of one layer at once, so that junctions run together. */
static void
paint_layer (const LegioBrush *brush, const GPtrArray *curves, guint32 colour, double width)
{
  trace_curves (brush->cr, curves);
  legio_brush_stroke (brush, colour, 1, width);
}

void
legio_paint_paths (const LegioBrush *brush, const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  const Scene scene = { brush, battle, cell_kinds };
  g_autoptr (GPtrArray) streams = tint_and_find_curves (&scene, LEGIO_LOOK_STREAM, 0x1f66a3);
  g_autoptr (GPtrArray) roads = tint_and_find_curves (&scene, LEGIO_LOOK_ROAD, 0xb8975c);

  paint_layer (brush, streams, 0x2b628f, 0.32);
  paint_layer (brush, streams, 0x5b9ccb, 0.27);
  paint_layer (brush, streams, 0x7ab2da, 0.1);
  paint_layer (brush, roads, 0x74593a, 0.29);
  paint_layer (brush, roads, 0xe9d9b0, 0.23);
  paint_layer (brush, roads, 0xf6ecd0, 0.11);

  LEGIO_FOREACH (const GArray, controls, roads)
    for (guint i = 0; i < controls->len; i++)
      if (g_array_index (controls, ControlPoint, i).bridge)
        paint_bridge (brush, g_array_index (controls, ControlPoint, i).point,
                      tangent_at (controls, i));
}
