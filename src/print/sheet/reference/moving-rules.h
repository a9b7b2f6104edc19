/* SPDX-License-Identifier: MIT */

/* The sections of a game's reference on how units move. */

#pragma once

#include "print/sheet/reference/phrases.h"

void legio_reference_add_moving (const LegioReference *ref);
void legio_reference_add_attacking (const LegioReference *ref);
void legio_reference_add_skirmishing (const LegioReference *ref);
void legio_reference_add_falling_back (const LegioReference *ref);
