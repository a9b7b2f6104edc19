/* SPDX-License-Identifier: MIT */

/* The catalog finds rule sets and lists: the built-in ones, and the player's own. Each is loaded on
 * first use and kept until the catalog is freed, so the catalog must outlive every roster. Any
 * thread may call it: one lock guards it, and what it returns never changes.
 *
 * A file that carries rule sets or lists is read with a carried catalog, which has those besides
 * the player's, so that they count for that file alone. The player's catalog owns it. It reads
 * every rule set anew, so a LegioRules tells which catalog it is of, and a function that is given
 * one answers from that catalog, whichever it was asked of. */

#pragma once

#include "core/army/list.h"
#include "files/catalog/match.h"
#include "files/io/resources.h"
#include "files/xml/resolver.h"

typedef struct LegioCatalog LegioCatalog;

/* `folder` holds the player's `rules` and `lists` folders; NULL means $XDG_DATA_HOME/legio. */
LegioCatalog *legio_catalog_new (const char *folder);
void legio_catalog_free (LegioCatalog *catalog);

/* The one that holds the player's `rules` and `lists` folders. */
const char *legio_catalog_get_folder (const LegioCatalog *catalog);

/* Looks ids up in this catalog, for the XML readers. */
const LegioResolver *legio_catalog_get_resolver (LegioCatalog *catalog);

/* Makes the catalog read the player's files again on next use, and increments its generation. What
 * was read before stays valid. */
void legio_catalog_reload (LegioCatalog *catalog);
guint legio_catalog_get_generation (const LegioCatalog *catalog);

/* Text that differs whenever one of the player's rule sets or lists has changed on disk. */
char *legio_catalog_stamp_own_files (const LegioCatalog *catalog);

/* Of strings: the paths to watch for such a change. They need not exist. */
GPtrArray *legio_catalog_list_watched_paths (const LegioCatalog *catalog);

/* Chooses the rule set for files that name none, by its id or its file. A file overrides any other
 * rule set with its id. Call this before reading anything else. */
gboolean legio_catalog_choose_rules (LegioCatalog *catalog, const char *id_or_path, GError **error);

/* Chooses it by id alone, which need not be known. NULL goes back to the default. */
void legio_catalog_prefer_rules (LegioCatalog *catalog, const char *id);
gboolean legio_catalog_has_preference (const LegioCatalog *catalog);

/* Never fails: a NULL id gives the chosen rule set, and an unknown one an empty placeholder that is
 * marked `missing`, so that a roster still opens whole. */
const LegioRules *legio_catalog_resolve_rules (LegioCatalog *catalog, const char *id);

/* The rule set that `rules` is based on, or NULL if it names none. */
const LegioRules *legio_catalog_find_base (LegioCatalog *catalog, const LegioRules *rules);

/* Returns every LegioRules that Legio has, by name: the default first, and house rules last. */
GPtrArray *legio_catalog_list_rules (LegioCatalog *catalog);

/* Of LegioList: the standard ones in published order, then the player's by name. */
const GPtrArray *legio_catalog_get_lists (LegioCatalog *asked, const LegioRules *rules);

/* The same, with the model-written suggestions after the standard ones. Those are read only when
 * this is called or one is named, and each gives way to a list of the player's with its id. */
const GPtrArray *legio_catalog_get_all_lists (LegioCatalog *catalog, const LegioRules *rules);

/* Of LegioArmy, borrowed: the player's armies that the rule set has and does not merely inherit. It
 * avoids reading inherited lists, so it can be asked of every rule set. The armies are for naming
 * and pricing: they may lack allies, so make a roster from legio_catalog_find_army(). */
GPtrArray *legio_catalog_list_own_armies (LegioCatalog *catalog, const LegioRules *rules);

/* Takes "list" or "list/variant". Returns NULL if there is no such army. */
const LegioArmy *legio_catalog_find_army (LegioCatalog *catalog, const LegioRules *rules,
                                          const char *id);

/* The army with that id under the chosen rule set (under any, if none was chosen), or the one in
 * that file: "FILE" or "FILE/variant". An error suggests the nearest id. */
const LegioArmy *legio_catalog_require_army (LegioCatalog *catalog, const char *id_or_path,
                                             GError **error);

/* See legio_resolver_require_terrain(). */
const LegioTerrain *legio_catalog_require_terrain (LegioCatalog *catalog, const LegioRules *rules,
                                                   GError **error);

/* Both read a file from outside the player's folder. */
const LegioRules *legio_catalog_read_external_rules (LegioCatalog *catalog, const char *path,
                                                     GError **error);
const LegioList *legio_catalog_read_external_list (LegioCatalog *catalog, const char *path,
                                                   GError **error);

/* Returns the LegioLists that an unsaved rule set would have. `refusals` gains a sentence, to be
 * freed, for each list that cannot be read under it. It does not take the lock. */
GPtrArray *legio_catalog_try_lists (const LegioCatalog *catalog, const LegioRules *rules,
                                    GPtrArray *refusals);

/* The file that a LegioRules or LegioList of this catalog came from; NULL for a placeholder. */
const LegioCatalogFile *legio_catalog_get_file (const LegioCatalog *catalog,
                                                gconstpointer rules_or_list);

/* For both, `kind` is "rules" or "list". See legio_own_folder_find_path(). */
gboolean legio_catalog_is_own_file (const LegioCatalog *catalog, const char *kind,
                                    const char *path);
char *legio_catalog_find_own_path (const LegioCatalog *catalog, const char *kind, const char *id);

/* Records each of the player's rule sets and lists as an input (see inputs.h), loaded or not. */
void legio_catalog_record_own_files (const LegioCatalog *catalog);

/* Loads the player's rule sets now, so that legio_catalog_list_faults() covers them. */
void legio_catalog_load_own_rules (LegioCatalog *catalog);

/* Of GError: the file, line and cause for each of the player's files that was skipped. */
GPtrArray *legio_catalog_list_faults (const LegioCatalog *catalog);

/* Carried catalogs. */

/* The catalog to read the rest of a file with: the player's, unless the file carries something. It
 * takes <carried> out of the reader, and fails if anything in that has a fault. */
LegioCatalog *legio_catalog_open_carried (LegioCatalog *catalog, LegioXmlReader *reader,
                                          LegioCarriedUse use, GError **error);

/* In the player's catalog, the use is that for files which are yet to be read. */
LegioCarriedUse legio_catalog_get_use (const LegioCatalog *catalog);
void legio_catalog_set_use (LegioCatalog *own, LegioCarriedUse use);

/* Of LegioSource. It is empty for the player's catalog. */
const GPtrArray *legio_catalog_get_carried (const LegioCatalog *catalog);

/* Of LegioMatch: one for each of those, until the next reload. The caller unrefs it. */
GPtrArray *legio_catalog_match_carried (LegioCatalog *catalog);

/* Each returns a related catalog: the player's; the one that read `rules`, or else `catalog`; the
 * one that carries the same, with that use; and the one that carries what both do, where `catalog`
 * wins any id. */
LegioCatalog *legio_catalog_get_own (LegioCatalog *catalog);
LegioCatalog *legio_catalog_for_rules (LegioCatalog *catalog, const LegioRules *rules);
LegioCatalog *legio_catalog_for_use (LegioCatalog *catalog, LegioCarriedUse use);
LegioCatalog *legio_catalog_join (LegioCatalog *catalog, LegioCatalog *other);

/* Saves a carried rule set or list in the player's folder, over `own_path` if there is one. The
 * caller reloads the catalog. */
gboolean legio_catalog_keep (LegioCatalog *catalog, const LegioMatch *match, GPtrArray *warnings,
                             GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCatalog, legio_catalog_free)
