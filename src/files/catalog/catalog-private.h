/* SPDX-License-Identifier: MIT */

/* What catalog.c shares with catalog-lists.c and carried-catalog.c. It is for no other file. */

#pragma once

#include "files/catalog/file-registry.h"
#include "files/catalog/match.h"
#include "files/xml/resolver.h"

typedef struct LegioCatalog LegioCatalog;

#define LOCK_UNTIL_RETURN(catalog)                                                                 \
  G_GNUC_UNUSED g_autoptr (GRecMutexLocker) locker = g_rec_mutex_locker_new ((catalog)->lock)

struct LegioCatalog {
  /* Guards all that changes. Recursive, because reading a list resolves its rule set, and a
   * pointer, so that a const catalog can be locked. Carried catalogs share the player's. */
  GRecMutex *lock;

  LegioCatalog *own;  /* the player's catalog, which may be this one */
  GPtrArray *carried; /* of LegioSource; empty in the player's */
  LegioCarriedUse use;

  LegioFileRegistry registry;
  LegioResolver resolver;

  /* Everything ever read. After a reload, undo may still bring back a roster that borrows it. */
  GPtrArray *kept_rules;
  GPtrArray *kept_lists; /* of GPtrArray */

  /* The current generation. */
  GHashTable *rules;     /* by id */
  GHashTable *lists;     /* a GPtrArray of LegioList for each LegioRules */
  GHashTable *all_lists; /* for each of those, the same with the suggestions */
  GPtrArray *matches;    /* of LegioMatch, for `carried`; NULL until first used */
  gboolean has_own_rules;

  /* Only in the player's catalog. */
  char *preferred; /* the id of the rule set for files that name none; NULL for the default */
  guint generation;
  GHashTable *carried_catalogs; /* by their use and the checksum of their sources */
  GHashTable *readers;          /* the catalog that read each LegioRules */
};

/* A catalog that carries `sources`, which the caller must free. */
LegioCatalog *legio_catalog_new_carried (LegioCatalog *own, const GPtrArray *sources,
                                         LegioCarriedUse use);

/* For a carried catalog: the file to read for the rule set with that id, or NULL. */
const LegioCatalogFile *legio_catalog_choose_rules_file (LegioCatalog *catalog, const char *id);
