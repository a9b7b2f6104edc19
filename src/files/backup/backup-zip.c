/* SPDX-License-Identifier: MIT */

#include "files/backup/backup-zip.h"

#include "files/catalog/armies-folder.h"
#include "files/document/formats.h"
#include "files/io/zip.h"

#include <glib/gi18n.h>

#define MANIFEST "legio-backup.ini"
#define GROUP "Backup"
#define FORMAT 1

/* Room for the folders and the metadata that other programs add when they zip a backup again. */
#define MAX_MEMBERS (4 * LEGIO_MAX_BACKUP_FILES)

static const char *const folder_names[LEGIO_N_BACKUP_FOLDERS] = { "rules", "lists", "armies",
                                                                  "collection" };

static void
file_free (gpointer data)
{
  LegioBackupFile *file = data;

  g_free (file->path);
  g_bytes_unref (file->bytes);
  g_free (file);
}

LegioBackup *
legio_backup_new (void)
{
  LegioBackup *backup = g_new0 (LegioBackup, 1);

  backup->files = g_ptr_array_new_with_free_func (file_free);
  backup->strays = g_ptr_array_new_with_free_func (g_free);
  return backup;
}

void
legio_backup_free (LegioBackup *backup)
{
  g_ptr_array_unref (backup->files);
  g_ptr_array_unref (backup->strays);
  g_free (backup);
}

static void
set_limit_error (const char *name, GError **error)
{
  legio_set_file_error (error, LEGIO_ERROR_TOO_LARGE, name, 0,
                        _ ("The backup is past Legio’s limit of %d files and %d MiB. Take some "
                           "files out of it, and copy those by hand."),
                        LEGIO_MAX_BACKUP_FILES, LEGIO_MAX_BACKUP_MIB);
}

gboolean
legio_backup_check_size (gsize size, const char *name, GError **error)
{
  if (size > LEGIO_MAX_BACKUP_SIZE)
    set_limit_error (name, error);
  return size <= LEGIO_MAX_BACKUP_SIZE;
}

gboolean
legio_backup_add (LegioBackup *backup, const LegioBackupFile *file, const char *name,
                  GError **error)
{
  LegioBackupFile *copy = g_memdup2 (file, sizeof *file);

  copy->path = g_strdup (file->path);
  copy->bytes = g_bytes_ref (file->bytes);
  g_ptr_array_add (backup->files, copy);
  backup->size += g_bytes_get_size (file->bytes);

  if (backup->files->len <= LEGIO_MAX_BACKUP_FILES)
    return legio_backup_check_size (backup->size, name, error);
  set_limit_error (name, error);
  return FALSE;
}

GBytes *
legio_backup_to_zip (const LegioBackup *backup, const char *name, LegioProgress *progress,
                     GError **error)
{
  g_autoptr (GPtrArray) members = legio_zip_members_new ();
  g_autoptr (GKeyFile) manifest = g_key_file_new ();
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (GBytes) zip = NULL;
  gint64 newest = 0;
  char *text;

  g_key_file_set_integer (manifest, GROUP, "Format", FORMAT);
  LEGIO_FOREACH (const LegioBackupFile, file, backup->files)
    {
      g_autofree char *path = g_strjoin ("/", folder_names[file->folder], file->path, NULL);

      if (file->is_collection)
        g_key_file_set_string (manifest, GROUP, "Collection", path);
      legio_zip_members_add (members, path, file->bytes, file->modified);
      newest = MAX (newest, file->modified);
    }

  text = g_key_file_to_data (manifest, NULL, NULL);
  bytes = g_bytes_new_take (text, strlen (text));
  legio_zip_members_add (members, MANIFEST, bytes, newest);
  if (!legio_backup_check_size (backup->size + g_bytes_get_size (bytes), name, error))
    return NULL;
  zip = legio_zip_pack_tree (members, name, progress, error);
  return zip != NULL && legio_backup_check_size (g_bytes_get_size (zip), name, error)
             ? g_steal_pointer (&zip)
             : NULL;
}

/* Zipping the unpacked folder puts everything a level down, so it may be at any depth. */
static const LegioZipMember *
find_manifest (const GPtrArray *members)
{
  const LegioZipMember *found = NULL;

  LEGIO_FOREACH (const LegioZipMember, member, members)
    if (member->bytes != NULL &&
        (g_str_equal (member->path, MANIFEST) || g_str_has_suffix (member->path, "/" MANIFEST)) &&
        (found == NULL || strlen (member->path) < strlen (found->path)))
      found = member;
  return found;
}

/* `collection` is set to the path that it names, or to NULL. */
static gboolean
read_manifest (const LegioZipMember *member, const char *name, char **collection, GError **error)
{
  g_autoptr (GKeyFile) manifest = g_key_file_new ();
  g_autofree char *path = NULL;
  int format = 0;

  if (member != NULL && g_bytes_get_size (member->bytes) > 0 &&
      g_key_file_load_from_bytes (manifest, member->bytes, G_KEY_FILE_NONE, NULL))
    format = g_key_file_get_integer (manifest, GROUP, "Format", NULL);

  if (format > FORMAT)
    legio_set_file_error (error, LEGIO_ERROR_TOO_NEW, name, 0, "%s",
                          _ ("The backup was made by a newer Legio. Update Legio to restore it."));
  else if (format < 1)
    legio_set_file_error (
        error, LEGIO_ERROR_INVALID, name, 0,
        _ ("This is not a Legio backup: its “%s” is missing or damaged. Choose another zip."),
        MANIFEST);

  path = g_key_file_get_string (manifest, GROUP, "Collection", NULL);
  *collection = path != NULL ? g_utf8_normalize (path, -1, G_NORMALIZE_NFC) : NULL;
  return format == FORMAT;
}

/* This is what keeps a restore within Legio's folders. */
static gboolean
is_safe (const char *path, guint max_depth)
{
  g_auto (GStrv) parts = g_strsplit (path, "/", -1);

  for (char **part = parts; *part != NULL; part++)
    if (**part == '\0' || **part == '.')
      return FALSE;
  for (const char *c = path; *c != '\0'; c++)
    if (g_ascii_iscntrl (*c))
      return FALSE;
  return parts[0] != NULL && g_strv_length (parts) <= max_depth + 1;
}

/* Fills in the folder and the path, which is borrowed. FALSE for a file that has no place. */
static gboolean
place (const char *path, LegioBackupFile *file)
{
  const LegioFormat *format = legio_format_for_path (path);
  const gboolean is_xml = format == legio_format_find ("xml");

  for (file->folder = 0; file->folder < LEGIO_N_BACKUP_FOLDERS; file->folder++)
    {
      const gsize length = strlen (folder_names[file->folder]);

      if (strncmp (path, folder_names[file->folder], length) != 0 || path[length] != '/')
        continue;
      file->path = (char *) path + length + 1;
      return is_safe (file->path,
                      file->folder == LEGIO_BACKUP_ARMIES ? LEGIO_MAX_ARMIES_DEPTH : 0) &&
             (is_xml || (file->folder == LEGIO_BACKUP_COLLECTION && format != NULL &&
                         legio_format_can_read (format)));
    }
  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  const LegioBackupFile *first = *(LegioBackupFile *const *) a;
  const LegioBackupFile *second = *(LegioBackupFile *const *) b;

  if (first->folder != second->folder)
    return first->folder < second->folder ? -1 : 1;
  return strcmp (first->path, second->path);
}

LegioBackup *
legio_backup_from_zip (GBytes *zip, const char *name, LegioProgress *progress, GError **error)
{
  const LegioZipLimits limits = { MAX_MEMBERS, LEGIO_MAX_BACKUP_SIZE, set_limit_error };
  g_autoptr (GPtrArray) members = legio_zip_unpack_tree (zip, &limits, name, progress, error);
  const LegioZipMember *manifest = members != NULL ? find_manifest (members) : NULL;
  g_autoptr (LegioBackup) backup = legio_backup_new ();
  g_autofree char *collection = NULL;
  gsize root;

  if (members == NULL || !read_manifest (manifest, name, &collection, error) || manifest == NULL)
    return NULL;

  root = strlen (manifest->path) - strlen (MANIFEST);
  LEGIO_FOREACH (const LegioZipMember, member, members)
    {
      LegioBackupFile file = { .bytes = member->bytes, .modified = member->modified };

      if (member == manifest)
        continue;
      if (member->bytes == NULL || strncmp (member->path, manifest->path, root) != 0 ||
          !place (member->path + root, &file))
        {
          g_ptr_array_add (backup->strays, g_strdup (member->path));
          continue;
        }
      file.is_collection =
          file.folder == LEGIO_BACKUP_COLLECTION ||
          (file.folder == LEGIO_BACKUP_ARMIES && g_strcmp0 (member->path + root, collection) == 0);
      if (!legio_backup_add (backup, &file, name, error))
        return NULL;
    }
  g_ptr_array_sort (backup->files, compare_files);
  return g_steal_pointer (&backup);
}
