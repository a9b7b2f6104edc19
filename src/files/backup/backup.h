/* SPDX-License-Identifier: MIT */

/* Backs up everything of the player's to one zip: the armies folder, the collection wherever it is
 * kept, and their lists and rule sets. */

#pragma once

#include "files/backup/outcome.h"
#include "files/catalog/catalog.h"

/* Returns LegioOutcome. A file that cannot be read is skipped, and stops none of the others. */
GPtrArray *legio_back_up (const char *zip_path, const LegioCatalog *catalog,
                          LegioProgress *progress, GError **error);
