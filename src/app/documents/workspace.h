/* SPDX-License-Identifier: MIT */

/* What all the app's pages share: the catalog of rule sets and lists, the rule set that new rosters
 * start with, and the documents that are open in any window. A page is given it as a property.
 *
 * It emits `catalog-changed` after the catalog is reloaded or another rule set is chosen, and
 * `reloaded`, with a sentence for the player, after it has followed another program's changes. */

#pragma once

#include "app/documents/open-document.h"
#include "files/document/army-listing.h"

#define LEGIO_TYPE_WORKSPACE (legio_workspace_get_type ())
G_DECLARE_FINAL_TYPE (LegioWorkspace, legio_workspace, LEGIO, WORKSPACE, GObject)

LegioWorkspace *legio_workspace_new (void);

LegioCatalog *legio_workspace_get_catalog (LegioWorkspace *self);

const LegioRules *legio_workspace_get_rules (LegioWorkspace *self);
void legio_workspace_set_rules (LegioWorkspace *self, const char *id);

/* For after one of the player's rule sets or lists has changed on disk. */
void legio_workspace_reload (LegioWorkspace *self);

/* Of GError: why any of the player's rule sets, or lists for the chosen one, is not in use. */
GPtrArray *legio_workspace_list_faults (LegioWorkspace *self);

/* From now on, follows changes on disk to the open documents and the player's rule sets and lists.
 * Any made since they were read count too. */
void legio_workspace_watch (LegioWorkspace *self);

/* My Armies as they were last read, so that a new tab shows them at once. NULL before that. */
const LegioArmyListing *legio_workspace_get_army_listing (LegioWorkspace *self);
void legio_workspace_set_army_listing (LegioWorkspace *self, const LegioArmyListing *listing);

/* Of LegioOpenDocument, in the order in which they were opened. */
const GPtrArray *legio_workspace_get_open_documents (LegioWorkspace *self);
void legio_workspace_add (LegioWorkspace *self, LegioOpenDocument *open_document);
void legio_workspace_remove (LegioWorkspace *self, LegioOpenDocument *open_document);

/* Both return NULL if no such document is open. */
LegioOpenDocument *legio_workspace_find_id (LegioWorkspace *self, const char *id);
LegioOpenDocument *legio_workspace_find_path (LegioWorkspace *self, const char *path);
