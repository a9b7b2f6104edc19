/* SPDX-License-Identifier: MIT */

/* Drafts: copies of unsaved work, kept so that it outlives a crash. Each is an ordinary Legio file
 * under $XDG_DATA_HOME/legio/drafts, beside an origin file that names the file being edited. */

#pragma once

#include "files/document/document.h"
#include "files/import/read-options.h"

/* A document's file, as it was when Legio last read or wrote it. Both are NULL if it has none. */
typedef struct {
  char *path;
  char *checksum;
} LegioOrigin;

void legio_origin_clear (LegioOrigin *origin);

/* Ids sort in the order in which they were made, and are listed in that order. */
char *legio_draft_make_id (void);
GStrv legio_drafts_list (void);

gboolean legio_draft_write (const char *id, const LegioDocument *document,
                            const LegioOrigin *origin, GError **error);
gboolean legio_draft_is_large (const char *id);
LegioDocument *legio_draft_read (const char *id, const LegioReadOptions *options,
                                 LegioOrigin *origin, GError **error);
void legio_draft_remove (const char *id);

/* Records that a draft cannot be read. Returns TRUE unless that was already recorded. */
gboolean legio_draft_mark_unreadable (const char *id);
