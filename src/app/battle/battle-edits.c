/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-edits.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "files/document/battle-document.h"

#include <glib/gi18n.h>

const LegioBattle *
legio_open_document_get_battle (LegioOpenDocument *open_document)
{
  return legio_open_document_get_current (open_document)->data;
}

gboolean
legio_battle_commit (gpointer widget, LegioOpenDocument *open_document, LegioBattle *edited,
                     GError **error)
{
  g_autoptr (LegioBattle) battle = edited;

  if (battle != NULL)
    legio_open_document_edit (open_document,
                              legio_document_new_battle (
                                  battle, legio_open_document_get_current (open_document)->catalog),
                              NULL);
  else if (g_error_matches (*error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE))
    legio_show_error (widget, _ ("The Army Does Not Fit"), *error);
  else
    legio_toast (widget, "%s", (*error)->message);
  g_clear_error (error);
  return battle != NULL;
}
