/* SPDX-License-Identifier: MIT */

/* The drawing context and primitives that the map's painters share. */

#pragma once

#include "print/render/map/geometry.h"

#include <cairo.h>

/* `rand` scatters trees and stones. Its seed is fixed, so a map always looks the same. */
typedef struct {
  cairo_t *cr;
  const LegioGrid *grid;
  GRand *rand;
} LegioBrush;

/* `rgb` is as in 0xRRGGBB. */
void legio_brush_colour (const LegioBrush *brush, guint32 rgb, double alpha);

/* Each uses up the current path. */
void legio_brush_fill (const LegioBrush *brush, guint32 rgb, double alpha);
void legio_brush_stroke (const LegioBrush *brush, guint32 rgb, double alpha, double width);
void legio_brush_fill_and_edge (const LegioBrush *brush, guint32 fill, guint32 edge, double width);

/* Each adds to the current path. */
void legio_brush_circle (const LegioBrush *brush, LegioVector centre, double radius);
void legio_brush_line (const LegioBrush *brush, LegioVector from, double dx, double dy);
void legio_brush_cell (const LegioBrush *brush, LegioCell cell);
void legio_brush_outer_edges (const LegioBrush *brush, const GArray *cells);

/* Centred on the point. */
void legio_brush_text (const LegioBrush *brush, LegioVector centre, double size, gboolean bold,
                       const char *text);

/* The same, with narrower letters if it would be wider than `room`. */
void legio_brush_text_within (const LegioBrush *brush, LegioVector centre, double size, double room,
                              const char *text);

double legio_brush_random (const LegioBrush *brush, double low, double high);

/* The `index` of `count` points that are spread evenly, but not too evenly, within `radius` of a
 * cell's centre. */
LegioVector legio_brush_scatter (const LegioBrush *brush, LegioCell cell, guint index, guint count,
                                 double radius);
