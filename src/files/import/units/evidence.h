/* SPDX-License-Identifier: MIT */

/* The whole text as evidence for reading each of its entries. Both functions take LegioEntry. */

#pragma once

#include "files/import/units/entry.h"

/* Stands for a total that the text does not give. */
#define LEGIO_NO_TOTAL ((LegioPoints) -1)

/* Lets the first number of each line be the row's, if they count 1, 2, 3. Call it before the
 * entries' readings are found. */
void legio_entries_find_row_numbers (const GPtrArray *entries);

/* Drops the readings that the rule set's quotas, the other lines' layout or the printed total speak
 * against. Where one of those left is the likely one, takes it, with an assumption. */
void legio_entries_weigh_evidence (const GPtrArray *entries, LegioPoints total);
