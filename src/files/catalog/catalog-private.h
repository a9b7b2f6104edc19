/* SPDX-License-Identifier: MIT */

/* What the catalog's two halves share: that for rule sets, and that for lists. */

#pragma once

#include "files/catalog/catalog.h"

struct LegioCatalog {
  char *folder;
  char *preferred; /* the id of the rule set for files that name none; NULL for the default */
  guint generation;

  /* Everything ever read. After a reload, undo may still bring back a roster that borrows it. */
  GPtrArray *kept_rules;
  GPtrArray *kept_lists; /* of GPtrArray */
  GHashTable *files;     /* the LegioCatalogFile of each LegioRules and LegioList */

  /* What is current. */
  GHashTable *rules; /* by id */
  GHashTable *lists; /* a GPtrArray of LegioList for each LegioRules */
  GPtrArray *faults;
  gboolean has_own_rules;
};

/* `error` may be NULL. */
void legio_catalog_keep_fault (LegioCatalog *catalog, const GError *error);
void legio_catalog_keep_file (LegioCatalog *catalog, gpointer rules_or_list,
                              const LegioCatalogFile *file);
void legio_catalog_report_taken_id (GError **error, const char *path, const char *id);
