/* SPDX-License-Identifier: MIT */

/* A rotated label, to head a narrow column. It overhangs its neighbours to the right. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_SLANTED_LABEL (legio_slanted_label_get_type ())
G_DECLARE_FINAL_TYPE (LegioSlantedLabel, legio_slanted_label, LEGIO, SLANTED_LABEL, GtkWidget)

GtkWidget *legio_slanted_label_new (const char *text);

/* How far the text reaches to the right of the middle of its column. */
int legio_slanted_label_measure_overhang (LegioSlantedLabel *self);
