/* SPDX-License-Identifier: MIT */

#include "app/widgets/actions.h"

void
legio_widget_class_add_keys (GtkWidgetClass *widget_class, const LegioKey *keys, gsize n_keys)
{
  for (gsize i = 0; i < n_keys; i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].keyval, keys[i].modifiers,
                                         keys[i].action, NULL);
}

void
legio_menu_append (GMenu *menu, const char *label, const char *action, const char *target)
{
  legio_menu_append_value (menu, label, action, g_variant_new_string (target));
}

void
legio_menu_append_value (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (escaped, "_", "__", 0);
  g_menu_item_set_label (item, escaped->str);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}
