/* SPDX-License-Identifier: MIT */

/* A settled entry becomes a row of the roster, and its printed prices are audited. */

#pragma once

#include "files/import/units/entry.h"

/* Gives each number and option of the entry the use that this reading has for it. */
void legio_entry_take_reading (LegioEntry *entry, const LegioEntryReading *reading);

void legio_entry_add_row (LegioEntry *entry, LegioImportResult *result);

/* The line that a remark on the entry names: that of its doubtful word, or of its headword. */
guint legio_entry_line (const LegioEntry *entry);
