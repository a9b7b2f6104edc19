/* SPDX-License-Identifier: MIT */

/* A page's display list: a GArray of LegioMark, each a line of text, a fill, hit boxes or a
 * drawing. Layout only adds and moves marks. legio_marks_draw() alone paints, for screen and paper
 * alike. */

#pragma once

#include "print/render/typesetter.h"
#include "print/sheet/sheet.h"

#define LEGIO_HAIRLINE 0.35

/* Horizontal alignment, as the share of a line's width that lies left of its position. */
#define LEGIO_ALIGN_LEFT 0.0
#define LEGIO_ALIGN_CENTRE 0.5
#define LEGIO_ALIGN_RIGHT 1.0

typedef struct {
  double x;
  double y;
  double width;
  double height;
} LegioRect;

typedef enum {
  LEGIO_MARK_LINE, /* of text */
  LEGIO_MARK_FILL,
  LEGIO_MARK_BOXES,
  LEGIO_MARK_DRAWING,
} LegioMarkKind;

typedef struct {
  LegioMarkKind kind;
  LegioRect rect;
  double ink;
  union {
    struct {
      PangoLayoutLine *line;
      double baseline;
    };
    guint n_boxes;
    const LegioDrawing *drawing;
  };
} LegioMark;

GArray *legio_marks_new (void);

/* Puts `align` of each line's width before `x`. Returns the text's height. */
double legio_marks_add_text (GArray *marks, const LegioText *text, double x, double y,
                             double align);
void legio_marks_add_fill (GArray *marks, LegioRect rect, double ink);
void legio_marks_add_drawing (GArray *marks, LegioRect rect, const LegioDrawing *drawing);

/* One unit's boxes, each `size` wide. They wrap at the width of `room`. Returns their bounds. */
LegioRect legio_marks_add_boxes (GArray *marks, const LegioHitBoxes *boxes, double size,
                                 LegioRect room);

/* How wide they are on one line. */
double legio_boxes_width (const LegioHitBoxes *boxes, double size);

/* Copies `more`, moved by `x` and `y`. */
void legio_marks_add_all (GArray *marks, const GArray *more, double x, double y);

void legio_marks_draw (const GArray *marks, cairo_t *cr);
