/* SPDX-License-Identifier: MIT */

/* The reference's pictures of facing, and of every arc of fire that the rule set gives. */

#pragma once

#include "print/sheet/reference/phrases.h"

void legio_reference_add_facings (const LegioReference *reference);
void legio_reference_add_arcs (const LegioReference *reference);
