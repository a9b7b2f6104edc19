/* SPDX-License-Identifier: MIT */

/* The page on which a battle is rolled and set up. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_BATTLE_PAGE (legio_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO, BATTLE_PAGE, LegioPage)

LegioPage *legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);

/* A table of the first terrain type, from a fresh seed. */
LegioOpenDocument *legio_battle_document_new (const LegioRules *rules, GError **error);
