/* SPDX-License-Identifier: MIT */

/* The last section of a game's reference: whatever the player has written that the other sections
 * do not print, so that no house rule is missing. */

#pragma once

#include "print/sheet/reference/phrases.h"

/* Adds nothing, not even a heading, if there is nothing more to say. */
void legio_reference_add_house_rules (const LegioReference *ref);
