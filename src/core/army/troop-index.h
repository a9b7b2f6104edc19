/* SPDX-License-Identifier: MIT */

/* Hash tables that find an army's troops by unit and by name, so that matching a roster's rows to
 * its list takes linear time. */

#pragma once

#include "core/army/troop.h"

typedef struct LegioTroopIndex LegioTroopIndex;

/* Both are arrays of LegioTroop, to be found in those two ways. The troops are borrowed. */
LegioTroopIndex *legio_troop_index_new (const GPtrArray *by_unit, const GPtrArray *by_name);
void legio_troop_index_free (LegioTroopIndex *index);

/* See legio_army_match_unit() and legio_army_match_name(). */
const LegioTroop *legio_troop_index_find_unit (const LegioTroopIndex *index, const LegioUnit *unit,
                                               const char *name);
const LegioTroop *legio_troop_index_find_name (const LegioTroopIndex *index, const char *name,
                                               const LegioUnit *unit);
