/* SPDX-License-Identifier: MIT */

#include "files/io/whole-file.h"

#include "core/base/platform.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <unistd.h>

#define MODE_BITS 07777

gboolean
legio_file_check_size (const char *name, gsize size, GError **error)
{
  if (size <= LEGIO_MAX_FILE_SIZE)
    return TRUE;

  legio_set_file_error (
      error, LEGIO_ERROR_TOO_LARGE, name, 1,
      _ ("The file is larger than Legio’s limit of %d MiB. Split it into smaller ones."),
      LEGIO_MAX_FILE_MIB);
  return FALSE;
}

GBytes *
legio_file_read_up_to (const char *path, gsize limit, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  FILE *file = g_str_equal (path, "-") ? stdin : g_fopen (path, "rb");
  int failure = file == NULL ? errno : 0;

  if (file != NULL)
    {
      guint8 block[16384];
      gsize length;

      /* A pipe has no size to ask for, so the limit is kept while reading. */
      while (contents->len <= limit && (length = fread (block, 1, sizeof block, file)) > 0)
        g_byte_array_append (contents, block, length);
      failure = ferror (file) ? errno : 0;
      if (file != stdin)
        fclose (file);
    }

  if (failure != 0)
    {
      legio_set_file_error (error, LEGIO_ERROR_IO, path, 0,
                            _ ("The file cannot be read: %s. Check its name and its permissions."),
                            g_strerror (failure));
      return NULL;
    }
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
}

GBytes *
legio_file_read (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read_up_to (path, LEGIO_MAX_FILE_SIZE, error);

  if (bytes == NULL || !legio_file_check_size (path, g_bytes_get_size (bytes), error))
    return NULL;
  return g_steal_pointer (&bytes);
}

GBytes *
legio_file_read_found (const char *path, GError **error)
{
  GStatBuf status;

  /* If this fails then so does the read, which says why. */
  if (g_stat (path, &status) != 0 || S_ISREG (status.st_mode))
    return legio_file_read (path, error);

  legio_set_file_error (error, LEGIO_ERROR_IO, path, 0, _ ("It is not an ordinary file."));
  return NULL;
}

static const char *
describe_write_failure (const GError *failure)
{
  switch (failure->code)
    {
    case G_FILE_ERROR_NOSPC:
      return _ ("The disk is full. Free some space, or save to another disk.");
    case G_FILE_ERROR_ACCES:
    case G_FILE_ERROR_PERM:
    case G_FILE_ERROR_ROFS:
      return _ ("The folder is read-only. Save to another folder.");
    case G_FILE_ERROR_NOENT:
    case G_FILE_ERROR_NOTDIR:
      return _ ("The folder does not exist. Create it, or save to another folder.");
    default:
      return failure->message;
    }
}

static gboolean
fail_to_write (const char *path, const char *cause, GError **error)
{
  legio_set_file_error (error, LEGIO_ERROR_IO, path, 0, _ ("Nothing was written. %s"), cause);
  return FALSE;
}

gboolean
legio_file_check_replaceable (const char *path, LegioFileKind kind, GError **error)
{
  GStatBuf old;

  if (g_stat (path, &old) != 0)
    return TRUE;

  /* Renaming over the path would heed neither of these. */
  if (!S_ISREG (old.st_mode))
    return fail_to_write (path, _ ("That name belongs to a folder or a device. Choose another."),
                          error);
  if (g_access (path, W_OK) != 0)
    return fail_to_write (path, _ ("The file is read-only. Save under another name."), error);
  return legio_inputs_check_output (path, kind, error);
}

/* Gives a new file the group and mode of the one that it replaced, and its owner too where the
 * system allows that. Returns what could not be kept, or NULL. */
static const char *
restore_access (const char *path, const GStatBuf *old)
{
  const gboolean chowned = legio_platform_copy_owner (path, old);
  GStatBuf now;

  /* After chown(), which clears the set-ID bits. Some file systems ignore or refuse both calls, so
   * it is the outcome that counts. */
  g_chmod (path, (int) (old->st_mode & MODE_BITS));
  if (g_stat (path, &now) != 0 || (!chowned && now.st_gid != old->st_gid))
    return _ ("The file was saved, but could not keep its group. Check who may open it.");
  if ((now.st_mode & MODE_BITS) != (old->st_mode & MODE_BITS))
    return _ ("The file was saved, but could not keep its permissions. Check who may open it.");
  return NULL;
}

gboolean
legio_file_write (const char *path, LegioFileKind kind, GBytes *bytes, GPtrArray *warnings,
                  GError **error)
{
  g_autofree char *resolved = legio_platform_resolve_path (path);
  const char *target = resolved != NULL ? resolved : path;
  g_autoptr (GError) failure = NULL;
  GStatBuf old;
  const gboolean exists = g_stat (target, &old) == 0;
  const char *loss;

  if (!legio_file_check_replaceable (path, kind, error))
    return FALSE;
  if (!legio_platform_replace_file (target, bytes, exists ? (int) old.st_mode & 0777 : 0666,
                                    &failure))
    return fail_to_write (path, describe_write_failure (failure), error);

  loss = exists ? restore_access (target, &old) : NULL;
  if (loss != NULL && warnings != NULL)
    g_ptr_array_add (warnings, legio_file_error_new (LEGIO_ERROR_WARNING, path, 0, loss));
  return TRUE;
}
