/* SPDX-License-Identifier: MIT */

/* An extract: the text of a file, or of one sheet of a workbook, in the form that the text reader
 * takes. Every format that holds a list as people write one is turned into extracts, so that the
 * player can see and mend the text whatever it came from. */

#pragma once

#include "files/import/import-result.h"
#include "files/import/read-options.h"

/* Starts a line that its spreadsheet or page does not show. */
#define LEGIO_HIDDEN_MARK "[hidden] "

typedef struct {
  char *sheet; /* its name; NULL unless it is from a workbook */
  char *text;
  gboolean is_table;
  gboolean hidden;     /* the workbook does not show this sheet */
  GPtrArray *warnings; /* of strings, about the whole of it */
} LegioExtract;

/* Returns at least one LegioExtract, or fails. `name` is what messages call the file. */
typedef GPtrArray *(*LegioExtractFunc) (GBytes *bytes, const char *name,
                                        const LegioReadOptions *options, GError **error);

GPtrArray *legio_extracts_new (void);

/* Takes `text`. */
LegioExtract *legio_extracts_add (GPtrArray *extracts, char *text, gboolean is_table);

/* The LegioExtractFunc of plain text, and that of CSV and TSV. */
GPtrArray *legio_extract_text (GBytes *bytes, const char *name, const LegioReadOptions *options,
                               GError **error);
GPtrArray *legio_extract_table (GBytes *bytes, const char *name, const LegioReadOptions *options,
                                GError **error);

/* As legio_import_text(), but a unit on a hidden line is a fault, as is one whose count has become
 * a date or an error value. */
LegioImportResult *legio_extract_import (const LegioExtract *extract, LegioCatalog *catalog,
                                         const LegioProgress *progress);

/* Returns the sheet that `options` names, or else the only visible one that holds units, which
 * gains a warning for each that is left out. Where that is in doubt, it fails and names them. */
LegioExtract *legio_extracts_choose (GPtrArray *extracts, const char *name,
                                     const LegioReadOptions *options, GError **error);
