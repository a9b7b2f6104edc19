/* SPDX-License-Identifier: MIT */

/* Tables with a row to a line: CSV, TSV, a copy from a spreadsheet or a web page, or Markdown's. */

#pragma once

#include "files/import/entry.h"

/* Returns NULL if the text is no such table. One with no headings counts only if it has tabs, or
 * `expected` is set. */
GPtrArray *legio_entries_from_delimited (const char *text, gboolean expected,
                                         const LegioRules *rules);
