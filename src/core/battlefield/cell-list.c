/* SPDX-License-Identifier: MIT */

#include "core/battlefield/cell-list.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

GArray *
legio_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LegioCell));
}

void
legio_cells_add_rectangle (GArray *cells, LegioCell corner, LegioCell opposite)
{
  for (int row = MIN (corner.row, opposite.row); row <= MAX (corner.row, opposite.row); row++)
    for (int column = MIN (corner.column, opposite.column);
         column <= MAX (corner.column, opposite.column); column++)
      g_array_append_vals (cells, &(LegioCell){ column, row }, 1);
}

/* Of the neighbours that are nearer to `to`, the one that strays least from the line. */
static LegioCell
step_along (const LegioGrid *grid, LegioCell cell, LegioCell from, LegioCell to)
{
  const LegioFixedVector start = legio_grid_centre (grid, from);
  const LegioFixedVector end = legio_grid_centre (grid, to);
  const gint64 left = legio_distance_squared (legio_grid_centre (grid, cell), end);
  gint64 least = G_MAXINT64;
  LegioCell best = to;

  for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
    {
      const LegioCell next = legio_grid_neighbour (grid, cell, direction);
      const LegioFixedVector at = legio_grid_centre (grid, next);
      const gint64 stray = (gint64) (at.x - start.x) * (end.y - start.y) -
                           (gint64) (at.y - start.y) * (end.x - start.x);

      if (legio_grid_contains (grid, next) && legio_distance_squared (at, end) < left &&
          ABS (stray) < least)
        {
          least = ABS (stray);
          best = next;
        }
    }
  return best;
}

void
legio_cells_add_line (GArray *cells, const LegioGrid *grid, LegioCell to)
{
  const LegioCell from = cells->len > 0 ? g_array_index (cells, LegioCell, cells->len - 1) : to;

  if (cells->len == 0)
    g_array_append_val (cells, to);
  for (LegioCell cell = from; !legio_cell_equal (cell, to);)
    {
      cell = step_along (grid, cell, from, to);
      g_array_append_val (cells, cell);
    }
}

gboolean
legio_cells_check (const GArray *cells, const LegioGrid *grid, GError **error)
{
  for (guint i = 0; i < cells->len; i++)
    if (!legio_grid_contains (grid, g_array_index (cells, LegioCell, i)))
      {
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                     _ ("That is off the table, whose cells run from A1 to %s."),
                     legio_cell_name (legio_grid_cell (grid, legio_grid_count (grid) - 1)));
        return FALSE;
      }
  return TRUE;
}

static gboolean
parse_block (const char *word, const LegioGrid *grid, GArray *cells)
{
  g_auto (GStrv) names = g_strsplit (word, ":", 2);
  LegioCell corner;
  LegioCell opposite;

  if (!legio_grid_parse_cell (grid, names[0], &corner) ||
      !legio_grid_parse_cell (grid, names[1] != NULL ? names[1] : names[0], &opposite))
    return FALSE;
  legio_cells_add_rectangle (cells, corner, opposite);
  return TRUE;
}

GArray *
legio_cells_parse (const char *text, const LegioGrid *grid, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,;\t\n", -1);
  g_autoptr (GArray) cells = legio_cells_new ();
  char **word = words;

  while (*word != NULL && (**word == '\0' || parse_block (*word, grid, cells)))
    word++;
  if (*word == NULL && cells->len > 0)
    return g_steal_pointer (&cells);

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("“%s” names no cell of this table. Give cells from A1 to %s, or a rectangle such "
                  "as A1:C3."),
               *word != NULL ? *word : text,
               legio_cell_name (legio_grid_cell (grid, legio_grid_count (grid) - 1)));
  return NULL;
}

/* Deepens the block that ends just above the run and is as wide, or else starts another. */
static void
add_run (GArray *blocks, LegioCellBlock run)
{
  for (guint i = 0; i < blocks->len; i++)
    {
      LegioCellBlock *block = &g_array_index (blocks, LegioCellBlock, i);

      if (block->corner.column == run.corner.column &&
          block->opposite.column == run.opposite.column &&
          block->opposite.row + 1 == run.corner.row)
        {
          block->opposite.row++;
          return;
        }
    }
  g_array_append_val (blocks, run);
}

GArray *
legio_cells_list_blocks (const GArray *cells)
{
  GArray *blocks = g_array_new (FALSE, FALSE, sizeof (LegioCellBlock));

  for (guint i = 0; i < cells->len;)
    {
      const LegioCell first = g_array_index (cells, LegioCell, i);
      LegioCellBlock run = { first, first };

      while (++i < cells->len &&
             legio_cell_equal (g_array_index (cells, LegioCell, i),
                               (LegioCell){ run.opposite.column + 1, first.row }))
        run.opposite.column++;
      add_run (blocks, run);
    }
  return blocks;
}

char *
legio_cells_describe (const GArray *cells)
{
  g_autoptr (GArray) blocks = legio_cells_list_blocks (cells);
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < blocks->len; i++)
    {
      const LegioCellBlock *block = &g_array_index (blocks, LegioCellBlock, i);

      legio_text_add (text, ", ", "%s", legio_cell_name (block->corner));
      if (!legio_cell_equal (block->corner, block->opposite))
        g_string_append_printf (text, ":%s", legio_cell_name (block->opposite));
    }
  return g_string_free (text, FALSE);
}
