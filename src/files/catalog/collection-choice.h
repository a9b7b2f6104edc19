/* SPDX-License-Identifier: MIT */

/* Which file is the player's collection. The choice is kept in a file, as that of the armies folder
 * is, so that the command line can back it up and restore it. */

#pragma once

#include <gio/gio.h>

/* Its absolute path, or NULL for none. Until a choice is made it is the one in `settings`, where
 * release 1.0 kept it. NULL stands for the installed app's settings. */
char *legio_collection_choice_get (GSettings *settings);

/* Takes an absolute path, or NULL for none. */
gboolean legio_collection_choice_set (const char *path, GError **error);
