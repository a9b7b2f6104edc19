/* SPDX-License-Identifier: MIT */

/* The page on which a roster is built: troops to add, the rows, and the selected unit. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_ROSTER_PAGE (legio_roster_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterPage, legio_roster_page, LEGIO, ROSTER_PAGE, LegioPage)

LegioPage *legio_roster_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);
