/* SPDX-License-Identifier: MIT */

/* Reads the folder of My Armies: an army file for each roster and battle in it. */

#pragma once

#include "files/document/army-file.h"

typedef struct {
  char *folder;
  GPtrArray *files;    /* of LegioArmyFile, by path */
  GPtrArray *searched; /* the paths of the folder and of those within it */
  GPtrArray *faults;   /* of GError, for folders that could not be searched */
} LegioArmyListing;

/* A file that cannot be read is listed with its fault, and XML of any other kind is left out. Files
 * that are as they were in `earlier` are shared with it, and not read again. The last two may be
 * NULL. Any thread may call it. */
LegioArmyListing *legio_army_listing_read (const char *folder, LegioCatalog *catalog,
                                           const LegioArmyListing *earlier,
                                           LegioProgress *progress);
LegioArmyListing *legio_army_listing_ref (const LegioArmyListing *listing);
void legio_army_listing_unref (LegioArmyListing *listing);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioArmyListing, legio_army_listing_unref)
