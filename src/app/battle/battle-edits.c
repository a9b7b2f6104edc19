/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-edits.h"

#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "core/battlefield/losses.h"
#include "files/document/battle-document.h"

#include <glib/gi18n.h>

#define MAX_LOSSES_SHOWN 10

gboolean
legio_battle_commit_gesture (gpointer pane, LegioBattle *edited, const char *gesture,
                             GError **error)
{
  LegioOpenDocument *open_document = legio_battle_pane_get_open_document (pane);
  LegioCatalog *catalog = legio_battle_pane_get_catalog (pane);
  g_autoptr (LegioBattle) battle = edited;

  if (battle != NULL)
    {
      legio_open_document_edit (open_document, legio_document_new_battle (battle, catalog),
                                gesture);
      return TRUE;
    }

  if (g_error_matches (*error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE))
    legio_show_error (pane, _ ("The Army Does Not Fit"), *error);
  else
    legio_toast (pane, "%s", (*error)->message);
  g_clear_error (error);
  /* The controls must show the battle again. */
  legio_battle_pane_update (pane);
  return FALSE;
}

gboolean
legio_battle_commit (gpointer pane, LegioBattle *edited, GError **error)
{
  return legio_battle_commit_gesture (pane, edited, NULL, error);
}

static void
show_losses (GtkWidget *widget, GStrv losses)
{
  const guint n_losses = g_strv_length (losses);
  const guint n_shown = MIN (n_losses, MAX_LOSSES_SHOWN);
  const guint n_more = n_losses - n_shown;
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "%s\n", losses[i]);
  if (n_more > 0)
    g_string_append_printf (
        text, ngettext ("There is %u more change.\n", "There are %u more changes.\n", n_more),
        n_more);
  g_string_append_printf (text, "\n%s", _ ("Undo brings the battle back as it was."));
  legio_show_message (widget, _ ("Not Everything Could Be Kept"), text->str);
}

gboolean
legio_battle_commit_renewal (gpointer pane, LegioBattle *edited, GError **error)
{
  g_auto (GStrv) losses =
      edited != NULL ? legio_battle_describe_losses (legio_battle_pane_get_battle (pane), edited)
                     : NULL;
  const gboolean done = legio_battle_commit (pane, edited, error);

  if (losses != NULL && losses[0] != NULL)
    show_losses (pane, losses);
  return done;
}
