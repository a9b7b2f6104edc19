/* SPDX-License-Identifier: MIT */

#include "core/battlefield/route-chart.h"

typedef struct {
  const LegioBattle *battle;
  const LegioGrid *grid;
  const LegioPiece *piece;
  LegioChartCell *cells;
} Chart;

static LegioChartCell *
chart_at (const Chart *chart, LegioCell cell)
{
  return &chart->cells[legio_grid_index (chart->grid, cell)];
}

static void
chart_edge_cell (const Chart *chart, LegioCell cell)
{
  LegioChartCell *here = chart_at (chart, cell);
  const LegioGrid *grid = chart->grid;

  here->anchored = TRUE;
  here->end_fault = LEGIO_FAULT_EDGE_END;
  here->behind = legio_grid_centre (grid, cell);
  here->behind.x += LEGIO_CELL_WIDTH * ((cell.column == grid->columns - 1) - (cell.column == 0));
  here->behind.y += LEGIO_CELL_WIDTH * ((cell.row == grid->rows - 1) - (cell.row == 0));
}

static void
chart_cover (const Chart *chart, const LegioPiece *other)
{
  for (guint i = 0; i < other->n_cells; i++)
    {
      LegioChartCell *here = chart_at (chart, other->cells[i]);

      if (!legio_terrain_kind_is_path (other->kind))
        here->blocked = TRUE;
      else if (other->kind->layout == chart->piece->kind->layout)
        here->like = TRUE;
      else
        {
          here->unlike = TRUE;
          for (guint j = MAX (i, 1) - 1; j <= i + 1 && j < other->n_cells; j++)
            {
              const int direction =
                  legio_grid_direction_towards (chart->grid, other->cells[i], other->cells[j]);

              if (direction >= 0)
                here->unlike_sides |= 1U << direction;
            }
        }
    }
}

/* Offers the cells round one of another piece's as places to end. */
static void
chart_anchor (const Chart *chart, const LegioPiece *other, LegioCell cell, LegioCell behind,
              int fault)
{
  for (int direction = 0; direction < legio_grid_n_directions (chart->grid); direction++)
    {
      const LegioCell next = legio_grid_neighbour (chart->grid, cell, direction);
      LegioChartCell *there;

      if (legio_grid_margin (chart->grid, next) <= 0)
        continue;

      there = chart_at (chart, next);
      if (!there->anchored || fault < there->end_fault)
        {
          there->anchored = TRUE;
          there->anchor = other;
          there->end_fault = fault;
          there->behind = legio_grid_centre (chart->grid, behind);
        }
    }
}

static void
chart_anchors (const Chart *chart, const LegioPiece *other)
{
  const gboolean path = legio_terrain_kind_is_path (other->kind);

  /* Nothing forks on a bridge, or just as it leaves the table. */
  for (guint i = 0; i < other->n_cells; i++)
    if (!path || (!chart_at (chart, other->cells[i])->unlike &&
                  legio_grid_margin (chart->grid, other->cells[i]) > 1))
      chart_anchor (chart, other, other->cells[i], other->cells[i],
                    path ? LEGIO_FAULT_JUNCTION : 0);

  for (int end = 0; path && end < 2; end++)
    if (!legio_battle_find_anchor (chart->battle, other, end).held)
      chart_anchor (chart, other, legio_piece_end (other, end, 0), legio_piece_end (other, end, 3),
                    LEGIO_MERIT_TAKING_UP);
}

static void
chart_tolls (const Chart *chart, const LegioPiece *other, int toll)
{
  for (guint i = 0; i < other->n_cells; i++)
    for (int direction = 0; direction < legio_grid_n_directions (chart->grid); direction++)
      {
        const LegioCell next = legio_grid_neighbour (chart->grid, other->cells[i], direction);

        if (legio_grid_contains (chart->grid, next) && !chart_at (chart, next)->unlike)
          chart_at (chart, next)->toll += toll;
      }
}

static void
chart_surroundings (const Chart *chart, const LegioPiece *other)
{
  const LegioTerrainKind *kind = chart->piece->kind;
  const gboolean anchor = g_ptr_array_find (kind->anchors, other->kind, NULL);

  if (anchor)
    chart_anchors (chart, other);

  if (other->kind->layout == kind->layout)
    chart_tolls (chart, other, LEGIO_FAULT_BESIDE_LIKE);
  else if (legio_terrain_kind_is_path (other->kind))
    chart_tolls (chart, other, LEGIO_FAULT_BESIDE_UNLIKE);
  else if (anchor && kind->layout == LEGIO_TERRAIN_ROAD)
    chart_tolls (chart, other, LEGIO_MERIT_PASSING_ANCHOR);
}

LegioChartCell *
legio_chart_new (const LegioBattle *battle, const LegioPiece *piece)
{
  const LegioGrid *grid = &battle->grid;
  const Chart chart = { battle, grid, piece, g_new0 (LegioChartCell, legio_grid_count (grid)) };

  for (LegioCell cell = { 0 }; cell.row < grid->rows; cell.row++)
    for (cell.column = 0; cell.column < grid->columns; cell.column++)
      if (legio_grid_margin (grid, cell) == 0)
        chart_edge_cell (&chart, cell);
      else if (legio_grid_margin (grid, cell) == 1)
        chart_at (&chart, cell)->toll = LEGIO_FAULT_NEAR_EDGE;

  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    if (other != piece)
      chart_cover (&chart, other);
  LEGIO_FOREACH (const LegioPiece, other, battle->pieces)
    if (other != piece && other->n_cells > 0)
      chart_surroundings (&chart, other);
  return chart.cells;
}

gboolean
legio_chart_crosses (const LegioChartCell *cell, int direction_in, int direction_out)
{
  const guint low = 1U << MIN (direction_in, direction_out);
  const guint high = 1U << MAX (direction_in, direction_out);
  const guint between = high - 2 * low;
  const guint directions = cell->unlike_sides;

  return (directions & (low | high)) == 0 && (directions & between) != 0 &&
         (directions & ~between) != 0;
}
