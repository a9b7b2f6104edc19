/* SPDX-License-Identifier: MIT */

#include "tests/support/app/controls.h"

#include "app/battle/map-canvas.h"
#include "app/game/board/board-canvas.h"

#include <adwaita.h>

static gboolean
is_whole_control (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_EDITABLE (widget) ||
         GTK_IS_TEXT_VIEW (widget) || GTK_IS_SWITCH (widget) || GTK_IS_DROP_DOWN (widget) ||
         ADW_IS_SPLIT_BUTTON (widget) || LEGIO_IS_MAP_CANVAS (widget) ||
         LEGIO_IS_BOARD_CANVAS (widget);
}

static gboolean
is_the_toolkits (GtkWidget *widget)
{
  return GTK_IS_WINDOW_CONTROLS (widget) || ADW_IS_TAB_BAR (widget) ||
         GTK_IS_POPOVER_MENU (widget) || g_str_equal (gtk_widget_get_css_name (widget), "toast");
}

GPtrArray *
legio_list_controls (gpointer within)
{
  g_autoptr (GList) pending =
      within != NULL ? g_list_append (NULL, within) : gtk_window_list_toplevels ();
  GPtrArray *controls = g_ptr_array_new ();

  while (pending != NULL)
    {
      GtkWidget *widget = pending->data;

      pending = g_list_delete_link (pending, pending);
      if (!gtk_widget_get_mapped (widget) || is_the_toolkits (widget))
        continue;
      if (is_whole_control (widget) || GTK_IS_MENU_BUTTON (widget) ||
          (GTK_IS_LIST_BOX_ROW (widget) && gtk_widget_get_focusable (widget)))
        g_ptr_array_add (controls, widget);

      for (GtkWidget *child = gtk_widget_get_last_child (widget);
           child != NULL && !is_whole_control (widget); child = gtk_widget_get_prev_sibling (child))
        if (!GTK_IS_MENU_BUTTON (widget) || GTK_IS_POPOVER (child))
          pending = g_list_prepend (pending, child);
    }
  return controls;
}

char *
legio_describe_control (GtkWidget *control)
{
  GString *place = g_string_new (G_OBJECT_TYPE_NAME (control));

  for (GtkWidget *widget = control; widget != NULL; widget = gtk_widget_get_parent (widget))
    {
      const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));

      if (id != NULL && *id != '_')
        g_string_append_printf (place, " < %s", id);
    }
  return g_string_free (place, FALSE);
}
