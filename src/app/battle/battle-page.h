/* SPDX-License-Identifier: MIT */

/* The battle page: the map, beside the controls that roll its terrain and deploy its armies. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_BATTLE_PAGE (legio_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO, BATTLE_PAGE, LegioPage)

LegioPage *legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);

/* A new battle, with terrain of the first type rolled from a random seed. */
LegioOpenDocument *legio_battle_document_new (LegioCatalog *catalog, const LegioRules *rules,
                                              GError **error);
