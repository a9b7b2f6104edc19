/* SPDX-License-Identifier: MIT */

/* Where a table's columns go. A table with too many for its galley is set as several grids, one
 * under another, and each of them repeats the first column. */

#pragma once

#include "print/render/galley.h"

/* How large a table is set. */
typedef struct {
  LegioStyle text;
  LegioStyle strong;
  double padding; /* above and below a row's text */
  double gap;     /* between columns; half of it lies outside the first and the last */
} LegioTableLook;

#define LEGIO_BOX_SIDE 7.5
#define LEGIO_BOX_NUMBER_GAP 2.5
#define LEGIO_BOX_UNIT_GAP 6.0

typedef struct {
  guint index; /* among the table's columns */
  LegioColumnKind kind;
  double x;
  double width;

  double fraction; /* of amounts: the widest part from a decimal mark on */
  double number;   /* of boxes: the widest number of a unit */
  double slot;     /* of boxes: the widest unit, number and all */

  /*< private >*/
  double least;
  double natural;
} LegioGridColumn;

/* Returns the grids, each a GArray of LegioGridColumn. */
GPtrArray *legio_table_plan_grids (const LegioGalley *galley, const LegioSheetTable *table,
                                   const LegioTableLook *look);

/* How wide an amount is from its decimal mark on. */
double legio_amount_fraction (LegioTypesetter *setter, LegioStyle style, const char *amount);

const LegioText *legio_unit_number_set (LegioTypesetter *setter, LegioStyle style, guint number);
