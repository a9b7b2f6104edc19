/* SPDX-License-Identifier: MIT */

/* Finds what a number is from the keyword beside it or the heading over it: "4x", "56 pts". */

#pragma once

#include "files/import/words/token.h"

/* Sets the `roles` of each such number, and the `use` of its keywords. Those keywords that label no
 * number become ordinary words. */
void legio_tokens_label_numbers (LegioTokenRange tokens, const LegioRecord *record);
