/* SPDX-License-Identifier: MIT */

/* Finds the likely cause of a misprint: one small error, such as a missing option, a miscount or a
 * mistyped digit, that would give the printed number and that the other printed figures allow. */

#pragma once

#include "core/army/finding.h"

/* Returns a phrase such as "17 is 2 × 8.5", or NULL if no single change gives the number. */
char *legio_finding_search_cause (const LegioFinding *finding);
