/* SPDX-License-Identifier: MIT */

/* The bar above a page whose file carries rule sets or lists that the player lacks, or has other
 * versions of. It says what differs, lets the player choose, and offers to keep them. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_CARRIED_BAR (legio_carried_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioCarriedBar, legio_carried_bar, LEGIO, CARRIED_BAR, GtkBox)

/* Call this whenever the page or its document changes. `page` may be NULL. The bar is built in
 * `holder` when it is first needed. */
void legio_carried_bar_show_page (AdwBin *holder, LegioPage *page);
