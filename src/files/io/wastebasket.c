/* SPDX-License-Identifier: MIT */

/* GIO does not say where it puts a file, and lists the wastebasket only through GVfs, which not
 * every desktop has. So the file is found by its inode, in the folders where it may be. */

#include "files/io/wastebasket.h"

#include "core/base/arrays.h"
#include "core/base/platform.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct LegioTrashedFile {
  LegioFileStatus status;
  GPtrArray *wastebaskets; /* the paths of those that it may be in */
};

LegioTrashedFile *
legio_file_trash (const char *path, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) failure = NULL;
  LegioTrashedFile trashed = { 0 };

  /* If this fails then so does the move, which says why. */
  legio_platform_lstat (path, &trashed.status);
  if (!g_file_trash (file, NULL, &failure))
    {
      legio_set_file_error (error, LEGIO_ERROR_IO, path, 0,
                            _ ("It cannot be moved to the wastebasket, and stays where it is. %s"),
                            failure->message);
      return NULL;
    }
  trashed.wastebaskets = legio_platform_list_wastebaskets (path);
  return g_memdup2 (&trashed, sizeof trashed);
}

/* An inode is used again once its file is deleted, so the size and date must agree too. */
static gboolean
is_same_file (const char *path, const LegioFileStatus *wanted)
{
  LegioFileStatus status;

  return legio_platform_lstat (path, &status) && legio_file_status_is_same_file (&status, wanted) &&
         status.size == wanted->size &&
         status.modified / G_USEC_PER_SEC == wanted->modified / G_USEC_PER_SEC;
}

/* Returns the name that the file has in that wastebasket, or NULL. */
static char *
find_name (const char *wastebasket, const LegioFileStatus *wanted)
{
  g_autoptr (GDir) dir = g_dir_open (wastebasket, 0, NULL);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *path = g_build_filename (wastebasket, name, NULL);

      if (is_same_file (path, wanted))
        return g_strdup (name);
    }
  return NULL;
}

static gboolean
move_out (const char *wastebasket, const char *name, const char *path, GError **error)
{
  g_autoptr (GFile) source = g_file_new_build_filename (wastebasket, name, NULL);
  g_autoptr (GFile) target = g_file_new_for_path (path);
  g_autofree char *record = legio_platform_find_trash_record (wastebasket, name);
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
