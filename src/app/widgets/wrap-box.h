/* SPDX-License-Identifier: MIT */

/* A box that wraps its children onto new lines. A GtkFlowBox would line them up in columns.
 * A last child whose `halign` is `end` goes to the end of its line. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_WRAP_BOX (legio_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (LegioWrapBox, legio_wrap_box, LEGIO, WRAP_BOX, GtkWidget)

void legio_wrap_box_append (LegioWrapBox *self, GtkWidget *child);
