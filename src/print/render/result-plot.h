/* SPDX-License-Identifier: MIT */

/* Draws one line of a playtest's chart, for screen and paper alike. Lines of one width stack into a
 * chart. Shape says all that colour does. */

#pragma once

#include "core/playtest/playtest-tables.h"
#include "print/sheet/sheet.h"

#include <cairo.h>

/* Over whatever is there, which is dark if `on_dark`. Its marks are sized by `height`. */
void legio_plot_draw (const LegioPlot *plot, cairo_t *cr, double width, double height,
                      gboolean on_dark);

/* For a table's cell. */
LegioDrawing legio_plot_drawing_new (const LegioPlot *plot);
