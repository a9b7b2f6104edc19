/* SPDX-License-Identifier: MIT */

/* An entry that is not settled becomes a fault, which says what is in doubt and offers a fix for
 * each way to read it. */

#pragma once

#include "files/import/units/entry.h"

/* `siblings` is every LegioEntry of its record, itself included. */
void legio_entry_add_fault (LegioEntry *entry, const GPtrArray *siblings,
                            LegioImportResult *result);
