/* SPDX-License-Identifier: MIT */

/* A game at a real table: the phase, over both armies’ cards and the fight or the story. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_TABLETOP_PAGE (legio_tabletop_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioTabletopPage, legio_tabletop_page, LEGIO, TABLETOP_PAGE, LegioPage)

LegioPage *legio_tabletop_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);
