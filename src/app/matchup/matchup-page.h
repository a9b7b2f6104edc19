/* SPDX-License-Identifier: MIT */

/* The match-up page: the player picks two armies, and a job works out each unit against each. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_MATCHUP_PAGE (legio_matchup_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioMatchupPage, legio_matchup_page, LEGIO, MATCHUP_PAGE, LegioPage)

/* Either roster may be NULL, for the player to choose. */
LegioPage *legio_matchup_page_new (LegioWorkspace *workspace, const LegioRules *rules,
                                   const LegioRoster *ours, const LegioRoster *theirs);
