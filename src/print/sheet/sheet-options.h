/* SPDX-License-Identifier: MIT */

/* What a printout goes by, besides its document, its layout and its paper. */

#pragma once

#include "core/battlefield/table-size.h"

/* In millimetres. */
#define LEGIO_USUAL_BASE 60
#define LEGIO_NARROWEST_BASE 20
#define LEGIO_WIDEST_BASE 180

/* All zero is the usual printout. */
typedef struct {
  LegioTableSize table; /* its `cell` measures distances if it is `gridless` */
  double base;          /* the width of a label, in millimetres; 0 for the usual */
  gboolean for_screen;  /* it will be a web page, which is played from */

  /* A scenario's, which the reference gives in place of the rule set's; 0 where it has none. */
  guint break_point;
  guint turn_limit;
} LegioSheetOptions;

/* In millimetres, and never 0. */
double legio_sheet_options_get_base (const LegioSheetOptions *options);

/* Takes a width such as "40mm", "4cm" or "1.5in". A bare number is millimetres. */
gboolean legio_sheet_options_parse_base (LegioSheetOptions *options, const char *text);

/* Takes the length of a cell on a table with no grid, such as "7.5cm" or "3in". A bare number is
 * inches. */
gboolean legio_sheet_options_parse_cell (LegioSheetOptions *options, const char *text);
