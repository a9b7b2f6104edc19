/* SPDX-License-Identifier: MIT */

/* The page on which two rosters are chosen for a real table. It emits `started` with the
 * LegioOpenDocument of their game. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_TABLETOP_START (legio_tabletop_start_get_type ())
G_DECLARE_FINAL_TYPE (LegioTabletopStart, legio_tabletop_start, LEGIO, TABLETOP_START, LegioPage)

/* Either roster may be NULL. */
LegioPage *legio_tabletop_start_new (LegioWorkspace *workspace, const LegioRoster *south,
                                     const LegioRoster *north);

/* A scenario's, which the game then starts with. 0 leaves either to the rule set. */
void legio_tabletop_start_set_ending (LegioTabletopStart *self, guint turn_limit,
                                      guint break_point);
