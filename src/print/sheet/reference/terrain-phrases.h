/* SPDX-License-Identifier: MIT */

/* Phrases that carry a rule set's terrain into the reference, as phrases.h does its figures. */

#pragma once

#include "print/sheet/reference/phrases.h"

/* Sentences on what each kind counts as, and on which are impassable; NULL if there are none. */
const char *legio_phrase_terrain (const LegioReference *ref);

/* The names of the kinds that always block sight; NULL if there are none. */
const char *legio_phrase_blocking_terrain (const LegioReference *ref);
