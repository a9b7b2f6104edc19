/* SPDX-License-Identifier: MIT */

#include "files/backup/restore.h"

#include "core/base/text.h"
#include "files/backup/backup-zip.h"
#include "files/backup/own-ids.h"
#include "files/catalog/armies-folder.h"
#include "files/catalog/collection-choice.h"
#include "files/io/file-names.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <utime.h>

static gboolean
holds (const char *path, GBytes *bytes)
{
  g_autoptr (GBytes) held = legio_file_read_found (path, NULL);

  return held != NULL && g_bytes_equal (held, bytes);
}

/* "Hannibal.roster.xml" becomes "Hannibal (backup).roster.xml", and then "(backup 2)". */
static char *
make_other_name (const char *name, guint attempt)
{
  g_autoptr (GRegex) extension =
      g_regex_new ("(\\.(roster|battle|game|tabletop|list|rules))?(\\.[^.]*)?$", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *mark = legio_backup_mark (attempt);
  int stem = 0;

  g_regex_match (extension, name, 0, &match);
  g_match_info_fetch_pos (match, 0, &stem, NULL);
  return g_strdup_printf ("%.*s%s%s", stem, name, mark, name + stem);
}

/* The first name in `folder` that is free, or that has `bytes` already. With NULL for those, it
 * looks for a folder. A link to one does not count, since it may lead out of Legio's own. */
static char *
find_name (const char *folder, const char *name, GBytes *bytes)
{
  for (guint attempt = 0;; attempt++)
    {
      g_autofree char *other = attempt > 0 ? make_other_name (name, attempt) : g_strdup (name);
      g_autofree char *path = g_build_filename (folder, other, NULL);
      GStatBuf status;

      if (g_lstat (path, &status) != 0 ||
          (bytes != NULL ? holds (path, bytes) : S_ISDIR (status.st_mode)))
        return g_steal_pointer (&path);
    }
}

/* The names on a path of the backup, which may have been made on another system. */
static GStrv
split_path (const char *relative)
{
  GStrv parts = g_strsplit (relative, "/", -1);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *given = *part;

      *part = legio_file_name_for_system (given);
    }
  return parts;
}

static char *
find_path (const char *root, char **parts, GBytes *bytes)
{
  char *path = g_strdup (root);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *folder = path;

      path = find_name (folder, *part, part[1] == NULL ? bytes : NULL);
    }
  return path;
}

static gboolean
create (const char *path, GBytes *bytes, gint64 modified, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0777);
  if (!legio_file_write (path, (LegioFileKind){ "restored", "" }, bytes, NULL, error))
    return FALSE;
  /* My Armies can be sorted by date. */
  if (modified > 0)
    g_utime (path, &(struct utimbuf){ modified, modified });
  return TRUE;
}

static LegioOutcome *
restore_file (GPtrArray *outcomes, const char *root, const LegioBackupFile *file, GBytes *bytes)
{
  g_auto (GStrv) parts = split_path (file->path);
  g_autofree char *relative = g_strjoinv (G_DIR_SEPARATOR_S, parts);
  g_autofree char *usual = g_build_filename (root, relative, NULL);
  g_autofree char *path = holds (usual, bytes) ? g_strdup (usual) : find_path (root, parts, bytes);
  g_autofree char *note = NULL;
  g_autoptr (GError) error = NULL;

  if (holds (path, bytes))
    return legio_outcomes_add (outcomes, LEGIO_OUTCOME_SAME, path, NULL);
  if (!create (path, bytes, file->modified, &error))
    return legio_outcomes_add (outcomes, LEGIO_OUTCOME_SKIPPED, path, error->message);
  if (g_str_equal (path, usual))
    return legio_outcomes_add (outcomes, LEGIO_OUTCOME_RESTORED, path, NULL);

  note = g_strdup_printf (_ ("This is the backup’s “%s”. Yours differs, so both are kept."),
                          file->path);
  return legio_outcomes_add (outcomes, LEGIO_OUTCOME_KEPT_BOTH, path, note);
}

static void
restore_definitions (GPtrArray *outcomes, const LegioBackup *backup, const LegioCatalog *catalog,
                     LegioBackupFolder folder)
{
  const char *kind = folder == LEGIO_BACKUP_RULES ? "rules" : "list";
  g_autofree char *root = legio_own_folder_path (legio_catalog_get_folder (catalog), kind);
  g_autoptr (LegioOwnIds) ids = legio_own_ids_new (legio_catalog_get_folder (catalog), kind);

  LEGIO_FOREACH (const LegioBackupFile, file, backup->files)
    if (file->folder == folder)
      {
        g_autofree char *note = NULL;
        g_autoptr (GBytes) bytes = legio_own_ids_make_unique (ids, file->bytes, &note);
        const char *twin = legio_own_ids_find_copy (ids, bytes);
        LegioOutcome *outcome = twin != NULL
                                    ? legio_outcomes_add (outcomes, LEGIO_OUTCOME_SAME, twin, NULL)
                                    : restore_file (outcomes, root, file, bytes);

        if (outcome->kind == LEGIO_OUTCOME_SAME || outcome->kind == LEGIO_OUTCOME_SKIPPED)
          continue;
        legio_own_ids_add (ids, outcome->file, bytes);
        if (note != NULL)
          {
            outcome->kind = LEGIO_OUTCOME_KEPT_BOTH;
            legio_set_text (&outcome->note, note);
          }
      }
}

/* It becomes the collection, unless the player has one. */
static void
restore_collection (GPtrArray *outcomes, const char *armies, const LegioBackupFile *file)
{
  g_autofree char *current = legio_collection_choice_get (NULL);
  const gboolean has_own = current != NULL && g_file_test (current, G_FILE_TEST_EXISTS);
  const gboolean is_own = has_own && holds (current, file->bytes);
  g_autoptr (GError) error = NULL;
  LegioOutcome *outcome = is_own && file->folder == LEGIO_BACKUP_COLLECTION
                              ? legio_outcomes_add (outcomes, LEGIO_OUTCOME_SAME, current, NULL)
                              : restore_file (outcomes, armies, file, file->bytes);

  if (is_own || outcome->kind == LEGIO_OUTCOME_SKIPPED)
    return;
  if (!has_own && !legio_collection_choice_set (outcome->file, &error))
    legio_outcomes_add_error (outcomes, error);
  if (has_own && outcome->kind != LEGIO_OUTCOME_SAME)
    {
      outcome->kind = LEGIO_OUTCOME_KEPT_BOTH;
      legio_set_text (&outcome->note,
                      _ ("This is the backup’s collection. Yours differs, and is still the one in "
                         "use. To change, open this one and tick “This is my collection”."));
    }
}

static LegioBackup *
read_backup (const char *zip_path, LegioProgress *progress, GError **error)
{
  g_autoptr (GBytes) zip = legio_file_read_up_to (zip_path, LEGIO_MAX_BACKUP_SIZE, error);

  if (zip == NULL || !legio_backup_check_size (g_bytes_get_size (zip), zip_path, error))
    return NULL;
  return legio_backup_from_zip (zip, zip_path, progress, error);
}

GPtrArray *
legio_restore (const char *zip_path, const LegioCatalog *catalog, LegioProgress *progress,
               GError **error)
{
  g_autoptr (LegioBackup) backup = read_backup (zip_path, progress, error);
  g_autoptr (GPtrArray) outcomes = legio_outcomes_new ();
  g_autofree char *armies = legio_armies_folder_get ();

  if (backup == NULL)
    return NULL;

  restore_definitions (outcomes, backup, catalog, LEGIO_BACKUP_RULES);
  restore_definitions (outcomes, backup, catalog, LEGIO_BACKUP_LISTS);
  for (guint i = 0; i < backup->files->len; i++)
    {
      const LegioBackupFile *file = backup->files->pdata[i];

      if (!legio_progress_check (progress, error))
        return NULL;
      legio_progress_report (progress, (double) i / backup->files->len);
      if (file->is_collection)
        restore_collection (outcomes, armies, file);
      else if (file->folder == LEGIO_BACKUP_ARMIES)
        restore_file (outcomes, armies, file, file->bytes);
    }

  LEGIO_FOREACH (const char, stray, backup->strays)
    legio_outcomes_add (outcomes, LEGIO_OUTCOME_SKIPPED, stray,
                        _ ("This part of the zip has no place in Legio’s folders, so it was not "
                           "restored."));
  return g_steal_pointer (&outcomes);
}
