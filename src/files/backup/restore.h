/* SPDX-License-Identifier: MIT */

/* Restores a backup into the armies folder and the folders of the player's lists and rule sets. It
 * only ever makes new files, and restoring the same backup again changes nothing. */

#pragma once

#include "files/backup/outcome.h"
#include "files/catalog/catalog.h"

/* Returns LegioOutcome. A zip that cannot be read whole writes nothing. The caller reloads the
 * catalog, even after cancelling. */
GPtrArray *legio_restore (const char *zip_path, const LegioCatalog *catalog,
                          LegioProgress *progress, GError **error);
