/* SPDX-License-Identifier: MIT */

/* Builds each unit that an entry's headword and options may mean. */

#pragma once

#include "files/import/units/entry.h"

/* `keep_unknown` keeps a code of Legio's own that the rules do not know. */
void legio_entry_find_possible_units (LegioEntry *entry, gboolean keep_unknown);

/* A troop's unit, with the options that the entry names. It may have a fault. */
LegioUnit *legio_entry_equip (const LegioEntry *entry, const LegioUnit *base);
