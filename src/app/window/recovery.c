/* SPDX-License-Identifier: MIT */

#include "app/window/recovery.h"

#include "app/documents/draft.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

typedef struct {
  GStrv ids;
  LegioCatalog *catalog;
} Input;

/* What became of one draft: either its document or a fault. */
typedef struct {
  const char *id;
  LegioOpenDocument *open_document;
  GError *fault;
} Outcome;

static void
input_free (gpointer input)
{
  g_strfreev (((Input *) input)->ids);
  g_free (input);
}

static void
outcome_free (gpointer data)
{
  Outcome *outcome = data;

  g_clear_object (&outcome->open_document);
  g_clear_error (&outcome->fault);
  g_free (outcome);
}

static gpointer
read_drafts (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  const LegioReadOptions options = { input->catalog, .progress = progress };
  GPtrArray *outcomes = g_ptr_array_new_with_free_func (outcome_free);

  for (char **id = input->ids; *id != NULL && !legio_progress_is_cancelled (progress); id++)
    {
      Outcome outcome = { *id };

      outcome.open_document = legio_open_document_recover (*id, &options, &outcome.fault);
      g_ptr_array_add (outcomes, g_memdup2 (&outcome, sizeof outcome));
    }
  return outcomes;
}

static void
report_unreadable_drafts (LegioWindow *window, const GPtrArray *faults)
{
  g_autofree char *causes = legio_errors_describe (faults);
  g_autofree char *body = g_strdup_printf (
      /* Translators: follows the path of each draft, and why it cannot be read. */
      ngettext (
          "%s\n\nThe draft is kept there, and will open at a later start if it can be read.",
          "%s\n\nThe drafts are kept there, and will open at a later start if they can be read.",
          faults->len),
      g_strchomp (causes));

  legio_show_message (GTK_WIDGET (window), _ ("Could Not Recover a Draft"), body);
}

static void
show_drafts (GtkWidget *window, gpointer result, const GError *error)
{
  const GPtrArray *outcomes = result;
  g_autoptr (GPtrArray) faults = legio_errors_new ();
  guint recovered = 0;

  LEGIO_FOREACH (Outcome, outcome, outcomes)
    if (outcome->open_document != NULL)
      {
        legio_window_add_document (LEGIO_WINDOW (window), outcome->open_document);
        recovered++;
      }
    else if (legio_draft_mark_unreadable (outcome->id))
      g_ptr_array_add (faults, g_steal_pointer (&outcome->fault));

  if (faults->len > 0)
    report_unreadable_drafts (LEGIO_WINDOW (window), faults);
  if (recovered > 0)
    legio_toast (window,
                 ngettext ("Recovered %u unsaved draft", "Recovered %u unsaved drafts", recovered),
                 recovered);
}

static void
on_stopped (GtkWidget *window)
{
  legio_toast (window, _ ("Your unsaved drafts are kept, and will open at the next start"));
}

void
legio_recover_drafts (LegioWindow *window)
{
  static const LegioErrandKind recovering = {
    { read_drafts, input_free, (GDestroyNotify) g_ptr_array_unref },
    show_drafts,
    on_stopped,
  };
  const Input input = { legio_drafts_list (),
                        legio_workspace_get_catalog (legio_window_get_workspace (window)) };
  gboolean all_small = TRUE;

  for (char **id = input.ids; *id != NULL; id++)
    all_small &= !legio_draft_is_large (*id);
  legio_errand_start (GTK_WIDGET (window),
                      (LegioErrand){ &recovering, g_memdup2 (&input, sizeof input), input.catalog,
                                     g_strdup (_ ("Recovering unsaved drafts")),
                                     .is_quick = all_small });
}
