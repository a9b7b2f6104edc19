/* SPDX-License-Identifier: MIT */

/* Finds an army's troops by what a row says of them, without going through them all for each row.
 * The index is made when it is first wanted, on any thread, so the list must be complete by then.
 */

#pragma once

#include "core/army/list.h"

/* The army's troop whose unit matches. Two may be armed alike, and then `name` decides, unless it
 * is NULL. May be NULL. */
const LegioTroop *legio_army_match_unit (const LegioArmy *army, const LegioUnit *unit,
                                         const char *name);

/* The first of its own or its allies' troops with that name, however it is spaced or capitalized.
 * Its unit must match too, unless `unit` is NULL. May be NULL. */
const LegioTroop *legio_army_match_name (const LegioArmy *army, const char *name,
                                         const LegioUnit *unit);

void legio_troop_index_free (LegioTroopIndex *index);
