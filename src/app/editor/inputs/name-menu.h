/* SPDX-License-Identifier: MIT */

/* A searchable menu of the names that can be added to a field. Choosing one activates
 * "field.toggle-name" with its id. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_NAME_MENU (legio_name_menu_get_type ())
G_DECLARE_FINAL_TYPE (LegioNameMenu, legio_name_menu, LEGIO, NAME_MENU, GtkPopover)

/* `names` has LegioCandidate. Those whose ids are in `used` are left out. */
GtkWidget *legio_name_menu_new (GPtrArray *names, GStrv used);
