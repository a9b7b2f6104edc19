/* SPDX-License-Identifier: MIT */

#include "app/battle/battle-edits.h"

#include "app/base/signals.h"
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

static guint
count_moved_counters (const LegioBattle *before, const LegioBattle *after)
{
  guint count = 0;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint unit = 0; unit < after->deployments[side].counters->len; unit++)
      count += !legio_cell_equal (legio_deployment_counter (&before->deployments[side], unit)->cell,
                                  legio_deployment_counter (&after->deployments[side], unit)->cell);
  return count;
}

gboolean
legio_battle_commit_terrain (gpointer pane, LegioBattle *edited, GError **error)
{
  const guint n_moved =
      edited != NULL ? count_moved_counters (legio_battle_pane_get_battle (pane), edited) : 0;
  const gboolean done = legio_battle_commit (pane, edited, error);

  if (n_moved > 0)
    legio_toast (pane,
                 ngettext ("%u counter was moved off ground that it cannot enter",
                           "%u counters were moved off ground that they cannot enter", n_moved),
                 n_moved);
  return done;
}

static void
show_losses (GtkWidget *pane, GStrv losses)
{
  const guint n_losses = g_strv_length (losses);
  const guint n_shown = MIN (n_losses, MAX_LOSSES_SHOWN);
  const guint n_more = n_losses - n_shown;
  g_autoptr (GString) text = g_string_new (NULL);
  AdwMessageDialog *dialog;

  for (guint i = 0; i < n_shown; i++)
    g_string_append_printf (text, "%s\n", losses[i]);
  if (n_more > 0)
    g_string_append_printf (
        text, ngettext ("There is %u more change.\n", "There are %u more changes.\n", n_more),
        n_more);
  g_string_append_printf (text, "\n%s", _ ("Undo brings the battle back as it was."));

  dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (NULL, _ ("Not Everything Could Be Kept"), text->str));
  adw_message_dialog_add_responses (dialog, "undo", _ ("_Undo"), "close", _ ("_Close"), NULL);
  adw_message_dialog_set_default_response (dialog, "close");
  legio_connect (dialog, "response::undo", legio_open_document_undo,
                 legio_battle_pane_get_open_document (pane));
  legio_present_over (pane, GTK_WINDOW (dialog));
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
