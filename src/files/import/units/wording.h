/* SPDX-License-Identifier: MIT */

/* Reads an entry's words: which are its name, its notes and its options, and what each of its
 * numbers may be. */

#pragma once

#include "files/import/units/entry.h"

void legio_entry_read_wording (LegioEntry *entry);
