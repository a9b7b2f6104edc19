/* SPDX-License-Identifier: MIT */

/* A line as a player types one: a count before or after, a name, a code, perhaps a cost. */

#pragma once

#include "files/import/entry.h"

/* Fills in the entry from its `text`. */
void legio_entry_read_typed (LegioEntry *entry, const LegioRules *rules);
