/* SPDX-License-Identifier: MIT */

/* The catalog's record of its files: which one each rule set and list was read from, and why some
 * could not be used. */

#pragma once

#include "files/catalog/catalog-file.h"

typedef struct {
  char *folder;         /* holds the player's `rules` and `lists` folders */
  GHashTable *files;    /* the LegioCatalogFile of each LegioRules and LegioList */
  GPtrArray *faults;    /* of GError: at most one for each file */
  GPtrArray *own_lists; /* of LegioCatalogFile, for every rule set; NULL until first used */

  /* Of LegioCatalogFile: carried lists that take the place of any other with their id, and those
   * that serve only if there is no other. */
  GPtrArray *first_lists;
  GPtrArray *last_lists;
} LegioFileRegistry;

/* Takes `folder`. */
void legio_file_registry_init (LegioFileRegistry *registry, char *folder);

/* A registry for the same folder, which shares `files` with the other. */
void legio_file_registry_init_beside (LegioFileRegistry *registry, const LegioFileRegistry *other);
void legio_file_registry_clear (LegioFileRegistry *registry);

/* Forgets the faults, and what the player's folder held. */
void legio_file_registry_reset (LegioFileRegistry *registry);

const GPtrArray *legio_file_registry_get_own_lists (LegioFileRegistry *registry);

/* Keeps a copy of `file`, which must have been read. */
void legio_file_registry_add (LegioFileRegistry *registry, gpointer rules_or_list,
                              const LegioCatalogFile *file);

/* Keeps a copy of `error`, unless it is NULL. */
void legio_file_registry_add_fault (LegioFileRegistry *registry, const GError *error);
gboolean legio_file_registry_has_fault (const LegioFileRegistry *registry, const char *path);

/* The error for a file whose id is already in use. */
void legio_set_taken_id_error (GError **error, const char *path, const char *id);
