/* SPDX-License-Identifier: MIT */

/* Saves and exports documents, in any of the formats. */

#pragma once

#include "files/document/formats.h"

/* These apply only to formats with a `write_sheet`. */
typedef struct {
  const LegioLayout *layout; /* NULL for the usual one */
  LegioPaper paper;
  LegioSheetOptions sheet;
} LegioWriteOptions;

/* The sheet to write in a format that has a `write_sheet`. `options` may be NULL. */
LegioSheet *legio_document_make_sheet (const LegioDocument *document, const LegioFormat *format,
                                       const LegioWriteOptions *options, GError **error);

/* Returns GBytes: one for each page of a picture, and otherwise just one. `options` may be NULL. */
GPtrArray *legio_document_export (const LegioDocument *document, const LegioFormat *format,
                                  const LegioWriteOptions *options, GError **error);

/* Where an export's files go: the path itself, or NAME-1.png, NAME-2.png and so on. */
GStrv legio_export_paths (const char *path, guint n_files);

/* In the rest, `warnings`, which may be NULL, gains a GError for whatever else the player must be
 * told. */

/* Writes what legio_document_export() gave, to legio_export_paths(). It writes nothing if any of
 * those may not be replaced, and otherwise each file whole or not at all, stopping at the first
 * that fails. Then it removes stale pages. */
gboolean legio_export_write (const GPtrArray *files, const LegioDocumentKind *kind,
                             const LegioFormat *format, const char *path, GPtrArray *warnings,
                             GError **error);

/* Exports and writes the document, in the format of the path's extension. Returns the paths
 * written. */
GStrv legio_document_save (const LegioDocument *document, const char *path,
                           const LegioWriteOptions *options, GPtrArray *warnings, GError **error);

/* Like legio_document_save(), but writes Legio's XML if the extension is not a known one. */
gboolean legio_document_save_as_named (const LegioDocument *document, const char *path,
                                       const LegioWriteOptions *options, GPtrArray *warnings,
                                       GError **error);
