/* SPDX-License-Identifier: MIT */

/* A bar of an army's points, with a coloured segment for each arm of service. */

#pragma once

#include "core/army/makeup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_MAKEUP_BAR (legio_makeup_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioMakeupBar, legio_makeup_bar, LEGIO, MAKEUP_BAR, GtkWidget)

/* `shares` is of LegioShare. They fill the bar if they reach `limit`, and whatever is over it is
 * hatched. With LEGIO_NO_LIMIT they always fill it. */
void legio_makeup_bar_show (LegioMakeupBar *self, GArray *shares, LegioPoints limit);
