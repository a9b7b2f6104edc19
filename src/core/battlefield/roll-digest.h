/* SPDX-License-Identifier: MIT */

/* A large table takes too long to roll again each time that it is opened, only to learn whether its
 * seed still gives it. So its file holds a digest of the roll, which is quick to compare. */

#pragma once

#include "core/battlefield/battle.h"

/* Raise this when a change to the rolling gives a seed another table. The test `table-sizes` fails
 * until then. */
#define LEGIO_GENERATOR_VERSION 1

/* It covers the pieces, and all that rolling them depended on. NULL for a table that needs none:
 * one of the rule set's size, or of a type with no dice. */
char *legio_battle_digest_roll (const LegioBattle *battle);

/* Whether it has few enough roads and streams to roll again as it opens. A file may carry rules
 * that would take minutes. */
gboolean legio_battle_is_quick_to_roll (const LegioBattle *battle);
