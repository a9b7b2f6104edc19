/* SPDX-License-Identifier: MIT */

#include "app/editor/repair-job.h"

#include "app/base/settings.h"
#include "app/documents/recent.h"
#include "files/io/file-names.h"

typedef struct {
  LegioSnapshot *snapshot;
  GPtrArray *renamings;
  GPtrArray *paths;
} Input;

static gpointer
survey (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;

  return legio_repair_survey (input->renamings, legio_element_get (input->snapshot->root, "id"),
                              input->snapshot->definition->catalog, input->paths, progress);
}

static gpointer
rewrite (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;

  return legio_repair_files (input->renamings, legio_element_get (input->snapshot->root, "id"),
                             input->paths);
}

static void
free_input (gpointer data)
{
  Input *input = data;

  legio_snapshot_unref (input->snapshot);
  g_ptr_array_unref (input->renamings);
  g_ptr_array_unref (input->paths);
  g_free (input);
}

static void
start (LegioJob *job, const LegioWork *work, LegioSnapshot *snapshot, GPtrArray *renamings,
       GPtrArray *paths)
{
  const Input input = { legio_snapshot_ref (snapshot), g_ptr_array_ref (renamings),
                        g_ptr_array_ref (paths) };

  legio_job_start (job, work, g_memdup2 (&input, sizeof input));
}

/* Takes `path`, which may be NULL. */
static void
add_path (GPtrArray *paths, char *path)
{
  if (path != NULL)
    g_ptr_array_add (paths, path);
}

void
legio_repair_job_survey (LegioJob *job, LegioSnapshot *snapshot, GPtrArray *renamings)
{
  static const LegioWork work = { survey, free_input, (GDestroyNotify) legio_repair_free };
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) recent = legio_recent_list (G_MAXUINT);

  add_path (paths, legio_settings_dup_collection ());
  LEGIO_FOREACH (LegioOpenDocument, open, legio_workspace_get_open_documents (snapshot->workspace))
    add_path (paths, g_strdup (legio_open_document_get_path (open)));
  LEGIO_FOREACH (GtkRecentInfo, info, recent)
    if (legio_file_name_is_xml (gtk_recent_info_get_uri (info)))
      add_path (paths, g_filename_from_uri (gtk_recent_info_get_uri (info), NULL, NULL));
  start (job, &work, snapshot, renamings, paths);
}

void
legio_repair_job_rewrite (LegioJob *job, LegioSnapshot *snapshot, GPtrArray *renamings,
                          GPtrArray *paths)
{
  static const LegioWork work = { rewrite, free_input, (GDestroyNotify) legio_repair_free };

  start (job, &work, snapshot, renamings, paths);
}
