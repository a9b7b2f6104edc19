/* SPDX-License-Identifier: MIT */

/* GIO does not say where it puts a file, and lists the wastebasket only through GVfs, which not
 * every desktop has. So the file is found by its inode, in the folders that the freedesktop.org
 * Trash specification names. */

#include "files/io/wastebasket.h"

#include "core/base/arrays.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

struct LegioTrashedFile {
  GStatBuf status;
  GPtrArray *wastebaskets; /* the paths of those that it may be in */
};

/* The player's own, and those of a disk that is mounted on any folder above the file. */
static GPtrArray *
list_wastebaskets (const char *path)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = realpath (parent, NULL);

  g_ptr_array_add (paths, g_build_filename (g_get_user_data_dir (), "Trash", NULL));
  for (char *end = folder != NULL ? strchr (folder, '\0') : NULL; end != NULL;
       end = strrchr (folder, '/'))
    {
      *end = '\0';
      g_ptr_array_add (paths, g_strdup_printf ("%s/.Trash-%u", folder, (guint) geteuid ()));
      g_ptr_array_add (paths, g_strdup_printf ("%s/.Trash/%u", folder, (guint) geteuid ()));
    }
  return paths;
}

LegioTrashedFile *
legio_file_trash (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) failure = NULL;
  LegioTrashedFile trashed = { 0 };

  /* If this fails then so does the move, which says why. */
  g_lstat (path, &trashed.status);
  if (!g_file_trash (file, NULL, &failure))
    {
      legio_set_file_error (error, LEGIO_ERROR_IO, path, 0,
                            _ ("It cannot be moved to the wastebasket, and stays where it is. %s"),
                            failure->message);
      return NULL;
    }
  trashed.wastebaskets = list_wastebaskets (path);
  return g_memdup2 (&trashed, sizeof trashed);
}

/* An inode is used again once its file is deleted, so the size and date must agree too. */
static gboolean
is_same_file (const char *path, const GStatBuf *wanted)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0 && status.st_dev == wanted->st_dev &&
         status.st_ino == wanted->st_ino && status.st_size == wanted->st_size &&
         status.st_mtime == wanted->st_mtime;
}

/* Returns the name that the file has in that wastebasket, or NULL. */
static char *
find_name (const char *wastebasket, const GStatBuf *wanted)
{
  g_autofree char *files = g_build_filename (wastebasket, "files", NULL);
  g_autoptr (GDir) dir = g_dir_open (files, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (files, name, NULL);

      if (is_same_file (path, wanted))
        return g_strdup (name);
    }
  return NULL;
}

static gboolean
move_out (const char *wastebasket, const char *name, const char *path, GError **error)
{
  g_autoptr (GFile) source = g_file_new_build_filename (wastebasket, "files", name, NULL);
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autofree char *record = g_strdup_printf ("%s/info/%s.trashinfo", wastebasket, name);
  g_autofree char *folder = g_path_get_dirname (path);

  g_mkdir_with_parents (folder, 0777);
  if (!g_file_move (source, target, G_FILE_COPY_NOFOLLOW_SYMLINKS, NULL, NULL, NULL, error))
    return FALSE;
  g_remove (record);
  return TRUE;
}

gboolean
legio_trashed_file_restore (const LegioTrashedFile *trashed, const char *path, GError **error)
{
  LEGIO_FOREACH (const char, wastebasket, trashed->wastebaskets)
    {
      g_autofree char *name = find_name (wastebasket, &trashed->status);

      if (name != NULL)
        return move_out (wastebasket, name, path, error);
    }
  legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, path, 0,
                        _ ("It is no longer in the wastebasket."));
  return FALSE;
}

void
legio_trashed_file_free (LegioTrashedFile *trashed)
{
  g_ptr_array_unref (trashed->wastebaskets);
  g_free (trashed);
}
