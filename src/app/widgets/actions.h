/* SPDX-License-Identifier: MIT */

/* Keys and menu items that activate actions. */

#pragma once

#include <gtk/gtk.h>

/* A key that activates an action while the focus is within a widget. */
typedef struct {
  guint keyval;
  GdkModifierType modifiers;
  const char *action;
} LegioKey;

void legio_widget_class_add_keys (GtkWidgetClass *widget_class, const LegioKey *keys, gsize n_keys);

/* Binds +, − and 0, with Ctrl or without, to an action that takes 1, −1 or 0 as an int32. */
void legio_widget_class_add_zoom_keys (GtkWidgetClass *widget_class, const char *action);

/* Both append an item whose label is plain text, on one line. The second takes a floating `target`.
 */
void legio_menu_append (GMenu *menu, const char *label, const char *action, const char *target);
void legio_menu_append_value (GMenu *menu, const char *label, const char *action, GVariant *target);

/* Both add nothing if it has no items. */
void legio_menu_add_section (GMenu *menu, const char *label, GMenu *section);
void legio_menu_add_submenu (GMenu *menu, const char *label, GMenu *submenu);
