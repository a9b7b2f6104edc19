/* SPDX-License-Identifier: MIT */

/* The sections of a game's reference on how units fight, and on what helps or hinders them. */

#pragma once

#include "print/sheet/reference/phrases.h"

void legio_reference_add_shooting (const LegioReference *ref);
void legio_reference_add_melee (const LegioReference *ref);
void legio_reference_add_disorder (const LegioReference *ref);
void legio_reference_add_morale (const LegioReference *ref);
void legio_reference_add_generals (const LegioReference *ref);
