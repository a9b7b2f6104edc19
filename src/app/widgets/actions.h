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

/* Both append an item whose label is plain text. The second takes a floating `target`. */
void legio_menu_append (GMenu *menu, const char *label, const char *action, const char *target);
void legio_menu_append_value (GMenu *menu, const char *label, const char *action, GVariant *target);
