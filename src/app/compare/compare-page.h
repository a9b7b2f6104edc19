/* SPDX-License-Identifier: MIT */

/* The page that compares two rosters, as Compare, or two rule sets or lists, as What's Different.
 * It follows the edits to those that are open. */

#pragma once

#include "app/compare/compared.h"
#include "app/documents/page.h"

#define LEGIO_TYPE_COMPARE_PAGE (legio_compare_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioComparePage, legio_compare_page, LEGIO, COMPARE_PAGE, LegioPage)

/* Takes `before` and `after`. Either may be NULL, for the player to choose. Its menus offer rosters
 * if `of_rosters` is set, and the lists of the rule set with that id. */
LegioPage *legio_compare_page_new (LegioWorkspace *workspace, const char *rules_id,
                                   gboolean of_rosters, LegioCompared *before,
                                   LegioCompared *after);
