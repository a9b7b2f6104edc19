/* SPDX-License-Identifier: MIT */

#include "core/battlefield/anchors.h"

/* The neighbouring cell off the table that bends the path least. */
static LegioCell
find_exit (const LegioGrid *grid, const LegioPiece *piece, int end)
{
  const LegioFixedVector behind = legio_grid_centre (grid, legio_piece_end (piece, end, 2));
  LegioCell best = { 0 };
  gint64 most = -1;

  for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
    {
      const LegioCell next =
          legio_grid_neighbour (grid, legio_piece_end (piece, end, 0), direction);
      const gint64 distance = legio_distance_squared (behind, legio_grid_centre (grid, next));

      if (!legio_grid_contains (grid, next) && distance > most)
        {
          most = distance;
          best = next;
        }
    }
  return best;
}

/* Ranks one cell of another piece as an anchor for a path's end. 0 means that it is none. */
static int
rate_anchor (const LegioGrid *grid, LegioCell tip, const LegioPiece *other, guint index)
{
  if (legio_cell_equal (tip, other->cells[index]))
    return 4;
  if (legio_grid_direction_towards (grid, tip, other->cells[index]) < 0)
    return 0;
  if (!legio_terrain_kind_is_path (other->kind))
    return 1;
  return index == 0 || index == other->n_cells - 1 ? 3 : 2;
}

/* Whether one of the piece's cells is within a row and a column of this one. Rolling a large table
 * spends most of its time here, so it skips the cells that a path needs to come that near. */
static gboolean
comes_near (const LegioPiece *piece, LegioCell cell)
{
  for (guint i = 0; i < piece->n_cells;)
    {
      const int across = ABS (piece->cells[i].column - cell.column);
      const int down = ABS (piece->cells[i].row - cell.row);

      if (MAX (across, down) <= 1)
        return TRUE;
      i += piece->kind->layout == LEGIO_TERRAIN_AREA ? 1 : MAX (across, down) - 1;
    }
  return FALSE;
}

LegioAnchor
legio_battle_find_anchor (const LegioBattle *battle, const LegioPiece *piece, int end)
{
  const LegioCell tip = legio_piece_end (piece, end, 0);
  LegioAnchor anchor = { 0 };
  int best = 0;

  if (legio_grid_margin (&battle->grid, tip) == 0)
    return (LegioAnchor){ TRUE, NULL, find_exit (&battle->grid, piece, end) };

  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    {
      if (other == piece || !comes_near (other, tip) ||
          !g_ptr_array_find (piece->kind->anchors, other->kind, NULL))
        continue;

      for (guint i = 0; i < other->n_cells; i++)
        {
          const int rating = rate_anchor (&battle->grid, tip, other, i);

          if (rating > best)
            {
              best = rating;
              anchor = (LegioAnchor){ TRUE, other, other->cells[i] };
            }
        }
    }
  return anchor;
}

int
legio_battle_count_anchors (const LegioBattle *battle, const LegioPiece *path)
{
  return legio_battle_find_anchor (battle, path, 0).found +
         legio_battle_find_anchor (battle, path, 1).found;
}
