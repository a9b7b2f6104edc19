/* SPDX-License-Identifier: MIT */

#include "files/backup/backup.h"

#include "core/base/platform.h"
#include "files/backup/backup-zip.h"
#include "files/catalog/armies-folder.h"
#include "files/catalog/collection-choice.h"
#include "files/document/formats.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>

typedef struct {
  LegioBackup *backup;
  GPtrArray *outcomes;
  const char *zip_path;
  char *collection; /* its path, until it is in the backup; otherwise NULL */
  LegioProgress *progress;
} Packing;

/* A name that every system's zip can hold. */
static char *
make_portable (const char *path)
{
  char *name = g_strdelimit (g_filename_display_name (path), G_DIR_SEPARATOR_S, '/');

  for (char *c = name; *c != '\0'; c++)
    if (*c == '\\' || g_ascii_iscntrl (*c))
      *c = '-';
  return name;
}

static gboolean
is_same_file (const LegioFileStatus *status, const char *path)
{
  LegioFileStatus other;

  return path != NULL && legio_platform_stat (path, &other) &&
         legio_file_status_is_same_file (&other, status);
}

/* `name` is its path within the folder. It fails only where the whole backup must. */
static gboolean
pack_file (Packing *packing, LegioBackupFolder folder, const char *path, const char *name,
           GError **error)
{
  g_autofree char *portable = make_portable (name);
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = legio_file_read_found (path, &failure);
  LegioBackupFile file = { folder, portable };
  LegioFileStatus status;

  if (bytes == NULL)
    {
      legio_outcomes_add_error (packing->outcomes, failure);
      return TRUE;
    }

  legio_platform_stat (path, &status);
  file.bytes = bytes;
  file.modified = status.modified / G_USEC_PER_SEC;
  file.is_collection = is_same_file (&status, packing->collection);
  legio_outcomes_add (packing->outcomes, LEGIO_OUTCOME_SAVED, path, NULL);
  if (file.is_collection && folder == LEGIO_BACKUP_ARMIES)
    g_clear_pointer (&packing->collection, g_free);
  return legio_progress_check (packing->progress, error) &&
         legio_backup_add (packing->backup, &file, packing->zip_path, error);
}

static gboolean
pack_own_files (Packing *packing, const LegioCatalog *catalog, LegioBackupFolder folder,
                GError **error)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();

  legio_catalog_files_add_own (files, legio_catalog_get_folder (catalog),
                               folder == LEGIO_BACKUP_RULES ? "rules" : "list");
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    if (!pack_file (packing, folder, file->path, strrchr (file->path, G_DIR_SEPARATOR) + 1, error))
      return FALSE;
  return TRUE;
}

static gboolean
pack_armies (Packing *packing, GError **error)
{
  g_autofree char *folder = legio_armies_folder_get ();
  g_autoptr (GPtrArray) faults = legio_errors_new ();
  g_autoptr (GPtrArray) paths = legio_armies_folder_list (folder, NULL, faults, packing->progress);

  LEGIO_FOREACH (const GError, fault, faults)
    legio_outcomes_add_error (packing->outcomes, fault);
  for (guint i = 0; i < paths->len; i++)
    {
      const char *path = paths->pdata[i];
      const char *name = path + strlen (folder);

      legio_progress_report (packing->progress, (double) i / paths->len);
      if (!pack_file (packing, LEGIO_BACKUP_ARMIES, path, name + strspn (name, G_DIR_SEPARATOR_S),
                      error))
        return FALSE;
    }
  return TRUE;
}

/* Legio reads its own XML under any name, but restores only names that it knows. */
static gboolean
pack_collection (Packing *packing, GError **error)
{
  g_autofree char *base = g_path_get_basename (packing->collection);
  const char *visible = base + strspn (base, ".");
  const LegioFormat *format = legio_format_for_path (visible);
  g_autofree char *name =
      g_strconcat (visible, format != NULL && legio_format_can_read (format) ? "" : ".xml", NULL);

  legio_inputs_add_if_new (packing->collection, LEGIO_COLLECTION_FILE);
  return pack_file (packing, LEGIO_BACKUP_COLLECTION, packing->collection, name, error);
}

/* The extension keeps a slip of the hand from replacing one of the player's files. */
static gboolean
check_name (const char *zip_path, GError **error)
{
  const char *dot = strrchr (zip_path, '.');

  if (dot != NULL && g_ascii_strcasecmp (dot, ".zip") == 0)
    return TRUE;
  legio_set_file_error (error, LEGIO_ERROR_INVALID, zip_path, 0, "%s",
                        _ ("A backup is a zip. Give it a name that ends in .zip."));
  return FALSE;
}

GPtrArray *
legio_back_up (const char *zip_path, const LegioCatalog *catalog, LegioProgress *progress,
               GError **error)
{
  g_autoptr (LegioBackup) backup = legio_backup_new ();
  g_autoptr (GPtrArray) outcomes = legio_outcomes_new ();
  g_autoptr (GBytes) zip = NULL;
  Packing packing = { backup, outcomes, zip_path, legio_collection_choice_get (NULL), progress };

  if (check_name (zip_path, error) &&
      pack_own_files (&packing, catalog, LEGIO_BACKUP_RULES, error) &&
      pack_own_files (&packing, catalog, LEGIO_BACKUP_LISTS, error) &&
      pack_armies (&packing, error) &&
      (packing.collection == NULL || pack_collection (&packing, error)))
    zip = legio_backup_to_zip (backup, zip_path, progress, error);
  g_free (packing.collection);

  if (zip == NULL ||
      !legio_file_write (zip_path, (LegioFileKind){ "backup", "zip" }, zip, NULL, error))
    return NULL;
  return g_steal_pointer (&outcomes);
}
