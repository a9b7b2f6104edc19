/* SPDX-License-Identifier: MIT */

/* Works out the widths and positions of a table's columns. A table that is too wide for its galley
 * is split into panels, one under another, each of which repeats the first column. */

#pragma once

#include "print/render/galley.h"

/* A table's text styles and spacing. */
typedef struct {
  LegioStyle text;
  LegioStyle strong;
  double padding; /* above and below a row's text */
  double gap;     /* between columns; half of it lies outside the first and the last */
} LegioTableMetrics;

#define LEGIO_BOX_SIZE 7.5
#define LEGIO_BOX_NUMBER_GAP 2.5
#define LEGIO_BOX_UNIT_GAP 6.0

typedef struct {
  guint index; /* among the table's columns */
  LegioColumnKind kind;
  double x;
  double width;

  double fraction; /* of amounts: the widest part after a whole number */
  double number;   /* of boxes: the widest number of a unit */
  double slot;     /* of boxes: the widest unit, number and all */

  /*< private >*/
  double least;   /* its minimum width */
  double natural; /* its width with nothing wrapped */
} LegioColumnLayout;

/* Returns the panels, each a GArray of LegioColumnLayout. */
GPtrArray *legio_lay_out_columns (const LegioGalley *galley, const LegioSheetTable *table,
                                  const LegioTableMetrics *metrics);

/* How wide an amount is after its whole number: its decimals, its unit and any mark. */
double legio_amount_fraction (LegioTypesetter *setter, LegioStyle style, const char *amount);

/* A unit's number, as text. */
const LegioText *legio_unit_number_shape (LegioTypesetter *setter, LegioStyle style, guint number);
