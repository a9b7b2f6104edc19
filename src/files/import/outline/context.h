/* SPDX-License-Identifier: MIT */

/* What a statement is in the light of those around it: a heading and no unit, or a unit that may
 * not be part of the army. */

#pragma once

#include "files/import/outline/outline.h"

/* Call it once the entries have their readings. */
void legio_outline_review (LegioOutline *outline);
