/* SPDX-License-Identifier: MIT */

/* Reads a file that the player opens, of any format, into what the window should show. */

#pragma once

#include "app/documents/workspace.h"
#include "files/import/extract/extract.h"

/* A file, or pasted text, in a format that is read through the text reader. */
typedef struct {
  GBytes *bytes;
  LegioExtractFunc extract;
  GPtrArray *extracts; /* of LegioExtract; NULL if the player must first choose an encoding */
  const LegioExtract *chosen; /* the one that holds the list; NULL if the player must choose */
} LegioListFile;

/* `name` is what messages call the file. */
LegioListFile *legio_list_file_new (GBytes *bytes, LegioExtractFunc extract, const char *name,
                                    const LegioReadOptions *options, GError **error);
void legio_list_file_free (LegioListFile *file);

/* One of `open_document`, `unsaved` and `list` is set, or none if the file could not be read. */
typedef struct {
  char *path;
  LegioOpenDocument *open_document;
  LegioDocument *unsaved; /* to be opened without a file */
  gboolean is_copy;       /* of a rule set or list that is outside the player's own folder */

  /* A list as people write one, for the player to review before it is imported. */
  LegioListFile *list;

  GPtrArray *problems; /* of GError: any warnings, then the reason for a failure */
} LegioOpenedFile;

/* May be called in any thread. `progress` may be NULL. */
LegioOpenedFile *legio_opened_file_read (const char *path, LegioCatalog *catalog,
                                         LegioProgress *progress);

/* The part of opening that needs the main thread: turns `unsaved` into `open_document`, or adds the
 * file to the recent ones. */
void legio_opened_file_accept (LegioOpenedFile *opened);
void legio_opened_file_free (LegioOpenedFile *opened);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioOpenedFile, legio_opened_file_free)
