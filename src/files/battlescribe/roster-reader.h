/* SPDX-License-Identifier: MIT */

/* Reads a BattleScribe roster that was made from Legio's data. Army builders depart from the schema
 * and lose half points, so this does not validate, and works out every cost again. */

#pragma once

#include "core/army/roster.h"
#include "files/import/read-options.h"

/* Takes .ros or .rosz. Fails for a data file, a roster of another game, or a selection that cannot
 * be identified. `name` is what errors call the file. */
LegioRoster *legio_roster_from_battlescribe (GBytes *bytes, const char *name,
                                             const LegioReadOptions *options, GError **error);
