/* SPDX-License-Identifier: MIT */

#include "print/render/map/paths.h"

#include "core/battlefield/anchors.h"
#include "core/battlefield/cell-list.h"

#include <math.h>

/* How far smoothing may move a control point from the middle of a cell's edge. */
#define MAX_SMOOTHING 0.17
#define SMOOTHING_PASSES 3

/* A point that a path's spline passes through. */
typedef struct {
  LegioVector point;
  LegioVector home; /* where it was before smoothing */
  gboolean bridge;
  gboolean fixed; /* smoothing leaves it */
  gboolean guide; /* it only steers the end of the curve, towards the path that carries on */
} ControlPoint;

typedef struct {
  const LegioBrush *brush;
  const LegioBattle *battle;
  const LegioTerrainKind **cell_kinds;
} Scene;

static void
add_control (GArray *controls, LegioVector point, gboolean bridge)
{
  g_array_append_vals (controls, &(ControlPoint){ point, point, bridge, bridge }, 1);
}

static LegioVector
between (const LegioGrid *grid, LegioCell a, LegioCell b)
{
  return legio_vector_towards (legio_vector_of_cell (grid, a), legio_vector_of_cell (grid, b), 0.5);
}

/* Which end of the anchor's path meets this one's end to end, or -1 if neither does. */
static int
find_joined_end (const Scene *scene, const LegioPiece *piece, LegioCell tip, LegioAnchor anchor)
{
  for (int end = 0; anchor.piece->kind->look == piece->kind->look && end < 2; end++)
    if (legio_cell_equal (legio_piece_end (anchor.piece, end, 0), anchor.cell))
      {
        const LegioAnchor back = legio_battle_find_anchor (scene->battle, anchor.piece, end);

        if (back.piece == piece && legio_cell_equal (back.cell, tip))
          return end;
      }
  return -1;
}

/* Of the area's cells beside the path's end, the one that bends it least. */
static LegioCell
find_way_in (const LegioGrid *grid, const LegioPiece *piece, int end, LegioAnchor anchor)
{
  const LegioFixedVector behind = legio_grid_centre (grid, legio_piece_end (piece, end, 1));
  LegioCell best = anchor.cell;

  for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
    {
      const LegioCell next =
          legio_grid_neighbour (grid, legio_piece_end (piece, end, 0), direction);

      if (legio_piece_covers (anchor.piece, next) &&
          legio_distance_squared (behind, legio_grid_centre (grid, next)) >
              legio_distance_squared (behind, legio_grid_centre (grid, best)))
        best = next;
    }
  return best;
}

/* Adds the control points beyond one end's last edge, from the outermost for the first end. */
static void
add_end (GArray *controls, const Scene *scene, const LegioPiece *piece, int end)
{
  const LegioGrid *grid = &scene->battle->grid;
  const LegioCell tip = legio_piece_end (piece, end, 0);
  const LegioAnchor anchor = legio_battle_find_anchor (scene->battle, piece, end);
  LegioCell beyond = anchor.found ? anchor.cell : tip;
  ControlPoint outer = { 0 };
  ControlPoint edge = { 0 };
  int joined_end = -1;

  if (anchor.piece != NULL && !legio_terrain_kind_is_path (anchor.piece->kind))
    beyond = find_way_in (grid, piece, end, anchor);
  else if (anchor.piece != NULL && !legio_cell_equal (beyond, tip))
    joined_end = find_joined_end (scene, piece, tip, anchor);

  /* A branch heads for the nearest point of the other's curve, which join_curve() finds. */
  if (joined_end < 0 && anchor.piece != NULL && anchor.piece->kind->look == piece->kind->look)
    beyond = tip;

  outer.guide = joined_end >= 0;
  outer.point = outer.guide ? between (grid, beyond, legio_piece_end (anchor.piece, joined_end, 1))
                            : legio_vector_of_cell (grid, beyond);
  outer.home = outer.point;
  edge.fixed = outer.guide;
  edge.point = between (grid, tip, beyond);
  edge.home = edge.point;

  if (end == 0)
    g_array_append_val (controls, outer);
  if (!legio_cell_equal (beyond, tip))
    g_array_append_val (controls, edge);
  if (end == 1)
    g_array_append_val (controls, outer);
}

/* One pass of Laplacian smoothing. */
static void
smooth (GArray *array)
{
  ControlPoint *controls = (ControlPoint *) array->data;

  for (guint i = 1; i + 1 < array->len; i++)
    if (!controls[i].fixed)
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

static gboolean
is_guide (const GArray *controls, guint index)
{
  return g_array_index (controls, ControlPoint, index).guide;
}

/* Moves a curve's end from the middle of its last cell on to the curve of the path that it joins.
 */
static void
join_curve (ControlPoint *end, const GArray *other)
{
  const ControlPoint *controls = (const ControlPoint *) other->data;
  double least = G_MAXDOUBLE;

  for (guint i = 0; i + 1 < other->len; i++)
    {
      const LegioVector near =
          legio_vector_nearest (controls[i].point, controls[i + 1].point, end->home);

      if (!controls[i].guide && !controls[i + 1].guide &&
          legio_vector_distance (near, end->home) < least)
        {
          least = legio_vector_distance (near, end->home);
          end->point = near;
        }
    }
}

/* `curves` has one for each of `pieces`. */
static void
join_curves (const Scene *scene, GPtrArray *pieces, const GPtrArray *curves)
{
  for (guint i = 0; i < pieces->len; i++)
    for (int end = 0; end < 2; end++)
      {
        GArray *controls = curves->pdata[i];
        ControlPoint *last =
            &g_array_index (controls, ControlPoint, end == 0 ? 0 : controls->len - 1);
        const LegioAnchor anchor = legio_battle_find_anchor (scene->battle, pieces->pdata[i], end);
        guint other;

        if (!last->guide && g_ptr_array_find (pieces, anchor.piece, &other))
          join_curve (last, curves->pdata[other]);
      }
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

        if (is_guide (controls, i) || is_guide (controls, i + 1))
          continue;
        if (i == 0 || is_guide (controls, i - 1))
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

/* Shows which cells the paths are in, since their curves cut corners. */
static void
tint_cells (const LegioBrush *brush, const GPtrArray *pieces, guint32 fill, guint32 edge)
{
  g_autoptr (GArray) cells = legio_cells_new ();

  for (int i = 0; i < legio_grid_count (brush->grid); i++)
    {
      const LegioCell cell = legio_grid_cell (brush->grid, i);
      gboolean covered = FALSE;

      LEGIO_FOREACH (const LegioPiece, piece, pieces)
        covered |= legio_piece_covers (piece, cell);
      if (covered)
        {
          g_array_append_val (cells, cell);
          legio_brush_cell (brush, cell);
        }
    }
  legio_brush_fill (brush, fill, 0.3);
  legio_brush_outer_edges (brush, cells);
  legio_brush_stroke (brush, edge, 0.6, 0.022);
}

static GPtrArray *
tint_and_find_curves (const Scene *scene, LegioLook look, guint32 fill, guint32 edge)
{
  GPtrArray *curves = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();

  LEGIO_FOREACH (LegioPiece, piece, scene->battle->pieces)
    if (piece->kind->look == look)
      {
        g_ptr_array_add (curves, find_controls (scene, piece));
        g_ptr_array_add (pieces, piece);
      }
  if (!scene->battle->size.gridless && pieces->len > 0)
    tint_cells (scene->brush, pieces, fill, edge);
  join_curves (scene, pieces, curves);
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
  g_autoptr (GPtrArray) streams =
      tint_and_find_curves (&scene, LEGIO_LOOK_STREAM, 0x5b9ccb, 0x2b628f);
  g_autoptr (GPtrArray) roads = tint_and_find_curves (&scene, LEGIO_LOOK_ROAD, 0xb8905c, 0x74593a);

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
