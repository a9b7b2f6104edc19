/* SPDX-License-Identifier: MIT */

/* Finds rule sets and lists: those compiled in, and the player's own. Each is read when first
 * wanted and kept until the catalog goes, so the catalog must outlive every roster. */

#pragma once

#include "list.h"

#define LEGIO_DEFAULT_RULES "legio-quaternarius"

typedef struct LegioCatalog LegioCatalog;

/* `folder` holds the player's `rules` and `lists` folders; NULL means $XDG_DATA_HOME/legio. */
LegioCatalog *legio_catalog_new (const char *folder);
void legio_catalog_free (LegioCatalog *catalog);

/* Picks the rule set for files that name none, by its id or its file. A file also stands in for
 * any other rule set with its id. Call this before reading anything else. */
gboolean legio_catalog_choose_rules (LegioCatalog *catalog, const char *id_or_path, GError **error);

/* Never fails: a NULL id gives the chosen rule set, and an unknown one an empty stand-in that is
 * marked `missing`, so that a roster still opens whole. */
const LegioRules *legio_catalog_resolve_rules (LegioCatalog *catalog, const char *id);

/* Returns every LegioRules that Legio has, the chosen one first and the rest by id. */
GPtrArray *legio_catalog_list_rules (LegioCatalog *catalog);

/* Of LegioList: the standard ones in published order, then the player's by name. */
const GPtrArray *legio_catalog_get_lists (LegioCatalog *catalog, const LegioRules *rules);

/* Takes "list" or "list/variant". Returns NULL if there is no such army. */
const LegioArmy *legio_catalog_find_army (LegioCatalog *catalog, const LegioRules *rules,
                                          const char *id);

/* The army with that id under the chosen rule set or, failing that, the one in that file: "FILE" or
 * "FILE/variant". An error suggests the nearest id. */
const LegioArmy *legio_catalog_require_army (LegioCatalog *catalog, const char *id_or_path,
                                             GError **error);

/* Of GError: why some of the player's files were passed over. One bad file stops nothing. */
const GPtrArray *legio_catalog_get_faults (const LegioCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCatalog, legio_catalog_free)
