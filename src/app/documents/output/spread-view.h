/* SPDX-License-Identifier: MIT */

/* Shows two pages of a recording side by side, in a scrolled window. It zooms, and draws only what
 * is in view, from the pages' outlines. */

#pragma once

#include "app/documents/output/recording.h"

#include <gtk/gtk.h>

#define LEGIO_SPREAD_PAGES 2

#define LEGIO_TYPE_SPREAD_VIEW (legio_spread_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioSpreadView, legio_spread_view, LEGIO, SPREAD_VIEW, GtkWidget)

/* `recording` may be NULL. `first` is the page on the left. The zoom stays as it is. */
void legio_spread_view_show (LegioSpreadView *self, LegioRecording *recording, guint first);

/* By so many steps in, or out if negative, but never further out than fits. 0 fits. */
void legio_spread_view_zoom (LegioSpreadView *self, int steps);
