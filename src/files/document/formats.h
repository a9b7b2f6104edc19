/* SPDX-License-Identifier: MIT */

/* The one table of formats, by extension, and the way in and out of all of them. */

#pragma once

#include "core/base/progress.h"
#include "files/document/roster-document.h"
#include "print/render/paper.h"

typedef struct {
  LegioCatalog *catalog;
  const char *encoding; /* of a text format; NULL means UTF-8 */
  GPtrArray *warnings;  /* from legio_errors_new(); may be NULL */
} LegioReadOptions;

/* Only formats that hold a sheet heed these. */
typedef struct {
  const LegioLayout *layout; /* NULL for the usual one */
  LegioPaper paper;
} LegioWriteOptions;

typedef struct {
  const char *extension; /* without its dot */
  const char *name;      /* marked with N_() */

  /* NULL if the format cannot be read. `name` is what messages call the file. */
  LegioRoster *(*read) (GBytes *bytes, const char *name, const LegioReadOptions *options,
                        GError **error);

  /* At most one of these is set. `write_sheet` gives GBytes, one for each file. */
  GBytes *(*write) (const LegioDocument *document, GError **error);
  GPtrArray *(*write_sheet) (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                             GError **error);

  /* Whether `write` can take this content. NULL means rosters only. */
  gboolean (*takes) (const LegioDocument *document);

  gboolean picture; /* it has a file for each page */
} LegioFormat;

/* The whole table, in the order in which to offer it. */
const LegioFormat *legio_formats_get (guint *n_formats);

/* Both ignore letter case, and return NULL for an extension that is not known. */
const LegioFormat *legio_format_find (const char *extension);
const LegioFormat *legio_format_for_path (const char *path);

gboolean legio_format_can_write (const LegioFormat *format, const LegioDocument *document);

const LegioLayout *legio_format_usual_layout (const LegioFormat *format,
                                              const LegioDocument *document);

/* That of the path's extension, but Legio's own XML opens under any name. */
const LegioFormat *legio_format_to_read (const char *path, GBytes *bytes);

/* Reads a roster in that format. */
LegioRoster *legio_roster_load (const char *path, const LegioReadOptions *options, GError **error);

/* Likewise, but an XML file may hold any kind of content. */
LegioDocument *legio_document_load (const char *path, const LegioReadOptions *options,
                                    GError **error);

/* Returns GBytes: one for each page of a picture, and otherwise just one. `options` may be NULL. */
GPtrArray *legio_document_export (const LegioDocument *document, const LegioFormat *format,
                                  const LegioWriteOptions *options, GError **error);

/* Where an export's files go: the path itself, or NAME-1.png, NAME-2.png and so on. */
GStrv legio_export_paths (const char *path, guint n_files);

/* Writes each file whole or not at all, and stops at the first that fails. */
gboolean legio_export_write (const GPtrArray *files, GStrv paths, GError **error);

/* All of the above, in the format of the path's extension. Returns the paths written. */
GStrv legio_document_save (const LegioDocument *document, const char *path,
                           const LegioWriteOptions *options, GError **error);

/* Likewise, but a name that is not another format's gets Legio's own. */
gboolean legio_document_save_as_named (const LegioDocument *document, const char *path,
                                       GError **error);
