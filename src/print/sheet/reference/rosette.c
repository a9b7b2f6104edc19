/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/rosette.h"

#include <math.h>

#define BOARD_SIDE 5
#define MIDDLE_CELL 12
#define SECTOR_STEPS 36

/* Degrees run clockwise from up the page. */
static LegioSpot
towards (LegioSpot from, double degrees, double distance)
{
  return (LegioSpot){ from.x + distance * sin (degrees * G_PI / 180),
                      from.y - distance * cos (degrees * G_PI / 180) };
}

static void
add_unit (const LegioRosette *rosette, double degrees, double radius)
{
  const LegioSpot corners[] = {
    towards (rosette->centre, degrees, radius),
    towards (rosette->centre, degrees + 135, radius),
    towards (rosette->centre, degrees + 180, radius / 3),
    towards (rosette->centre, degrees - 135, radius),
  };

  legio_diagram_add_shape (rosette->diagram, corners, G_N_ELEMENTS (corners), 0);
}

/* Adds a cell of the board, turned so that east is up, and returns its centre. */
static LegioSpot
add_cell (const LegioRosette *rosette, const LegioBoard *board, int cell, double pitch, double grey)
{
  const gboolean hex = legio_board_is_hex (board);
  const int n_corners = hex ? 6 : 4;
  const double east = (board->cells[cell].x - board->cells[MIDDLE_CELL].x) / 2.0;
  const double south =
      (board->cells[cell].y - board->cells[MIDDLE_CELL].y) / (hex ? 2 * sqrt (3) : 2);
  const LegioSpot centre = { rosette->centre.x + south * pitch, rosette->centre.y - east * pitch };
  LegioSpot corners[6];

  for (int i = 0; i < n_corners; i++)
    corners[i] = towards (centre, (i + 0.5) * 360 / n_corners, pitch / 2 / cos (G_PI / n_corners));
  legio_diagram_add_shape (rosette->diagram, corners, n_corners, grey);
  return centre;
}

void
legio_rosette_add_facing (const LegioRosette *rosette, LegioGridShape shape, int facing)
{
  static const double greys[] = { [LEGIO_APPROACH_FRONT] = LEGIO_GREY_NONE,
                                  [LEGIO_APPROACH_LEFT] = LEGIO_GREY_LIGHT,
                                  [LEGIO_APPROACH_RIGHT] = LEGIO_GREY_LIGHT,
                                  [LEGIO_APPROACH_REAR] = LEGIO_GREY_DARK };
  const double pitch = rosette->size / 3;
  LegioBoard board;

  legio_board_init (&board, &(LegioGrid){ shape, BOARD_SIDE, BOARD_SIDE });
  for (int direction = 0; direction < board.n_facings; direction++)
    {
      const int cell = legio_board_neighbour (&board, MIDDLE_CELL, direction);
      const LegioApproach approach = legio_board_approach (&board, MIDDLE_CELL, facing, cell);
      const LegioSpot centre = add_cell (rosette, &board, cell, pitch, greys[approach]);

      if (approach == LEGIO_APPROACH_FRONT)
        legio_diagram_add_label (rosette->diagram,
                                 legio_points_local (legio_board_step_length (&board, direction)),
                                 centre, rosette->size);
    }
  add_unit (rosette, facing * 360.0 / board.n_facings, pitch * 0.4);
  legio_board_clear (&board);
}

void
legio_rosette_add_arc (const LegioRosette *rosette, LegioGridShape shape, LegioPoints left,
                       LegioPoints right)
{
  const double pitch = rosette->size / BOARD_SIDE;
  LegioBoard board;

  legio_board_init (&board, &(LegioGrid){ shape, BOARD_SIDE, BOARD_SIDE });
  for (int cell = 0; cell < board.n_cells; cell++)
    {
      const LegioPoints bearing = legio_board_bearing (&board, MIDDLE_CELL, 0, cell) * LEGIO_POINT;
      const gboolean within = bearing >= -left * LEGIO_DEGREE && bearing <= right * LEGIO_DEGREE;

      if (cell != MIDDLE_CELL &&
          (shape == LEGIO_GRID_SQUARE ||
           legio_board_distance (&board, MIDDLE_CELL, cell) <= 2 * LEGIO_POINT))
        add_cell (rosette, &board, cell, pitch, within ? LEGIO_GREY_DARK : LEGIO_GREY_NONE);
    }
  add_unit (rosette, 0, pitch * 0.45);
  legio_board_clear (&board);
}

static void
add_sector (const LegioRosette *rosette, double from, double to, double grey)
{
  LegioSpot corners[SECTOR_STEPS + 2];

  for (int i = 0; i <= SECTOR_STEPS; i++)
    corners[i] =
        towards (rosette->centre, from + (to - from) * i / SECTOR_STEPS, rosette->size / 2);
  corners[SECTOR_STEPS + 1] = rosette->centre;
  legio_diagram_add_shape (rosette->diagram, corners, SECTOR_STEPS + (to - from < 360 ? 2 : 1),
                           grey);
}

void
legio_rosette_add_open_facing (const LegioRosette *rosette)
{
  add_sector (rosette, -180, 180, LEGIO_GREY_LIGHT);
  add_sector (rosette, -45, 45, LEGIO_GREY_NONE);
  add_sector (rosette, 135, 225, LEGIO_GREY_DARK);
  add_unit (rosette, 0, rosette->size / 7);
}

void
legio_rosette_add_open_arc (const LegioRosette *rosette, LegioPoints left, LegioPoints right)
{
  add_sector (rosette, -180, 180, LEGIO_GREY_NONE);
  add_sector (rosette, (double) -left / LEGIO_POINT, (double) right / LEGIO_POINT, LEGIO_GREY_DARK);
  add_unit (rosette, 0, rosette->size / 7);
}
