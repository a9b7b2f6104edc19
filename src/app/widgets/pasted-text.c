/* SPDX-License-Identifier: MIT */

#include "app/widgets/pasted-text.h"

void
legio_import_pasted_text (GtkWidget *widget, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  gtk_widget_activate_action (widget, "win.import-text", "s", valid);
}

gboolean
legio_import_if_pasted (GtkEditable *search)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (search)));

  if (strpbrk (text, "\r\n") == NULL)
    return FALSE;
  gtk_editable_set_text (search, "");
  legio_import_pasted_text (GTK_WIDGET (search), text);
  return TRUE;
}
