/* SPDX-License-Identifier: MIT */

/* Finds where a text says more than one roster can hold: a second army, or a fact twice. */

#pragma once

#include "files/import/outline/outline.h"

/* Fails at the start of a second army, and makes notes of it. Call it once the entries have their
 * readings. */
void legio_outline_doubt_second_army (LegioOutline *outline);

/* Fails at each fact that a later one contradicts, and warns of any after the total. */
void legio_outline_review_facts (LegioOutline *outline);
