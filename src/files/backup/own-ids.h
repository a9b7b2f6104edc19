/* SPDX-License-Identifier: MIT */

/* The ids of the player's rule sets, or of their lists. Of two files with one id the catalog uses
 * only the first, so a restore gives the newcomer an id of its own. */

#pragma once

#include <glib.h>

typedef struct LegioOwnIds LegioOwnIds;

/* Reads the files in the catalog's `folder`. `kind` is "rules" or "list", and is borrowed. */
LegioOwnIds *legio_own_ids_new (const char *folder, const char *kind);
void legio_own_ids_free (LegioOwnIds *ids);

void legio_own_ids_add (LegioOwnIds *ids, const char *path, GBytes *bytes);

/* The path of a file with exactly these bytes, or NULL. */
const char *legio_own_ids_find_copy (const LegioOwnIds *ids, GBytes *bytes);

/* Returns `bytes` as they are, unless a file that differs has their id. Then the id and the name
 * are changed, always in the same way, and `note` is set to a sentence that says so. */
GBytes *legio_own_ids_make_unique (const LegioOwnIds *ids, GBytes *bytes, char **note);

/* " (backup)" for the first attempt, then " (backup 2)". It is the same in every language, so that
 * the next restore knows the file again. */
char *legio_backup_mark (guint attempt);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioOwnIds, legio_own_ids_free)
