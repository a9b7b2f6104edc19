/* SPDX-License-Identifier: MIT */

#include "app/start/armies/army-edits.h"

#include "app/base/settings.h"
#include "files/document/army-naming.h"
#include "files/io/file-names.h"
#include "files/io/wastebasket.h"

struct LegioArmyEdits {
  LegioWorkspace *workspace;
  GPtrArray *steps; /* a GPtrArray of Edit for each */
};

typedef enum { DUPLICATED, RENAMED, TRASHED } EditKind;

/* What was done to one file. */
typedef struct {
  EditKind kind;
  LegioArmyFile *before;
  char *path; /* of the copy, or of the renamed file */
  LegioTrashedFile *trashed;
  LegioOpenDocument *open_document; /* the one that lost its file to the wastebasket, or NULL */
} Edit;

static void
free_edit (gpointer data)
{
  Edit *edit = data;

  legio_army_file_unref (edit->before);
  g_free (edit->path);
  g_clear_pointer (&edit->trashed, legio_trashed_file_free);
  g_clear_object (&edit->open_document);
  g_free (edit);
}

static Edit *
add_edit (GPtrArray *step, EditKind kind, const LegioArmyFile *before)
{
  Edit *edit = g_memdup2 (&(Edit){ kind, legio_army_file_ref (before) }, sizeof (Edit));

  g_ptr_array_add (step, edit);
  return edit;
}

static guint
add_step (LegioArmyEdits *edits, GPtrArray *step)
{
  if (step->len > 0)
    g_ptr_array_add (edits->steps, g_ptr_array_ref (step));
  return step->len;
}

LegioArmyEdits *
legio_army_edits_new (LegioWorkspace *workspace)
{
  const LegioArmyEdits edits = { g_object_ref (workspace), g_ptr_array_new_with_free_func ((
                                                               GDestroyNotify) g_ptr_array_unref) };

  return g_memdup2 (&edits, sizeof edits);
}

void
legio_army_edits_free (LegioArmyEdits *edits)
{
  g_ptr_array_unref (edits->steps);
  g_object_unref (edits->workspace);
  g_free (edits);
}

static LegioOpenDocument *
find_open_document (LegioArmyEdits *edits, const char *path)
{
  LEGIO_FOREACH (LegioOpenDocument, open_document,
                 legio_workspace_get_open_documents (edits->workspace))
    if (g_strcmp0 (legio_open_document_get_path (open_document), path) == 0)
      return open_document;
  return NULL;
}

static void
follow_collection (const char *from, const char *to)
{
  g_autofree char *collection = legio_settings_dup_collection ();

  if (g_strcmp0 (collection, from) == 0)
    legio_settings_set_collection (to);
}

guint
legio_army_edits_duplicate (LegioArmyEdits *edits, const GPtrArray *files, GPtrArray *faults)
{
  g_autoptr (GPtrArray) step = g_ptr_array_new_with_free_func (free_edit);

  LEGIO_FOREACH (const LegioArmyFile, file, files)
    {
      GError *error = NULL;
      char *copy = legio_army_file_duplicate (file, &error);

      if (copy != NULL)
        add_edit (step, DUPLICATED, file)->path = copy;
      else
        g_ptr_array_add (faults, error);
    }
  return add_step (edits, step);
}

guint
legio_army_edits_trash (LegioArmyEdits *edits, const GPtrArray *files, GPtrArray *faults)
{
  g_autoptr (GPtrArray) step = g_ptr_array_new_with_free_func (free_edit);

  LEGIO_FOREACH (const LegioArmyFile, file, files)
    {
      GError *error = NULL;
      LegioTrashedFile *trashed = legio_file_trash (file->path, &error);
      Edit *edit;

      if (trashed == NULL)
        {
          g_ptr_array_add (faults, error);
          continue;
        }
      edit = add_edit (step, TRASHED, file);
      edit->trashed = trashed;
      if (g_set_object (&edit->open_document, find_open_document (edits, file->path)))
        legio_open_document_move (edit->open_document, NULL);
    }
  return add_step (edits, step);
}

static gboolean
rename_file (LegioArmyEdits *edits, const char *from, const char *to, const LegioDocumentKind *kind,
             const char *name, GError **error)
{
  LegioOpenDocument *open_document = find_open_document (edits, from);
  const gboolean is_current =
      open_document != NULL && !legio_open_document_changed_on_disk (open_document);

  if (!legio_army_path_rename (from, to, kind, name, error))
    return FALSE;

  if (open_document != NULL)
    legio_open_document_move (open_document, to);
  /* Any other has missed another program's changes, and learns of the name along with those. */
  if (is_current)
    legio_open_document_follow_rename (open_document, name);
  follow_collection (from, to);
  return TRUE;
}

guint
legio_army_edits_rename (LegioArmyEdits *edits, const LegioArmyFile *file, const char *name,
                         GPtrArray *faults)
{
  g_autoptr (GPtrArray) step = g_ptr_array_new_with_free_func (free_edit);
  g_autofree char *path = legio_army_file_find_renamed_path (file, name);
  GError *error = NULL;

  if (rename_file (edits, file->path, path, file->kind, name, &error))
    add_edit (step, RENAMED, file)->path = g_steal_pointer (&path);
  else
    g_ptr_array_add (faults, error);
  return add_step (edits, step);
}

gboolean
legio_army_edits_can_undo (const LegioArmyEdits *edits)
{
  return edits->steps->len > 0;
}

static char *
find_old_path (const Edit *edit)
{
  const char *old = edit->before->path;
  g_autofree char *start = g_strndup (old, legio_army_path_get_suffix (old) - old);

  return legio_path_find_free ("", start, legio_army_path_get_suffix (old), edit->path);
}

static void
restore (const Edit *edit, const char *path, GError **error)
{
  if (!legio_trashed_file_restore (edit->trashed, path, error))
    return;

  /* A tab that has been saved meanwhile keeps its new file. */
  if (edit->open_document != NULL && legio_open_document_get_path (edit->open_document) == NULL)
    legio_open_document_move (edit->open_document, path);
  follow_collection (edit->before->path, path);
}

static void
undo_edit (LegioArmyEdits *edits, const Edit *edit, GError **error)
{
  g_autofree char *path = find_old_path (edit);
  g_autoptr (LegioTrashedFile) copy = NULL;

  if (edit->kind == TRASHED)
    restore (edit, path, error);
  else if (edit->kind == RENAMED)
    rename_file (edits, edit->path, path, edit->before->kind, edit->before->name, error);
  else
    copy = legio_file_trash (edit->path, error);

  if (copy != NULL && find_open_document (edits, edit->path) != NULL)
    legio_open_document_move (find_open_document (edits, edit->path), NULL);
}

void
legio_army_edits_undo (LegioArmyEdits *edits, GPtrArray *faults)
{
  g_autoptr (GPtrArray) step = g_ptr_array_steal_index (edits->steps, edits->steps->len - 1);

  LEGIO_FOREACH (const Edit, edit, step)
    {
      GError *error = NULL;

      undo_edit (edits, edit, &error);
      if (error != NULL)
        g_ptr_array_add (faults, error);
    }
}
