/* SPDX-License-Identifier: MIT */

/* The folder of My Armies, where the player's rosters and battles are ordinary files. The choice of
 * folder is kept in a file, not in the app's settings, so that the command line knows it too. */

#pragma once

#include "core/base/progress.h"

/* How many levels of folders within it are searched. */
#define LEGIO_MAX_ARMIES_DEPTH 4

/* Its absolute path: the one that the player chose, or else "Legio" in their Documents. It need not
 * exist. */
char *legio_armies_folder_get (void);
gboolean legio_armies_folder_is_chosen (void);

/* Takes an absolute path, or NULL for the default. It moves no file. */
gboolean legio_armies_folder_choose (const char *folder, GError **error);

/* The sorted paths of the XML files in `folder` and in the folders within it, less hidden ones. A
 * folder that does not exist is empty, and a fault if it is one that the player chose. `searched`
 * gains the path, to be freed, of each folder that was searched, and `faults` a GError for each
 * that could not be. The last three may be NULL. */
GPtrArray *legio_armies_folder_list (const char *folder, GPtrArray *searched, GPtrArray *faults,
                                     const LegioProgress *progress);

/* A quick guess at how many armies it holds, up to `most`: the XML files at its top. */
guint legio_armies_folder_estimate (guint most);
