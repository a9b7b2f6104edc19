/* SPDX-License-Identifier: MIT */

/* Says what kinds of file a backup holds. */

#pragma once

#include "files/catalog/catalog.h"

/* Such as "2 rosters, 1 game, your collection", from the LegioOutcome of a backup or a restore.
 * Skipped files do not count, so it may be empty. */
char *legio_backup_describe_contents (const GPtrArray *outcomes, const LegioCatalog *catalog);
