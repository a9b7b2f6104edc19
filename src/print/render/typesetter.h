/* SPDX-License-Identifier: MIT */

/* Text styles, and text shaped in them with Pango. A sheet repeats "20" and "shield" many times, so
 * the typesetter caches each shaped text. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

#include <pango/pangocairo.h>

/* Greys, from 0 for black. Nothing on a sheet needs colour. */
#define LEGIO_INK 0.0
#define LEGIO_INK_QUIET 0.27
#define LEGIO_INK_RULE 0.68
#define LEGIO_INK_SHADE 0.935
#define LEGIO_INK_PAPER 1.0

typedef enum {
  LEGIO_STYLE_TITLE,
  LEGIO_STYLE_LONG_TITLE,
  LEGIO_STYLE_SUBTITLE,
  LEGIO_STYLE_HEADING,
  LEGIO_STYLE_LARGE,
  LEGIO_STYLE_LARGE_STRONG,
  LEGIO_STYLE_BODY,
  LEGIO_STYLE_BODY_STRONG,
  LEGIO_STYLE_DENSE,
  LEGIO_STYLE_SMALL,
  LEGIO_STYLE_SMALL_STRONG,
  LEGIO_N_STYLES,
} LegioStyle;

typedef struct {
  PangoLayout *layout;
  double width; /* of its longest line */
  double height;
  double leading;  /* from line to line, whatever fonts a line falls back on */
  double baseline; /* from the top of a line */
  double ink;
} LegioText;

/* A context whose text has the same shape at every scale. */
PangoContext *legio_unhinted_context_new (void);

typedef struct LegioTypesetter LegioTypesetter;

LegioTypesetter *legio_typesetter_new (void);
void legio_typesetter_free (LegioTypesetter *setter);

/* Each result lasts as long as the typesetter. A NULL or empty text has no lines and no size. */

/* Breaks lines only at newlines. */
const LegioText *legio_text_shape (LegioTypesetter *setter, LegioStyle style, const char *text);

/* Wraps between words, and within any word that is itself too wide. */
const LegioText *legio_text_wrap (LegioTypesetter *setter, LegioStyle style, const char *text,
                                  double width);

/* Wraps in the same way, and ends in an ellipsis after `max_lines`. */
const LegioText *legio_text_ellipsize (LegioTypesetter *setter, LegioStyle style, const char *text,
                                       double width, guint max_lines);

/* The least width that breaks none of its words. */
double legio_text_least_width (LegioTypesetter *setter, LegioStyle style, const char *text);
