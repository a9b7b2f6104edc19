/* SPDX-License-Identifier: MIT */

/* Clears away what is left of an earlier export of pictures under the same name, which would pass
 * for part of the new one. */

#pragma once

#include <glib.h>

/* Looks beside NAME.png, the `path` of an export of `n_pages`, for NAME.png and each NAME-1.png,
 * NAME-2.png and so on that the export did not write. It deletes those with a matching mark (see
 * page-mark.h), and leaves the rest. `warnings` gains a GError for each, either way. */
void legio_stale_pages_remove (const char *path, guint n_pages, GPtrArray *warnings);
