/* SPDX-License-Identifier: MIT */

/* A spin button that holds points, and shows 7.5 and 275 without needless zeros. */

#pragma once

#include "core/rules/points.h"

#include <gtk/gtk.h>

void legio_points_spin_prepare (GtkSpinButton *spin, LegioPoints min, LegioPoints max);

LegioPoints legio_points_spin_get (GtkSpinButton *spin);
void legio_points_spin_set (GtkSpinButton *spin, LegioPoints points);
