/* SPDX-License-Identifier: MIT */

/* Finds where one unit ends and the next begins, in a line that has several. */

#pragma once

#include "files/import/words/token.h"

/* Returns a LegioTokenRange for each unit. Two headwords with no sure boundary between them stay in
 * one range, whose entry will then be in doubt. */
GArray *legio_tokens_split_units (LegioTokenRange tokens, const LegioRules *rules);
