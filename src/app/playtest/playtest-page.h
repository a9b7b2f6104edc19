/* SPDX-License-Identifier: MIT */

/* The playtest page: the computer plays an open roster against its opponents, and the results
 * sharpen as it goes.
 *
 * It emits `watched` with the LegioOpenDocument of a game, for the window to show. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_PLAYTEST_PAGE (legio_playtest_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioPlaytestPage, legio_playtest_page, LEGIO, PLAYTEST_PAGE, LegioPage)

/* It starts at once, against the standard armies. */
LegioPage *legio_playtest_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_roster);
