/* SPDX-License-Identifier: MIT */

/* From an entry to a row of the roster. The costs that it gives are audited, and never trusted. */

#pragma once

#include "files/import/entry.h"
#include "files/import/import-result.h"

/* Adds the row, or a fault that says why not. With `keep_unknown`, a code that the rules do not
 * know is only a warning. */
void legio_import_result_add_entry (LegioImportResult *result, const LegioEntry *entry,
                                    gboolean keep_unknown);

/* Warns if the entry's total is not that of the rows so far. */
void legio_import_result_audit_total (LegioImportResult *result, const LegioEntry *entry);
