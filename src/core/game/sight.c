/* SPDX-License-Identifier: MIT */

#include "core/game/sight.h"

/* All in the whole-number coordinates of LegioBoardCell. */
typedef struct {
  const LegioPosition *position;
  const LegioBoardCell *start;
  int across;
  int down;
  gboolean overhead;
  int vacated; /* a cell that counts as empty */
} Line;

/* The cross product, which is in proportion to the cell's distance to one side of the line. */
static int
offset_of (const Line *line, int cell)
{
  const LegioBoardCell *centre = &line->position->setup->board.cells[cell];

  return line->across * (centre->y - line->start->y) - line->down * (centre->x - line->start->x);
}

/* The dot product, which is in proportion to the cell's distance along the line. A hex's unit
 * across is √3 times its unit down. */
static int
progress_of (const Line *line, int cell)
{
  const LegioBoard *board = &line->position->setup->board;
  const LegioBoardCell *centre = &board->cells[cell];

  return (legio_board_is_hex (board) ? 3 : 1) * line->across * (centre->x - line->start->x) +
         line->down * (centre->y - line->start->y);
}

/* The offset at which the line just touches a cell. A square's corners are at (±1, ±1) from its
 * centre, and a hex has two more at (0, ±2). */
static int
touching_offset (const Line *line)
{
  const int slanting = ABS (line->across) + ABS (line->down);

  return legio_board_is_hex (&line->position->setup->board) ? MAX (slanting, 2 * ABS (line->across))
                                                            : slanting;
}

static gboolean
obstructs (const Line *line, int cell)
{
  const LegioSurface *surface = legio_setup_surface_at (line->position->setup, cell);

  return surface->blocks_sight ||
         (!line->overhead && (surface->height > 0 ||
                              (cell != line->vacated &&
                               legio_position_body_at (line->position, cell) != LEGIO_NO_BODY)));
}

/* Whether the line runs along a side of the cell, and the cell beyond that side obstructs. */
static gboolean
obstructs_opposite (const Line *line, int cell)
{
  const LegioBoard *board = &line->position->setup->board;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int other = legio_board_neighbour (board, cell, direction);

      if (other != LEGIO_NO_CELL && !legio_board_is_diagonal (board, direction) &&
          offset_of (line, other) == -offset_of (line, cell) &&
          progress_of (line, other) == progress_of (line, cell))
        return obstructs (line, other);
    }
  return FALSE;
}

gboolean
legio_position_would_have_sight (const LegioPosition *position, int vacated, int from, int to)
{
  const LegioBoard *board = &position->setup->board;
  const int columns = board->grid.columns;
  const Line line = { position,
                      &board->cells[from],
                      board->cells[to].x - board->cells[from].x,
                      board->cells[to].y - board->cells[from].y,
                      legio_position_either_on_hill (position, from, to),
                      vacated };
  const int touching = touching_offset (&line);
  const int length = progress_of (&line, to);

  /* Hexes of the rows in between may lie a column beyond both ends. */
  const int west = MAX (MIN (from % columns, to % columns) - 1, 0);
  const int east = MIN (MAX (from % columns, to % columns) + 1, columns - 1);

  for (int row = MIN (from, to) / columns * columns; row <= MAX (from, to); row += columns)
    for (int cell = row + west, offset = offset_of (&line, cell); cell <= row + east;
         cell++, offset -= 2 * line.down)
      if (ABS (offset) <= touching && obstructs (&line, cell) && progress_of (&line, cell) > 0 &&
          progress_of (&line, cell) < length &&
          (ABS (offset) < touching || obstructs_opposite (&line, cell)))
        return FALSE;
  return TRUE;
}

gboolean
legio_position_has_sight (const LegioPosition *position, int from, int to)
{
  return legio_position_would_have_sight (position, LEGIO_NO_CELL, from, to);
}
