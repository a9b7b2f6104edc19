/* SPDX-License-Identifier: MIT */

/* A comparison as a list: two rosters' rows side by side, or the differences between two rule sets
 * or lists under their topics. */

#pragma once

#include "files/document/comparison.h"

#include <adwaita.h>

#define LEGIO_TYPE_COMPARISON_LIST (legio_comparison_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioComparisonList, legio_comparison_list, LEGIO, COMPARISON_LIST, AdwBin)

/* `comparison` may be NULL. */
void legio_comparison_list_show (LegioComparisonList *self, const LegioComparison *comparison);
