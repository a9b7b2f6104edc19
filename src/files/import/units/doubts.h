/* SPDX-License-Identifier: MIT */

/* An entry that is not settled becomes a fault, which says what is in doubt and offers a fix for
 * each way to read it. */

#pragma once

#include "files/import/units/troop-finder.h"

/* `siblings` is every LegioEntry of its record, itself included. `finder` may be NULL. */
void legio_entry_add_fault (LegioEntry *entry, const GPtrArray *siblings, LegioTroopFinder *finder,
                            LegioImportResult *result);
