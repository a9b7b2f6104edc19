/* SPDX-License-Identifier: MIT */

#include "core/battlefield/path-costs.h"

#include "core/battlefield/anchors.h"

typedef struct {
  const LegioBattle *battle;
  const LegioGrid *grid;
  const LegioPiece *piece;
  LegioPathCell *cells;
} CostMap;

static LegioPathCell *
costs_at (const CostMap *costs, LegioCell cell)
{
  return &costs->cells[legio_grid_index (costs->grid, cell)];
}

static void
mark_edge_cell (const CostMap *costs, LegioCell cell)
{
  LegioPathCell *here = costs_at (costs, cell);
  const LegioGrid *grid = costs->grid;

  here->anchored = TRUE;
  here->end_penalty = LEGIO_PENALTY_EDGE_END;
  here->behind = legio_grid_centre (grid, cell);
  here->behind.x += LEGIO_CELL_WIDTH * ((cell.column == grid->columns - 1) - (cell.column == 0));
  here->behind.y += LEGIO_CELL_WIDTH * ((cell.row == grid->rows - 1) - (cell.row == 0));
}

static void
mark_covered (const CostMap *costs, const LegioPiece *other)
{
  for (guint i = 0; i < other->n_cells; i++)
    {
      LegioPathCell *here = costs_at (costs, other->cells[i]);

      if (!legio_terrain_kind_is_path (other->kind))
        here->blocked = TRUE;
      else if (other->kind->layout == costs->piece->kind->layout)
        here->like = TRUE;
      else
        {
          here->unlike = TRUE;
          for (guint j = MAX (i, 1) - 1; j <= i + 1 && j < other->n_cells; j++)
            {
              const int direction =
                  legio_grid_direction_towards (costs->grid, other->cells[i], other->cells[j]);

              if (direction >= 0)
                here->unlike_exits |= 1U << direction;
            }
        }
    }
}

/* Marks the neighbours of one of another piece's cells as places to end. */
static void
mark_anchor (const CostMap *costs, const LegioPiece *other, LegioCell cell, LegioCell behind,
             int penalty)
{
  for (int direction = 0; direction < legio_grid_n_directions (costs->grid); direction++)
    {
      const LegioCell next = legio_grid_neighbour (costs->grid, cell, direction);
      LegioPathCell *there;

      if (legio_grid_margin (costs->grid, next) <= 0)
        continue;

      there = costs_at (costs, next);
      if (!there->anchored || penalty < there->end_penalty)
        {
          there->anchored = TRUE;
          there->anchor = other;
          there->end_penalty = penalty;
          there->behind = legio_grid_centre (costs->grid, behind);
        }
    }
}

static void
mark_anchors (const CostMap *costs, const LegioPiece *other)
{
  const gboolean path = legio_terrain_kind_is_path (other->kind);

  /* Nothing forks on a bridge, or just as it leaves the table. */
  for (guint i = 0; i < other->n_cells; i++)
    if (!path || (!costs_at (costs, other->cells[i])->unlike &&
                  legio_grid_margin (costs->grid, other->cells[i]) > 1))
      mark_anchor (costs, other, other->cells[i], other->cells[i],
                   path ? LEGIO_PENALTY_JUNCTION : 0);

  for (int end = 0; path && end < 2; end++)
    if (!legio_battle_find_anchor (costs->battle, other, end).found)
      mark_anchor (costs, other, legio_piece_end (other, end, 0), legio_piece_end (other, end, 3),
                   LEGIO_BONUS_JOINING);
}

static void
add_neighbour_penalty (const CostMap *costs, const LegioPiece *other, int pass_penalty)
{
  for (guint i = 0; i < other->n_cells; i++)
    for (int direction = 0; direction < legio_grid_n_directions (costs->grid); direction++)
      {
        const LegioCell next = legio_grid_neighbour (costs->grid, other->cells[i], direction);

        if (legio_grid_contains (costs->grid, next) && !costs_at (costs, next)->unlike)
          costs_at (costs, next)->pass_penalty += pass_penalty;
      }
}

static void
mark_surroundings (const CostMap *costs, const LegioPiece *other)
{
  const LegioTerrainKind *kind = costs->piece->kind;
  const gboolean anchor = g_ptr_array_find (kind->anchors, other->kind, NULL);

  if (anchor)
    mark_anchors (costs, other);

  if (other->kind->layout == kind->layout)
    add_neighbour_penalty (costs, other, LEGIO_PENALTY_BESIDE_LIKE);
  else if (legio_terrain_kind_is_path (other->kind))
    add_neighbour_penalty (costs, other, LEGIO_PENALTY_BESIDE_UNLIKE);
  else if (anchor && kind->layout == LEGIO_TERRAIN_ROAD)
    add_neighbour_penalty (costs, other, LEGIO_BONUS_PASSING_ANCHOR);
}

LegioPathCell *
legio_path_costs_new (const LegioBattle *battle, const LegioPiece *piece)
{
  const LegioGrid *grid = &battle->grid;
  const CostMap costs = { battle, grid, piece, g_new0 (LegioPathCell, legio_grid_count (grid)) };

  for (LegioCell cell = { 0 }; cell.row < grid->rows; cell.row++)
    for (cell.column = 0; cell.column < grid->columns; cell.column++)
      if (legio_grid_margin (grid, cell) == 0)
        mark_edge_cell (&costs, cell);
      else if (legio_grid_margin (grid, cell) == 1)
        costs_at (&costs, cell)->pass_penalty = LEGIO_PENALTY_NEAR_EDGE;

  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    if (other != piece)
      mark_covered (&costs, other);
  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    if (other != piece && other->n_cells > 0)
      mark_surroundings (&costs, other);
  return costs.cells;
}

gboolean
legio_path_cell_crosses (const LegioPathCell *cell, int direction_in, int direction_out)
{
  const guint low = 1U << MIN (direction_in, direction_out);
  const guint high = 1U << MAX (direction_in, direction_out);
  const guint between = high - 2 * low;
  const guint directions = cell->unlike_exits;

  return (directions & (low | high)) == 0 && (directions & between) != 0 &&
         (directions & ~between) != 0;
}
