/* SPDX-License-Identifier: MIT */

/* A small picture that is only data, shaded shapes and words, so that a sheet can make one without
 * cairo. Lengths are in points, from its top left corner. */

#pragma once

#include "print/sheet/sheet.h"

/* From one line of its words to the next. */
#define LEGIO_DIAGRAM_LEADING 8.5

typedef struct {
  double x;
  double y;
} LegioSpot;

typedef struct {
  GArray *corners; /* of LegioSpot */
  double grey;     /* from 0 for black to 1 for white */
} LegioDiagramShape;

typedef struct {
  char *text;
  LegioSpot at; /* the middle of its first line */
  double width; /* at which it wraps */
} LegioDiagramLabel;

typedef struct LegioDiagram {
  GPtrArray *shapes; /* of LegioDiagramShape, the lowest first */
  GPtrArray *labels; /* of LegioDiagramLabel, which lie over them all */
} LegioDiagram;

/* Adds an empty diagram as the sheet's next block. It belongs to the sheet. */
LegioDiagram *legio_sheet_add_diagram (LegioSheet *sheet, double width, double height,
                                       const char *description);

void legio_diagram_add_shape (LegioDiagram *diagram, const LegioSpot *corners, guint n_corners,
                              double grey);
void legio_diagram_add_label (LegioDiagram *diagram, const char *text, LegioSpot at, double width);
