/* SPDX-License-Identifier: MIT */

/* Two children side by side, or one over the other where it is too narrow for that. Unlike a side
 * pane, the second is always in view. A template gives them as plain children. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_FOLDING_BOX (legio_folding_box_get_type ())
G_DECLARE_FINAL_TYPE (LegioFoldingBox, legio_folding_box, LEGIO, FOLDING_BOX, GtkWidget)

/* Whether the second child gets most of the height, when it is beneath the first. */
void legio_folding_box_set_tall (LegioFoldingBox *self, gboolean tall);
