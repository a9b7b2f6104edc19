/* SPDX-License-Identifier: MIT */

/* Draws a game's map with a selection's markings, and plays new orders back. */

#pragma once

#include "app/game/selection.h"
#include "app/widgets/zooming-map.h"
#include "print/render/map/brush.h"

#define LEGIO_TYPE_BOARD_CANVAS (legio_board_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LegioBoardCanvas, legio_board_canvas, LEGIO, BOARD_CANVAS, LegioZoomingMap)

/* Call it once, before the canvas is shown. */
void legio_board_canvas_set_selection (LegioBoardCanvas *self, LegioSelection *selection);

/* The cell at a point of the widget. Off the table it is LEGIO_NO_CELL, or else the `nearest`. */
int legio_board_canvas_find_cell (LegioBoardCanvas *self, double x, double y, gboolean nearest);
graphene_point_t legio_board_canvas_locate (LegioBoardCanvas *self, int cell);

/* Pans as little as brings the cell into view. */
void legio_board_canvas_reveal (LegioBoardCanvas *self, int cell);

/* Ends what is being played back, and returns how many seconds of it were left. */
double legio_board_canvas_skip (LegioBoardCanvas *self);
