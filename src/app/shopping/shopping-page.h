/* SPDX-License-Identifier: MIT */

/* The shopping list: a view of what some rosters need beyond the player's collection. It is worked
 * out again whenever it is shown, so it follows the rosters and the collection. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_SHOPPING_PAGE (legio_shopping_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioShoppingPage, legio_shopping_page, LEGIO, SHOPPING_PAGE, LegioPage)

/* For an open roster and the rosters in some files. Either may be NULL. */
LegioPage *legio_shopping_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_roster,
                                    const char *const *paths);
