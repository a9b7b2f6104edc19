/* SPDX-License-Identifier: MIT */

/* The result of an import, arranged for review: for each line, its words beside the row that they
 * made and the remark on them. A line with several rows or remarks has a reading for each. */

#pragma once

#include "files/import/import-result.h"

/* It borrows from the result. */
typedef struct {
  const LegioImportResult *result;
  guint line;
  guint first_word;
  guint n_words;
  const LegioRow *row;       /* may be NULL */
  const LegioRemark *remark; /* may be NULL */
  guint remark_index;
} LegioLineReading;

/* Returns LegioLineReading: those with faults first, and otherwise in the order of their lines. */
GArray *legio_line_readings_new (const LegioImportResult *result);
