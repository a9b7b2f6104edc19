/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-edits.h"

#include "app/widgets/dialogs.h"
#include "app/window/window.h"
#include "files/document/battle-document.h"

#include <glib/gi18n.h>

const LegioBattle *
legio_document_get_battle (LegioDocument *document)
{
  return legio_document_get_content (document)->data;
}

gboolean
legio_battle_commit (gpointer widget, LegioDocument *document, LegioBattle *edited, GError **error)
{
  g_autoptr (LegioBattle) battle = edited;

  if (battle != NULL)
    legio_document_edit (document, legio_content_new_battle (battle, legio_app_catalog ()), NULL);
  else if (g_error_matches (*error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE))
    legio_show_error (widget, _ ("The Army Does Not Fit"), (*error)->message);
  else
    legio_window_toast (legio_window_of (widget), "%s", (*error)->message);
  g_clear_error (error);
  return battle != NULL;
}
