/* SPDX-License-Identifier: MIT */

/* Reading a BattleScribe roster that was made from Legio's data. Builders stray from the schema and
 * lose half points, so this asks only for what it needs and prices afresh. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/import-result.h"

#include <libxml/tree.h>

gboolean legio_battlescribe_recognize (const xmlNode *root);

/* Fails for a data file, or a roster of another game. `name` is what messages call the file. */
LegioImportResult *legio_battlescribe_read (const xmlNode *root, const char *name,
                                            LegioCatalog *catalog, GError **error);
