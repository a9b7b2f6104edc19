/* SPDX-License-Identifier: MIT */

#include "app/widgets/widgets.h"

#define TOOLTIP_KEY "legio-tooltip"

char *
legio_arm_style_class (const LegioClass *arm)
{
  return g_strconcat ("arm-", arm != NULL ? arm->icon : "unknown", NULL);
}

char *
legio_arm_icon_name (const LegioClass *arm)
{
  g_autofree char *style_class = legio_arm_style_class (arm);

  return g_strdup_printf ("legio-%s-symbolic", style_class);
}

void
legio_image_set_arm (GtkImage *image, const LegioClass *arm)
{
  g_autofree char *style_class = legio_arm_style_class (arm);
  g_autofree char *name = legio_arm_icon_name (arm);

  if (g_strcmp0 (gtk_image_get_icon_name (image), name) == 0)
    return;

  gtk_image_set_from_icon_name (image, name);
  gtk_widget_set_css_classes (GTK_WIDGET (image), (const char *[]){ "arm", style_class, NULL });
}

void
legio_widget_set_class (gpointer widget, const char *style_class, gboolean wanted)
{
  if (wanted == gtk_widget_has_css_class (widget, style_class))
    return;

  if (wanted)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

void
legio_widget_set_label (gpointer widget, const char *format, ...)
{
  g_autofree char *label = NULL;
  va_list args;

  va_start (args, format);
  label = g_strdup_vprintf (format, args);
  va_end (args);

  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
legio_editable_sync (gpointer editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

char *
legio_text_buffer_dup_text (GtkTextBuffer *buffer)
{
  char *text;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

void
legio_text_buffer_sync (GtkTextBuffer *buffer, const char *text)
{
  g_autofree char *shown = legio_text_buffer_dup_text (buffer);

  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (buffer, text, -1);
}

void
legio_label_sync (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_text (label, text);
}

void
legio_label_show (GtkLabel *label, const char *text)
{
  legio_label_sync (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
legio_container_clear (gpointer container)
{
  gpointer child;

  /* These two keep their own list of children, and a list box also holds headers. */
  if (GTK_IS_LIST_BOX (container))
    while ((child = gtk_list_box_get_row_at_index (container, 0)) != NULL)
      gtk_list_box_remove (container, child);
  else if (GTK_IS_FLOW_BOX (container))
    while ((child = gtk_flow_box_get_child_at_index (container, 0)) != NULL)
      gtk_flow_box_remove (container, child);
  else
    while ((child = gtk_widget_get_first_child (container)) != NULL)
      gtk_widget_unparent (child);
}

const char *
legio_severity_icon_name (LegioSeverity severity)
{
  static const char *const names[] = { "emblem-ok-symbolic", "dialog-warning-symbolic",
                                       "dialog-error-symbolic" };

  return names[severity];
}

const char *
legio_severity_style_class (LegioSeverity severity)
{
  static const char *const style_classes[] = { "success", "warning", "error" };

  return style_classes[severity];
}

void
legio_image_set_severity (GtkImage *image, LegioSeverity severity)
{
  if (g_strcmp0 (gtk_image_get_icon_name (image), legio_severity_icon_name (severity)) == 0)
    return;
  gtk_image_set_from_icon_name (image, legio_severity_icon_name (severity));
  gtk_widget_set_css_classes (GTK_WIDGET (image),
                              (const char *[]){ legio_severity_style_class (severity), NULL });
}

const char *
legio_widget_get_tooltip (gpointer widget)
{
  return g_object_get_data (widget, TOOLTIP_KEY);
}

static gboolean
on_query_tooltip (GtkWidget *widget, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  gtk_tooltip_set_text (tooltip, legio_widget_get_tooltip (widget));
  return legio_widget_get_tooltip (widget) != NULL;
}

void
legio_widget_set_tooltip (gpointer widget, const char *text)
{
  if (!gtk_widget_get_has_tooltip (widget))
    g_signal_connect (widget, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
  gtk_widget_set_has_tooltip (widget, TRUE);
  g_object_set_data_full (widget, TOOLTIP_KEY, g_strdup (text), g_free);
}

void
legio_widget_explain (gpointer widget, const char *text)
{
  legio_widget_set_tooltip (widget, text);
  legio_widget_set_label (widget, "%s", text);
}

gpointer
legio_build (const char *resource)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);
  g_autoptr (GSList) parts = gtk_builder_get_objects (builder);
  GObject *root = g_object_ref (gtk_builder_get_object (builder, "root"));

  for (GSList *link = parts; link != NULL; link = link->next)
    if (GTK_IS_BUILDABLE (link->data))
      g_object_set_data (root, gtk_buildable_get_buildable_id (link->data), link->data);
  g_object_force_floating (root);
  return root;
}

gpointer
legio_find_part (gpointer root, const char *id)
{
  return g_object_get_data (root, id);
}

GtkWidget *
legio_nth_child (gpointer widget, guint index)
{
  LEGIO_FOREACH_CHILD (child, widget)
    if (index-- == 0)
      return child;
  return NULL;
}

void
legio_box_resize (GtkBox *box, guint length, const char *resource)
{
  GtkWidget *surplus;

  while (length > 0 && legio_nth_child (box, length - 1) == NULL)
    gtk_box_append (box, legio_build (resource));
  while ((surplus = legio_nth_child (box, length)) != NULL)
    gtk_box_remove (box, surplus);
}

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
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = g_menu_item_new (NULL, NULL);

  /* A single underscore would mark a mnemonic. */
  g_string_replace (escaped, "_", "__", 0);
  g_menu_item_set_label (item, escaped->str);
  g_menu_item_set_action_and_target (item, action, "s", target);
  g_menu_append_item (menu, item);
}
