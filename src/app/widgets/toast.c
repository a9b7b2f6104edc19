/* SPDX-License-Identifier: MIT */

#include "app/widgets/toast.h"

#include "app/widgets/children.h"
#include "core/base/platform.h"

#include <glib/gi18n.h>

G_GNUC_PRINTF (4, 0)
static void
ask_for_toast (GtkWidget *widget, gboolean offers_undo, const char *folder_uri, const char *format,
               va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_widget_activate_action (widget, "win.toast", "(sbs)", valid, offers_undo, folder_uri);
}

void
legio_toast (gpointer widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  ask_for_toast (widget, FALSE, "", format, args);
  va_end (args);
}

void
legio_toast_undo (gpointer widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  ask_for_toast (widget, TRUE, "", format, args);
  va_end (args);
}

void
legio_toast_file (gpointer widget, const char *path, const char *format, ...)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *uri = g_file_get_uri (folder);
  va_list args;

  va_start (args, format);
  ask_for_toast (widget, FALSE, uri, format, args);
  va_end (args);
}

AdwToast *
legio_toast_new (GVariant *request)
{
  g_autofree char *markup = NULL;
  const char *text;
  gboolean offers_undo;
  const char *folder_uri;
  AdwToast *toast;

  g_variant_get (request, "(&sb&s)", &text, &offers_undo, &folder_uri);
  markup = g_markup_escape_text (text, -1);
  toast = adw_toast_new (markup);
  if (*folder_uri != '\0')
    {
      adw_toast_set_button_label (toast, _ ("Open Folder"));
      adw_toast_set_action_name (toast, "win.show-folder");
      adw_toast_set_action_target (toast, "s", folder_uri);
    }
  if (offers_undo)
    {
      adw_toast_set_button_label (toast, _ ("_Undo"));
      adw_toast_set_action_name (toast, "win.undo");
      adw_toast_set_priority (toast, ADW_TOAST_PRIORITY_HIGH);
    }
  return toast;
}

static void
show_folder (GtkWidget *window, const char *action, GVariant *uri)
{
  if (!legio_platform_show_folder (g_variant_get_string (uri, NULL)))
    gtk_show_uri (GTK_WINDOW (window), g_variant_get_string (uri, NULL), GDK_CURRENT_TIME);
}

void
legio_widget_class_take_toasts (GtkWidgetClass *klass, GtkWidgetActionActivateFunc show)
{
  gtk_widget_class_install_action (klass, "win.toast", "(sbs)", show);
  gtk_widget_class_install_action (klass, "win.show-folder", "s", show_folder);
}

/* The top of the highest bottom bar within `widget`, or `bottom` if that is higher. */
static int
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the widgets. */
find_bars_top (GtkWidget *widget, GtkWidget *overlay, int bottom)
{
  graphene_rect_t bounds;

  if (!gtk_widget_get_mapped (widget) || GTK_IS_SCROLLED_WINDOW (widget))
    return bottom;
  if (gtk_widget_has_css_class (widget, "bottom-bar") &&
      gtk_widget_compute_bounds (widget, overlay, &bounds))
    return MIN (bottom, (int) bounds.origin.y);

  LEGIO_FOREACH_CHILD (child, widget)
    bottom = find_bars_top (child, overlay, bottom);
  return bottom;
}

gboolean
legio_toasts_place (GtkOverlay *overlay, GtkWidget *toasts, GdkRectangle *area)
{
  GtkWidget *widget = GTK_WIDGET (overlay);
  const int top =
      find_bars_top (gtk_overlay_get_child (overlay), widget, gtk_widget_get_height (widget));
  GtkRequisition least;

  gtk_widget_get_preferred_size (toasts, &least, NULL);
  *area = (GdkRectangle){ 0, 0, MAX (gtk_widget_get_width (widget), least.width),
                          MAX (top, least.height) };
  return TRUE;
}
