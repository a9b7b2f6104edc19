/* SPDX-License-Identifier: MIT */

/* Accounts for each word of the lexicon in an entry: as the unit's option, as possibly so, or as
 * a doubt. */

#pragma once

#include "files/import/units/phrase.h"

/* The options of the code itself. Call this first. */
void legio_entry_read_code (LegioEntry *entry);

void legio_entry_read_phrase (LegioEntry *entry, const LegioPhrase *phrase);
