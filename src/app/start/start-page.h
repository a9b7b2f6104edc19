/* SPDX-License-Identifier: MIT */

/* What a new tab shows: My Armies, other recent work, and the armies that a roster can start from.
 */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_START_PAGE (legio_start_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioStartPage, legio_start_page, LEGIO, START_PAGE, LegioPage)

LegioPage *legio_start_page_new (LegioWorkspace *workspace);
