/* SPDX-License-Identifier: MIT */

/* What the reader of any format is given besides the file. */

#pragma once

#include "core/base/progress.h"
#include "files/catalog/catalog.h"

typedef struct {
  LegioCatalog *catalog;
  const char *encoding;    /* of a text format; NULL means UTF-8 */
  GPtrArray *warnings;     /* gains a GError for each; may be NULL */
  const char *sheet;       /* of a workbook; NULL means the one that holds units */
  LegioProgress *progress; /* interrupts the reading when it is cancelled; may be NULL */
} LegioReadOptions;
