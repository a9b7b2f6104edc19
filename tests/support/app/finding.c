/* SPDX-License-Identifier: MIT */

#include "tests/support/app/finding.h"

#include "app/widgets/descriptions.h"

static gboolean
is_named (GtkAccessible *accessible, const char *text)
{
  g_autofree char *other = NULL;

  if (!gtk_test_accessible_has_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
    return FALSE;
  other = gtk_test_accessible_check_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, text);
  return other == NULL;
}

static gboolean
shows (GtkWidget *widget, const char *text)
{
  if (GTK_IS_LABEL (widget))
    return g_str_equal (gtk_label_get_text (GTK_LABEL (widget)), text);
  return g_strcmp0 (legio_widget_get_tooltip (widget), text) == 0 ||
         ((GTK_IS_BUTTON (widget) || GTK_IS_ENTRY (widget) || GTK_IS_DROP_DOWN (widget) ||
           GTK_IS_TEXT_VIEW (widget)) &&
          is_named (GTK_ACCESSIBLE (widget), text));
}

/* Depth first, through what is on the screen. Without a text, it looks for the type. A tooltip is
 * left out, since it comes whenever the pointer has rested long enough. */
static GtkWidget *
search (gpointer within, const char *text, GType type)
{
  g_autoptr (GList) pending =
      within != NULL ? g_list_append (NULL, within) : gtk_window_list_toplevels ();

  while (pending != NULL)
    {
      GtkWidget *widget = pending->data;

      pending = g_list_delete_link (pending, pending);
      if (!gtk_widget_get_mapped (widget) ||
          g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
        continue;
      if (text != NULL ? shows (widget, text) : G_TYPE_CHECK_INSTANCE_TYPE (widget, type))
        return widget;
      for (GtkWidget *child = gtk_widget_get_last_child (widget); child != NULL;
           child = gtk_widget_get_prev_sibling (child))
        pending = g_list_prepend (pending, child);
    }
  return NULL;
}

GtkWidget *
legio_drive_look (gpointer within, const char *text)
{
  return search (within, text, G_TYPE_INVALID);
}

static GtkWidget *
await_widget (gpointer within, const char *text, GType type)
{
  const gint64 since = g_get_monotonic_time ();
  GtkWidget *found;

  while ((found = search (within, text, type)) == NULL)
    legio_drive_wait (since, text != NULL ? text : g_type_name (type));
  return found;
}

GtkWidget *
legio_drive_find (gpointer within, const char *text)
{
  return await_widget (within, text, G_TYPE_INVALID);
}

gpointer
legio_drive_look_type (gpointer within, GType type)
{
  return search (within, NULL, type);
}

gpointer
legio_drive_find_type (gpointer within, GType type)
{
  return await_widget (within, NULL, type);
}
