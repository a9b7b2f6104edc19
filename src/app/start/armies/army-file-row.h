/* SPDX-License-Identifier: MIT */

/* One of My Armies: its name, list, size, verdict and date, a box to tick, and a button for its
 * menu. A list view gives it a LegioArmyItem as its property `item`. It emits `menu-wanted`. */

#pragma once

#include "app/start/armies/army-item.h"

#include <gtk/gtk.h>

/* In pixels, as the style sheet has it, unless the text is large. */
#define LEGIO_ARMY_ROW_HEIGHT 52

#define LEGIO_TYPE_ARMY_FILE_ROW (legio_army_file_row_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmyFileRow, legio_army_file_row, LEGIO, ARMY_FILE_ROW, GtkBox)

/* NULL while the row is not in use. */
LegioArmyItem *legio_army_file_row_get_item (LegioArmyFileRow *self);
