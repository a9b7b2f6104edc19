/* SPDX-License-Identifier: MIT */

/* The page on which a game is played, and replayed once it is over. */

#pragma once

#include "app/documents/page.h"
#include "app/game/selection.h"

#define LEGIO_TYPE_GAME_PAGE (legio_game_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioGamePage, legio_game_page, LEGIO, GAME_PAGE, LegioPage)

LegioPage *legio_game_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);

LegioSelection *legio_game_page_get_selection (LegioGamePage *self);
