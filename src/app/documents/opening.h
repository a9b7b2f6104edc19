/* SPDX-License-Identifier: MIT */

/* Reads a file that the player opens, of any format, into what the window should show. */

#pragma once

#include "app/documents/workspace.h"

/* One of `open_document` and `text` is set, or neither if the file could not be read. */
typedef struct {
  LegioOpenDocument *open_document;
  gboolean is_copy; /* of a rule set or list that is outside the player's own folder */

  GBytes *text;      /* a list as text, for the player to review before it is imported */
  gboolean is_table; /* the text is CSV or TSV */

  GPtrArray *problems; /* of GError: any warnings, then the reason for a failure */
} LegioOpenedFile;

LegioOpenedFile *legio_opened_file_read (const char *path, LegioCatalog *catalog);
void legio_opened_file_free (LegioOpenedFile *opened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioOpenedFile, legio_opened_file_free)
