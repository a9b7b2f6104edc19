/* SPDX-License-Identifier: MIT */

/* A list in any kind of text: typed, copied from a web page or a spreadsheet, or exported by Legio.
 */

#pragma once

#include "files/import/import-result.h"
#include "files/import/read-options.h"

/* `text` is UTF-8. `is_table` says that it came from a CSV or TSV file. Cancelling `progress`,
 * which may be NULL, ends the reading with a fault. */
LegioImportResult *legio_import_text (const char *text, gboolean is_table, LegioCatalog *catalog,
                                      const LegioProgress *progress);
