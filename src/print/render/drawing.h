/* SPDX-License-Identifier: MIT */

/* Paints a sheet's drawing, whether it has a function of its own or is a diagram. */

#pragma once

#include "print/sheet/sheet.h"

#include <cairo.h>

/* Fills `width` by `height` from the origin. It leaves out any backdrop. */
void legio_drawing_paint (const LegioDrawing *drawing, cairo_t *cr, double width, double height);
