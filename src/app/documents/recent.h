/* SPDX-License-Identifier: MIT */

/* The files that the player has lately opened or saved, kept in the desktop's own list so that its
 * privacy settings apply. */

#pragma once

#include <gtk/gtk.h>

void legio_recent_add (const char *path);

/* Of GtkRecentInfo, the latest first, without those that have since gone. */
GPtrArray *legio_recent_list (guint max);

/* Replaces the menu's items with one that opens each recent file. */
void legio_recent_fill_menu (GMenu *menu);

/* Such as "~/Documents". */
char *legio_describe_folder (const char *folder);
