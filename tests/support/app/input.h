/* SPDX-License-Identifier: MIT */

/* The mouse and the keyboard. Their events go through the X server, as real ones do. */

#pragma once

#include <gtk/gtk.h>

void legio_drive_click (GtkWidget *widget);
void legio_drive_point (GtkWidget *widget, graphene_point_t point);
void legio_drive_button (gboolean down);
void legio_drive_drag (GtkWidget *from, GtkWidget *to);
void legio_drive_key (const char *key);
void legio_drive_type (const char *text);

/* For another process: waits for a window whose title matches the pattern. */
void legio_drive_key_in (const char *title, const char *key);
