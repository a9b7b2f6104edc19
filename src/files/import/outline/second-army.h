/* SPDX-License-Identifier: MIT */

/* Finds where a text goes on to a second army, which one roster cannot hold. */

#pragma once

#include "files/import/outline/outline.h"

/* Fails at the start of a second army. Call it once the entries have their readings. */
void legio_outline_doubt_second_army (LegioOutline *outline);
