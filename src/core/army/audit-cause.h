/* SPDX-License-Identifier: MIT */

/* The search for the one small slip that would explain a printed figure. */

#pragma once

#include "core/army/audit.h"

/* Returns a phrase such as "17 is 2 × 8.5", or NULL if no single change gives the figure. */
char *legio_finding_search_cause (const LegioFinding *finding);
