/* SPDX-License-Identifier: MIT */

#include "core/battlefield/drawing.h"

#include "core/battlefield/cell-list.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/mismatch.h"

#include <glib/gi18n.h>

/* A mask has a gboolean for each cell, by legio_grid_index(). */
static gboolean *
mask_new (const LegioGrid *grid, const GArray *cells)
{
  gboolean *mask = g_new0 (gboolean, legio_grid_count (grid));

  for (guint i = 0; cells != NULL && i < cells->len; i++)
    mask[legio_grid_index (grid, g_array_index (cells, LegioCell, i))] = TRUE;
  return mask;
}

static gboolean
mask_has (const gboolean *mask, const LegioGrid *grid, LegioCell cell)
{
  return legio_grid_contains (grid, cell) && mask[legio_grid_index (grid, cell)];
}

static void
mask_set_piece (gboolean *mask, const LegioGrid *grid, const LegioPiece *piece, gboolean value)
{
  for (guint i = 0; i < piece->n_cells; i++)
    mask[legio_grid_index (grid, piece->cells[i])] = value;
}

static gboolean
lies_in (const LegioPiece *piece, const gboolean *mask, const LegioGrid *grid)
{
  for (guint i = 0; i < piece->n_cells; i++)
    if (mask_has (mask, grid, piece->cells[i]))
      return TRUE;
  return FALSE;
}

static gboolean
lies_beside (const LegioPiece *piece, const gboolean *mask, const LegioGrid *grid)
{
  for (guint i = 0; i < piece->n_cells; i++)
    for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
      if (mask_has (mask, grid, legio_grid_neighbour (grid, piece->cells[i], direction)))
        return TRUE;
  return FALSE;
}

/* Appends the piece, unless it has no cells, and empties it for the next. */
static void
add_drawn (LegioBattle *battle, LegioPiece *piece)
{
  piece->drawn = TRUE;
  if (piece->n_cells > 0)
    legio_battle_put_by_hand (battle, battle->pieces->len, piece);
  piece->n_cells = 0;
}

static void
take_cell (LegioPiece *piece, gboolean *mask, const LegioGrid *grid, LegioCell cell)
{
  if (piece->n_cells == LEGIO_MAX_PIECE_CELLS || !mask_has (mask, grid, cell))
    return;
  mask[legio_grid_index (grid, cell)] = FALSE;
  piece->cells[piece->n_cells++] = cell;
}

/* Empties the mask into a piece for each patch of it, or several where one cannot hold it. */
static void
add_areas (LegioBattle *battle, const LegioTerrainKind *kind, gboolean *mask)
{
  const LegioGrid *grid = &battle->grid;
  LegioPiece piece = { kind };

  for (int first = 0; first < legio_grid_count (grid); first++)
    {
      take_cell (&piece, mask, grid, legio_grid_cell (grid, first));
      for (guint i = 0; i < piece.n_cells; i++)
        for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
          take_cell (&piece, mask, grid, legio_grid_neighbour (grid, piece.cells[i], direction));
      add_drawn (battle, &piece);
    }
}

static void
add_remains (LegioBattle *battle, const LegioPiece *piece, const gboolean *cut)
{
  g_autofree gboolean *left = mask_new (&battle->grid, NULL);
  LegioPiece run = { piece->kind };

  /* A placeholder may have been a path, so it keeps its order too. */
  for (guint i = 0; i < piece->n_cells; i++)
    if (mask_has (cut, &battle->grid, piece->cells[i]))
      add_drawn (battle, &run);
    else if (legio_terrain_kind_is_path (piece->kind) || piece->kind->unknown)
      run.cells[run.n_cells++] = piece->cells[i];
    else
      left[legio_grid_index (&battle->grid, piece->cells[i])] = TRUE;
  add_drawn (battle, &run);
  add_areas (battle, piece->kind, left);
}

static void
cut_pieces (LegioBattle *battle, const gboolean *cut, gboolean paths_too)
{
  for (guint i = battle->pieces->len; i-- > 0;)
    {
      const LegioPiece *piece = battle->pieces->pdata[i];

      if ((paths_too || !legio_terrain_kind_is_path (piece->kind)) &&
          lies_in (piece, cut, &battle->grid))
        {
          add_remains (battle, piece, cut);
          g_ptr_array_remove_index (battle->pieces, i);
        }
    }
}

static void
draw_area (LegioBattle *battle, const LegioTerrainKind *kind, const GArray *cells)
{
  const LegioGrid *grid = &battle->grid;
  g_autofree gboolean *stroke = mask_new (grid, cells);
  g_autofree gboolean *joined = NULL;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (legio_terrain_kind_is_path (piece->kind) || piece->kind == kind)
      mask_set_piece (stroke, grid, piece, FALSE);

  joined = g_memdup2 (stroke, legio_grid_count (grid) * sizeof (gboolean));
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->kind == kind && lies_beside (piece, stroke, grid))
      mask_set_piece (joined, grid, piece, TRUE);
  cut_pieces (battle, joined, FALSE);
  add_areas (battle, kind, joined);
}

/* The stroke with its gaps filled, and without the steps that it took back. */
static GArray *
trace_course (const LegioGrid *grid, const GArray *cells)
{
  g_autoptr (GArray) line = legio_cells_new ();
  GArray *course = legio_cells_new ();

  for (guint i = 0; i < cells->len; i++)
    legio_cells_add_line (line, grid, g_array_index (cells, LegioCell, i));
  for (guint i = 0; i < line->len; i++)
    if (course->len >= 2 && legio_cell_equal (g_array_index (line, LegioCell, i),
                                              g_array_index (course, LegioCell, course->len - 2)))
      g_array_set_size (course, course->len - 1);
    else
      g_array_append_val (course, g_array_index (line, LegioCell, i));
  return course;
}

/* Removes a path that ends at or beside the cell, and gives it with that end last. With none, it
 * gives one with no cells. */
static LegioPiece
take_path_to (LegioBattle *battle, const LegioTerrainKind *kind, LegioCell cell)
{
  LegioPiece path = { kind };

  for (guint i = battle->pieces->len; i-- > 0;)
    for (int end = 1; end >= 0; end--)
      {
        const LegioPiece *piece = battle->pieces->pdata[i];
        const LegioCell tip = legio_piece_end (piece, end, 0);

        if (piece->kind != kind || (!legio_cell_equal (tip, cell) &&
                                    (legio_piece_covers (piece, cell) ||
                                     legio_grid_direction_towards (&battle->grid, tip, cell) < 0)))
          continue;

        for (; path.n_cells < piece->n_cells; path.n_cells++)
          path.cells[path.n_cells] = legio_piece_end (piece, 1 - end, path.n_cells);
        g_ptr_array_remove_index (battle->pieces, i);
        return path;
      }
  return path;
}

static void
draw_path (LegioBattle *battle, const LegioTerrainKind *kind, const GArray *cells)
{
  g_autoptr (GArray) course = trace_course (&battle->grid, cells);
  g_autofree gboolean *mask = mask_new (&battle->grid, course);
  LegioPiece path;

  cut_pieces (battle, mask, FALSE);
  path = take_path_to (battle, kind, g_array_index (course, LegioCell, 0));
  for (guint i = 0; i < course->len; i++)
    {
      const LegioCell cell = g_array_index (course, LegioCell, i);
      const LegioCell last = path.n_cells > 0 ? legio_piece_end (&path, 1, 0) : cell;

      if (path.n_cells > 0 && legio_cell_equal (last, cell))
        continue;

      /* A piece cannot cross itself, or be any longer, so another carries on from its end. */
      if (path.n_cells == LEGIO_MAX_PIECE_CELLS || legio_piece_covers (&path, cell))
        {
          add_drawn (battle, &path);
          path.cells[path.n_cells++] = last;
        }
      path.cells[path.n_cells++] = cell;
    }
  add_drawn (battle, &path);
}

static gboolean
has_same_ground (const LegioBattle *a, const LegioBattle *b)
{
  g_autofree const LegioTerrainKind **first = legio_battle_cell_kinds (a);
  g_autofree const LegioTerrainKind **second = legio_battle_cell_kinds (b);
  gboolean same = TRUE;

  for (int i = 0; i < legio_grid_count (&a->grid); i++)
    same &= first[i] == second[i];
  return same;
}

/* `if_same` is the reason to refuse an edit that has changed no cell. */
static LegioBattle *
finish (LegioBattle *edited, const LegioBattle *battle, const char *if_same, GError **error)
{
  edited->matches_seed = FALSE;
  if (has_same_ground (edited, battle))
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, if_same);
  else if (edited->pieces->len > LEGIO_MAX_PIECES)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("A battle holds at most %d pieces. Remove some."), LEGIO_MAX_PIECES);
  else if (legio_battle_relocate_counters (edited, battle, error))
    return legio_battle_ref (edited);
  return NULL;
}

LegioBattle *
legio_battle_draw (const LegioBattle *battle, const LegioTerrainKind *kind, const GArray *cells,
                   GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  if (!legio_battle_require_rules (battle, error) ||
      !legio_cells_check (cells, &battle->grid, error))
    return NULL;
  if (kind->layout == LEGIO_TERRAIN_BRIDGE)
    {
      g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                           _ ("A bridge appears where a road crosses a stream. Draw the road."));
      return NULL;
    }

  if (!legio_terrain_kind_is_path (kind))
    draw_area (edited, kind, cells);
  else if (cells->len > 0)
    draw_path (edited, kind, cells);
  return finish (edited, battle,
                 legio_terrain_kind_is_path (kind)
                     ? _ ("That terrain is there already.")
                     : _ ("That terrain is there already, or a road or stream is in the way."),
                 error);
}

LegioBattle *
legio_battle_erase (const LegioBattle *battle, const GArray *cells, GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);
  g_autofree gboolean *mask = NULL;

  if (!legio_cells_check (cells, &battle->grid, error))
    return NULL;

  mask = mask_new (&battle->grid, cells);
  cut_pieces (edited, mask, TRUE);
  return finish (edited, battle, _ ("There is no terrain there to erase."), error);
}
