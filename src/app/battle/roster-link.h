/* SPDX-License-Identifier: MIT */

/* Follows the roster that one side of a battle was copied from. The battle itself remembers a file.
 * This adds the open tab, which may have unsaved edits, or no file yet. */

#pragma once

#include "app/documents/workspace.h"
#include "core/battlefield/battle.h"

typedef struct LegioRosterLink LegioRosterLink;

LegioRosterLink *legio_roster_link_new (LegioWorkspace *workspace, LegioOpenDocument *battle,
                                        LegioSide side);
void legio_roster_link_free (LegioRosterLink *link);

/* Notes that the side's present roster came from `tab`, or from none if that is NULL. */
void legio_roster_link_set_tab (LegioRosterLink *link, LegioOpenDocument *tab);

/* If that tab has been saved since, the battle now remembers its file. This is no undo step. */
void legio_roster_link_follow_save (LegioRosterLink *link);

gboolean legio_roster_link_has_changed (LegioRosterLink *link);

/* A copy of the battle with the roster as it is now. */
LegioBattle *legio_roster_link_take (LegioRosterLink *link, GError **error);
