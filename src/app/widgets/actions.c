/* SPDX-License-Identifier: MIT */

#include "app/widgets/actions.h"

#include "core/base/text.h"

void
legio_widget_class_add_keys (GtkWidgetClass *widget_class, const LegioKey *keys, gsize n_keys)
{
  for (gsize i = 0; i < n_keys; i++)
    gtk_widget_class_add_binding_action (widget_class, keys[i].keyval, keys[i].modifiers,
                                         keys[i].action, NULL);
}

void
legio_widget_class_add_zoom_keys (GtkWidgetClass *widget_class, const char *action)
{
  static const struct {
    guint key;
    int steps;
  } zooms[] = {
    { GDK_KEY_plus, 1 },         { GDK_KEY_equal, 1 }, { GDK_KEY_KP_Add, 1 }, { GDK_KEY_minus, -1 },
    { GDK_KEY_KP_Subtract, -1 }, { GDK_KEY_0, 0 },     { GDK_KEY_KP_0, 0 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (zooms); i++)
    {
      gtk_widget_class_add_binding_action (widget_class, zooms[i].key, 0, action, "i",
                                           zooms[i].steps);
      gtk_widget_class_add_binding_action (widget_class, zooms[i].key, GDK_CONTROL_MASK, action,
                                           "i", zooms[i].steps);
    }
}

void
legio_menu_append (GMenu *menu, const char *label, const char *action, const char *target)
{
  legio_menu_append_value (menu, label, action, g_variant_new_string (target));
}

void
legio_menu_append_value (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autofree char *clean = legio_text_clean (label, FALSE);
  g_autoptr (GString) escaped = g_string_new (clean);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (escaped, "_", "__", 0);
  g_menu_item_set_label (item, escaped->str);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
legio_menu_add_section (GMenu *menu, const char *label, GMenu *section)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
    g_menu_append_section (menu, label, G_MENU_MODEL (section));
}

void
legio_menu_add_submenu (GMenu *menu, const char *label, GMenu *submenu)
{
  if (g_menu_model_get_n_items (G_MENU_MODEL (submenu)) > 0)
    g_menu_append_submenu (menu, label, G_MENU_MODEL (submenu));
}
