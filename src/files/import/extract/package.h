/* SPDX-License-Identifier: MIT */

/* A workbook that is being read: the XML files of its zip, and the sheets found so far. */

#pragma once

#include "files/import/extract/grid.h"
#include "files/import/extract/nodes.h"

typedef struct {
  GHashTable *members; /* GBytes, by path in lower case */
  LegioGridLimits limits;
  GPtrArray *extracts;
} LegioPackage;

/* `path` may be NULL in both. */
gboolean legio_package_has (const LegioPackage *package, const char *path);

/* Parses a member, once only. Returns NULL, with an error in `limits`, if it is missing or damaged.
 */
xmlDoc *legio_package_take (LegioPackage *package, const char *path);

/* Sets the error, unless there is one already. */
void legio_package_fail_damaged (LegioPackage *package);
