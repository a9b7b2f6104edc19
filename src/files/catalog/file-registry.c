/* SPDX-License-Identifier: MIT */

#include "files/catalog/file-registry.h"

#include <glib/gi18n.h>

void
legio_file_registry_init (LegioFileRegistry *registry, char *folder)
{
  registry->folder = folder;
  registry->files =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) legio_catalog_file_free);
  registry->faults = legio_errors_new ();
  registry->first_lists = legio_catalog_files_new ();
  registry->last_lists = legio_catalog_files_new ();
}

void
legio_file_registry_init_beside (LegioFileRegistry *registry, const LegioFileRegistry *other)
{
  legio_file_registry_init (registry, g_strdup (other->folder));
  g_hash_table_unref (registry->files);
  registry->files = g_hash_table_ref (other->files);
}

void
legio_file_registry_clear (LegioFileRegistry *registry)
{
  g_clear_pointer (&registry->own_lists, g_ptr_array_unref);
  g_ptr_array_unref (registry->first_lists);
  g_ptr_array_unref (registry->last_lists);
  g_ptr_array_unref (registry->faults);
  g_hash_table_unref (registry->files);
  g_free (registry->folder);
}

void
legio_file_registry_reset (LegioFileRegistry *registry)
{
  g_clear_pointer (&registry->own_lists, g_ptr_array_unref);
  g_ptr_array_set_size (registry->first_lists, 0);
  g_ptr_array_set_size (registry->last_lists, 0);
  g_ptr_array_set_size (registry->faults, 0);
}

const GPtrArray *
legio_file_registry_get_own_lists (LegioFileRegistry *registry)
{
  if (registry->own_lists == NULL)
    {
      registry->own_lists = legio_catalog_files_new ();
      legio_catalog_files_add_own (registry->own_lists, registry->folder, "list");
    }
  return registry->own_lists;
}

void
legio_file_registry_add (LegioFileRegistry *registry, gpointer rules_or_list,
                         const LegioCatalogFile *file)
{
  LegioCatalogFile *copy = legio_catalog_file_new (file->path, file->built_in);

  copy->carried = file->carried;
  copy->bytes = g_bytes_ref (file->bytes);
  g_hash_table_insert (registry->files, rules_or_list, copy);
}

gboolean
legio_file_registry_has_fault (const LegioFileRegistry *registry, const char *path)
{
  LEGIO_FOREACH (const GError, fault, registry->faults)
    if (g_strcmp0 (legio_error_get_file (fault), path) == 0)
      return TRUE;
  return FALSE;
}

/* A list is read once for each rule set that inherits it, but is reported once. */
void
legio_file_registry_add_fault (LegioFileRegistry *registry, const GError *error)
{
  if (error != NULL && !legio_file_registry_has_fault (registry, legio_error_get_file (error)))
    g_ptr_array_add (registry->faults, g_error_copy (error));
}

void
legio_set_taken_id_error (GError **error, const char *path, const char *id)
{
  legio_set_file_error (error, LEGIO_ERROR_INVALID, path, 1,
                        _ ("The id “%s” is taken, so this file is not used. Give it another."), id);
}
