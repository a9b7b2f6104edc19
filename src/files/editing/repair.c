/* SPDX-License-Identifier: MIT */

#include "files/editing/repair.h"

#include "core/base/platform.h"
#include "files/catalog/armies-folder.h"
#include "files/catalog/catalog-file.h"
#include "files/io/whole-file.h"

#include <stdlib.h>

static LegioRepair *
repair_new (void)
{
  LegioRepair *repair = g_new (LegioRepair, 1);

  repair->paths = g_ptr_array_new_with_free_func (g_free);
  repair->faults = legio_errors_new ();
  return repair;
}

void
legio_repair_free (LegioRepair *repair)
{
  g_ptr_array_unref (repair->paths);
  g_ptr_array_unref (repair->faults);
  g_free (repair);
}

static gboolean
write_back (const char *path, GBytes *bytes, GPtrArray *warnings, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, path, error);
  LegioFileKind kind = { .format = "xml" };

  if (reader == NULL)
    return FALSE;

  /* A collection is a roster too, and this replaces each file with the same kind of file. */
  kind.content = g_intern_string ((const char *) legio_xml_reader_root (reader)->name);
  if (!legio_inputs_check_output (path, kind, NULL))
    kind = LEGIO_COLLECTION_FILE;
  return legio_file_write (path, kind, bytes, warnings, error);
}

static void
add_file (LegioRepair *repair, const GPtrArray *renamings, const char *rules_id, const char *path,
          gboolean writes)
{
  GError *error = NULL;
  g_autoptr (GBytes) bytes = legio_file_read_found (path, &error);
  g_autoptr (GBytes) repaired =
      bytes != NULL ? legio_renamings_apply (renamings, rules_id, bytes, path, &error) : NULL;

  if (repaired != NULL && (!writes || write_back (path, repaired, repair->faults, &error)))
    g_ptr_array_add (repair->paths, g_strdup (path));
  if (error != NULL)
    g_ptr_array_add (repair->faults, error);
}

/* A file may be reached by several paths, and must be repaired once: two codes may have been
 * exchanged. */
static gboolean
is_unseen (GHashTable *seen, const char *path)
{
  char *real = legio_platform_resolve_path (path);

  return real != NULL && g_hash_table_add (seen, real);
}

LegioRepair *
legio_repair_survey (const GPtrArray *renamings, const char *rules_id, const LegioCatalog *catalog,
                     const GPtrArray *other_paths, LegioProgress *progress)
{
  LegioRepair *repair = repair_new ();
  g_autofree char *lists = legio_own_folder_path (legio_catalog_get_folder (catalog), "list");
  g_autofree char *armies = legio_armies_folder_get ();
  g_autoptr (GPtrArray) paths = legio_armies_folder_list (lists, NULL, repair->faults, progress);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  g_ptr_array_extend_and_steal (paths,
                                legio_armies_folder_list (armies, NULL, repair->faults, progress));
  LEGIO_FOREACH (const char, path, other_paths)
    g_ptr_array_add (paths, g_strdup (path));

  for (guint i = 0; i < paths->len && !legio_progress_is_cancelled (progress); i++)
    {
      legio_progress_report (progress, (double) i / paths->len);
      if (is_unseen (seen, paths->pdata[i]))
        add_file (repair, renamings, rules_id, paths->pdata[i], FALSE);
    }
  return repair;
}

LegioRepair *
legio_repair_files (const GPtrArray *renamings, const char *rules_id, const GPtrArray *paths)
{
  LegioRepair *repair = repair_new ();

  LEGIO_FOREACH (const char, path, paths)
    add_file (repair, renamings, rules_id, path, TRUE);
  return repair;
}
