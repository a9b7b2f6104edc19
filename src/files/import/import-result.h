/* SPDX-License-Identifier: MIT */

/* The result of importing a list that a person or another program wrote: the rows that could be
 * read, and a remark on every line that could not be, or that is doubtful. */

#pragma once

#include "core/army/roster.h"

typedef struct {
  guint line;
  gboolean fault; /* the line may be a unit and is not in the roster; otherwise only a warning */
  char *message;
} LegioRemark;

typedef struct {
  LegioRoster *roster;
  GPtrArray *remarks; /* of LegioRemark, in the order of their lines */
  guint n_faults;
  gboolean stopped; /* by too many faults or rows, which its last fault says */
} LegioImportResult;

/* Takes `roster`. */
LegioImportResult *legio_import_result_new (LegioRoster *roster);
void legio_import_result_free (LegioImportResult *result);

void legio_import_result_warn (LegioImportResult *result, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void legio_import_result_fail (LegioImportResult *result, guint line, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Appends a row, or fails at `line` and returns NULL if the roster has all that it can hold. */
LegioRow *legio_import_result_add_row (LegioImportResult *result, const LegioUnit *unit,
                                       guint line);

/* Warns that `text` is not a valid limit or tolerance, and that `kept` is used. */
void legio_import_result_refuse_budget (LegioImportResult *result, guint line, const char *text,
                                        LegioPoints kept);

/* Returns the roster, or fails if there is any fault. The error is the last fault, and `warnings`,
 * which may be NULL, gains a GError for every other remark. `name` is what they call the file. */
LegioRoster *legio_import_result_finish (const LegioImportResult *result, const char *name,
                                         GPtrArray *warnings, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioImportResult, legio_import_result_free)
