/* SPDX-License-Identifier: MIT */

#include "app/widgets/toast.h"

G_GNUC_PRINTF (3, 0)
static void
ask_for_toast (GtkWidget *widget, gboolean offers_undo, const char *format, va_list args)
{
  g_autofree char *text = g_strdup_vprintf (format, args);
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_widget_activate_action (widget, "win.toast", "(sb)", valid, offers_undo);
}

void
legio_toast (gpointer widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  ask_for_toast (widget, FALSE, format, args);
  va_end (args);
}

void
legio_toast_undo (gpointer widget, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  ask_for_toast (widget, TRUE, format, args);
  va_end (args);
}
