/* SPDX-License-Identifier: MIT */

#include "app/widgets/descriptions.h"

#define TOOLTIP_KEY "legio-tooltip"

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
