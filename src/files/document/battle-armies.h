/* SPDX-License-Identifier: MIT */

/* The edits of a battle that need files or the catalog: following the rosters that it copied, and
 * moving to another rule set. Each gives a new battle, or fails with the reason, and
 * legio_battle_describe_losses() says what it could not keep. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/catalog/catalog.h"

/* As legio_battle_deploy(), and remembers that the roster is the one in the file `path`, which may
 * be NULL. */
LegioBattle *legio_battle_deploy_from (const LegioBattle *battle, LegioSide side,
                                       const LegioRoster *roster, const char *path, GError **error);

/* Changes the battle that it is given, to remember that file for a side that has a roster. */
void legio_battle_set_source (LegioBattle *battle, LegioSide side, const char *path);

/* The absolute path of the file that a side's roster came from; NULL if that is not known. */
char *legio_battle_find_source (const LegioBattle *battle, LegioSide side);

/* Whether that file now holds another roster than the battle does. It reads the file, and one that
 * is gone or cannot be read has not changed. */
gboolean legio_battle_roster_has_changed (const LegioBattle *battle, LegioSide side,
                                          LegioCatalog *catalog);

/* Appends a GError for each side of which that is so. */
void legio_battle_warn_of_changed_rosters (const LegioBattle *battle, LegioCatalog *catalog,
                                           GPtrArray *warnings);

/* Takes the roster that the file holds now. */
LegioBattle *legio_battle_update_roster (const LegioBattle *battle, LegioSide side,
                                         LegioCatalog *catalog, GError **error);

/* See legio_battle_copy_with_rules(). */
LegioBattle *legio_battle_move_to_rules (const LegioBattle *battle, const LegioRules *rules,
                                         LegioCatalog *catalog, GError **error);
