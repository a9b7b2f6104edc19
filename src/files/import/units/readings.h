/* SPDX-License-Identifier: MIT */

/* Lists an entry's readings: each of its possible units, with each way of giving every number a
 * role. */

#pragma once

#include "files/import/units/entry.h"

/* Keeps those that the fewest printed prices disagree with. With none, the entry is in doubt. */
void legio_entry_find_readings (LegioEntry *entry);

gboolean legio_is_count (LegioPoints number);
