/* SPDX-License-Identifier: MIT */

/* The table of file formats, by extension, with the functions that read and write each. To add an
 * export, write its function in files/export and give it a line in formats.c. */

#pragma once

#include "core/base/progress.h"
#include "files/document/roster-document.h"
#include "files/import/extract/extract.h"
#include "print/render/paper.h"

typedef struct {
  const char *extension; /* without its dot */
  const char *name;      /* marked with N_() */

  /* At most one of these is set. `extract` is for a list as people write one, which the app shows
   * for mending. `name` is what messages call the file. */
  LegioRoster *(*read) (GBytes *bytes, const char *name, const LegioReadOptions *options,
                        GError **error);
  LegioExtractFunc extract;

  /* At most one of these is set, besides `write_document`. `write_sheet` gives GBytes, one for
   * each file. */
  char *(*write_summary) (const LegioSummary *summary);
  GBytes *(*write_roster) (const LegioRoster *roster, GError **error);
  GBytes *(*write_document) (const LegioDocument *document);
  GPtrArray *(*write_sheet) (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                             GError **error);

  /* Whether `write_document` can take this document. */
  gboolean (*takes) (const LegioDocument *document);

  gboolean picture;    /* it writes a file for each page */
  gboolean for_screen; /* its sheets are read on a screen, and have no pages */
} LegioFormat;

/* The whole table, in the order in which to offer it. */
const LegioFormat *legio_formats_get (guint *n_formats);

/* Both ignore letter case, and return NULL for an extension that is not known. */
const LegioFormat *legio_format_find (const char *extension);
const LegioFormat *legio_format_for_path (const char *path);

gboolean legio_format_can_read (const LegioFormat *format);

/* For a format that can be read. */
LegioRoster *legio_format_read (const LegioFormat *format, GBytes *bytes, const char *name,
                                const LegioReadOptions *options, GError **error);

gboolean legio_format_can_write (const LegioFormat *format, const LegioDocument *document);

/* For a format that can write the document and has no `write_sheet`. */
GBytes *legio_format_write (const LegioFormat *format, const LegioDocument *document,
                            GError **error);

const LegioLayout *legio_format_usual_layout (const LegioFormat *format,
                                              const LegioDocument *document);
