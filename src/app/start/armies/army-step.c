/* SPDX-License-Identifier: MIT */

#include "app/start/armies/army-step.h"

#include "app/base/settings.h"
#include "files/document/army-naming.h"
#include "files/io/file-names.h"
#include "files/io/wastebasket.h"

/* What a step does to one file. Each run takes it from one path to another, where NULL stands for
 * the wastebasket, or for a copy that is not yet made. */
typedef struct {
  LegioArmyFile *before;
  char *from;
  char *to;
  LegioTrashedFile *trashed;
  gboolean succeeded;
  GError *fault;

  LegioOpenDocument *open_document; /* that has the file, or had it until it was trashed */
  gboolean is_up_to_date;           /* it has not missed a change by another program */
} Change;

static void
free_change (gpointer data)
{
  Change *change = data;

  legio_army_file_unref (change->before);
  g_free (change->from);
  g_free (change->to);
  g_clear_pointer (&change->trashed, legio_trashed_file_free);
  g_clear_error (&change->fault);
  g_clear_object (&change->open_document);
  g_free (change);
}

LegioArmyStep *
legio_army_step_new (LegioArmyStepKind kind, const GPtrArray *files, const char *name)
{
  const LegioArmyStep step = { kind, g_strdup (name), FALSE,
                               g_ptr_array_new_with_free_func (free_change) };

  LEGIO_FOREACH (const LegioArmyFile, file, files)
    {
      const Change change = { legio_army_file_ref (file),
                              kind != LEGIO_ARMY_STEP_DUPLICATE ? g_strdup (file->path) : NULL };

      g_ptr_array_add (step.changes, g_memdup2 (&change, sizeof change));
    }
  return g_memdup2 (&step, sizeof step);
}

void
legio_army_step_free (LegioArmyStep *step)
{
  g_ptr_array_unref (step->changes);
  g_free (step->name);
  g_free (step);
}

const char *
legio_army_step_get_first_name (const LegioArmyStep *step)
{
  return ((const Change *) step->changes->pdata[0])->before->name;
}

void
legio_army_step_begin (LegioArmyStep *step, LegioWorkspace *workspace)
{
  LEGIO_FOREACH (Change, change, step->changes)
    {
      if (change->from != NULL)
        g_set_object (&change->open_document, legio_workspace_find_path (workspace, change->from));
      change->is_up_to_date = change->open_document != NULL &&
                              !legio_document_file_changed_on_disk (
                                  legio_open_document_get_file (change->open_document));
    }
}

static char *
find_old_path (const Change *change)
{
  const char *old = change->before->path;
  g_autofree char *start = g_strndup (old, legio_army_path_get_suffix (old) - old);

  return legio_path_find_free ("", start, legio_army_path_get_suffix (old), change->from);
}

static const char *
get_new_name (const LegioArmyStep *step, const Change *change)
{
  return step->is_done ? change->before->name : step->name;
}

static void
run_change (const LegioArmyStep *step, Change *change)
{
  const LegioArmyFile *file = change->before;

  if (step->kind == LEGIO_ARMY_STEP_RENAME)
    {
      change->to = step->is_done ? find_old_path (change)
                                 : legio_army_file_find_renamed_path (file, step->name);
      legio_army_path_rename (change->from, change->to, file->kind, get_new_name (step, change),
                              &change->fault);
    }
  else if (change->from != NULL)
    change->trashed = legio_file_trash (change->from, &change->fault);
  else if (step->kind == LEGIO_ARMY_STEP_DUPLICATE)
    change->to = legio_army_file_duplicate (file, &change->fault);
  else
    {
      change->to = find_old_path (change);
      legio_trashed_file_restore (change->trashed, change->to, &change->fault);
    }
  change->succeeded = change->fault == NULL;
}

void
legio_army_step_run (LegioArmyStep *step, LegioProgress *progress)
{
  for (guint i = 0; i < step->changes->len && !legio_progress_is_cancelled (progress); i++)
    {
      legio_progress_report (progress, (double) i / step->changes->len);
      run_change (step, step->changes->pdata[i]);
    }
}

static void
follow_file (const LegioArmyStep *step, const Change *change)
{
  g_autofree char *collection = legio_settings_dup_collection ();
  const char *last_path = change->from != NULL ? change->from : change->before->path;

  if (step->kind != LEGIO_ARMY_STEP_DUPLICATE && change->to != NULL &&
      g_strcmp0 (collection, last_path) == 0)
    legio_settings_set_collection (change->to);

  /* A tab that has been saved elsewhere meanwhile keeps its new file. */
  if (change->open_document == NULL ||
      g_strcmp0 (legio_open_document_get_path (change->open_document), change->from) != 0)
    return;

  legio_open_document_move (change->open_document, change->to);
  /* Any other learns of its name along with the changes that it has missed. */
  if (step->kind == LEGIO_ARMY_STEP_RENAME && change->is_up_to_date)
    legio_open_document_follow_rename (change->open_document, get_new_name (step, change));
}

guint
legio_army_step_finish (LegioArmyStep *step, GPtrArray *faults)
{
  LEGIO_FOREACH (Change, change, step->changes)
    if (change->fault != NULL)
      g_ptr_array_add (faults, g_steal_pointer (&change->fault));

  for (guint i = step->changes->len; i-- > 0;)
    {
      Change *change = step->changes->pdata[i];

      if (!change->succeeded)
        {
          g_ptr_array_remove_index (step->changes, i);
          continue;
        }
      follow_file (step, change);
      g_free (change->from);
      change->from = g_steal_pointer (&change->to);
      change->succeeded = FALSE;
    }
  step->is_done = !step->is_done;
  return step->changes->len;
}
