/* SPDX-License-Identifier: MIT */

/* A recent file or unsaved draft on the start page: a button that shows it. */

#pragma once

#include "app/base/item.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_RECENT_CARD (legio_recent_card_get_type ())
G_DECLARE_FINAL_TYPE (LegioRecentCard, legio_recent_card, LEGIO, RECENT_CARD, GtkButton)

/* Shows the item's title and subtitle, and activates its action. */
GtkWidget *legio_recent_card_new (const LegioItem *item);
