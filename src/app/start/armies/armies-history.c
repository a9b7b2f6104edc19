/* SPDX-License-Identifier: MIT */

#include "app/start/armies/armies-history.h"

#include "app/base/job.h"
#include "app/base/signals.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

/* A folder that cannot be written to gives a fault for every file. */
#define MAX_FAULTS_SHOWN 5

struct _LegioArmiesHistory {
  AdwBin parent_instance;

  LegioWorkspace *workspace;
  LegioJob *job;
  GPtrArray *done;        /* of LegioArmyStep */
  LegioArmyStep *running; /* until its thread has returned, even if it was stopped */
};

G_DEFINE_FINAL_TYPE (LegioArmiesHistory, legio_armies_history, ADW_TYPE_BIN)

static guint changed_signal;

static void
announce (LegioArmiesHistory *self, const LegioArmyStep *step, guint count)
{
  const char *name = legio_army_step_get_first_name (step);

  if (step->kind == LEGIO_ARMY_STEP_RENAME)
    legio_toast_undo (self, _ ("Renamed “%s”"), name);
  else if (step->kind == LEGIO_ARMY_STEP_DUPLICATE && count == 1)
    legio_toast_undo (self, _ ("Duplicated “%s”"), name);
  else if (step->kind == LEGIO_ARMY_STEP_DUPLICATE)
    legio_toast_undo (self, ngettext ("Duplicated %u file", "Duplicated %u files", count), count);
  else if (count == 1)
    legio_toast_undo (self, _ ("Moved “%s” to the wastebasket"), name);
  else
    legio_toast_undo (
        self,
        ngettext ("Moved %u file to the wastebasket", "Moved %u files to the wastebasket", count),
        count);
}

static void
show_faults (LegioArmiesHistory *self, const LegioArmyStep *step, GPtrArray *faults)
{
  static const char *const headings[] = {
    [LEGIO_ARMY_STEP_DUPLICATE] = N_ ("Could Not Duplicate"),
    [LEGIO_ARMY_STEP_RENAME] = N_ ("Could Not Rename"),
    [LEGIO_ARMY_STEP_TRASH] = N_ ("Could Not Move to the Wastebasket"),
  };

  if (faults->len > MAX_FAULTS_SHOWN)
    {
      const guint rest = faults->len - MAX_FAULTS_SHOWN;

      g_ptr_array_set_size (faults, MAX_FAULTS_SHOWN);
      g_ptr_array_add (
          faults,
          g_error_new (LEGIO_ERROR, LEGIO_ERROR_IO,
                       ngettext ("And %u more problem.", "And %u more problems.", rest), rest));
    }
  legio_show_warnings (GTK_WIDGET (self),
                       step->is_done ? _ (headings[step->kind]) : _ ("Could Not Undo"), faults);
}

static gpointer
run_step (gpointer history, LegioProgress *progress, GError **error)
{
  legio_army_step_run (((LegioArmiesHistory *) history)->running, progress);
  return NULL;
}

/* The job calls this even if it was stopped or the page has closed: tabs must still follow the
 * files that it got to. */
static void
finish_step (gpointer history)
{
  g_autoptr (LegioArmiesHistory) self = history;
  g_autoptr (GPtrArray) faults = legio_errors_new ();
  LegioArmyStep *step = g_steal_pointer (&self->running);
  const guint count = legio_army_step_finish (step, faults);
  const gboolean can_be_undone = step->is_done && count > 0;

  if (can_be_undone)
    g_ptr_array_add (self->done, step);

  /* Before the toast, since a change dismisses the last one. */
  g_signal_emit (self, changed_signal, 0);
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL)
    show_faults (self, step, faults);
  if (can_be_undone)
    announce (self, step, count);
  else
    legio_army_step_free (step);
}

void
legio_armies_history_run (LegioArmiesHistory *self, LegioArmyStep *step)
{
  static const LegioWork work = { run_step, finish_step };

  if (self->running != NULL)
    {
      legio_toast (self, _ ("Legio is still busy with the last change"));
      legio_army_step_free (step);
      return;
    }
  self->running = step;
  legio_army_step_begin (step, self->workspace);
  legio_job_start (self->job, &work, g_object_ref (self));
}

gboolean
legio_armies_history_can_undo (LegioArmiesHistory *self)
{
  return self->done->len > 0;
}

void
legio_armies_history_undo (LegioArmiesHistory *self)
{
  if (self->running == NULL && self->done->len > 0)
    legio_armies_history_run (self, g_ptr_array_steal_index (self->done, self->done->len - 1));
}

static void
legio_armies_history_finalize (GObject *object)
{
  LegioArmiesHistory *self = LEGIO_ARMIES_HISTORY (object);

  g_ptr_array_unref (self->done);
  g_object_unref (self->job);
  g_clear_object (&self->workspace);
  G_OBJECT_CLASS (legio_armies_history_parent_class)->finalize (object);
}

static void
legio_armies_history_class_init (LegioArmiesHistoryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_armies_history_finalize;
  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_armies_history_init (LegioArmiesHistory *self)
{
  GtkWidget *progress;

  self->done = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_army_step_free);
  self->job = g_object_new (LEGIO_TYPE_JOB, NULL);
  progress = g_object_new (LEGIO_TYPE_JOB_PROGRESS, "job", self->job, NULL);
  gtk_widget_add_css_class (progress, "padded");
  adw_bin_set_child (ADW_BIN (self), progress);
}

LegioArmiesHistory *
legio_armies_history_new (LegioWorkspace *workspace)
{
  LegioArmiesHistory *self = g_object_new (LEGIO_TYPE_ARMIES_HISTORY, NULL);

  self->workspace = g_object_ref (workspace);
  return self;
}
