/* SPDX-License-Identifier: MIT */

#include "files/io/whole-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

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
legio_file_read (const char *path, GError **error)
{
  g_autoptr (GByteArray) contents = g_byte_array_new ();
  FILE *file = g_str_equal (path, "-") ? stdin : g_fopen (path, "rb");
  int failure = file == NULL ? errno : 0;

  if (file != NULL)
    {
      guint8 block[16384];
      gsize length;

      /* A pipe has no size to ask for, so the limit is kept while reading. */
      while (contents->len <= LEGIO_MAX_FILE_SIZE &&
             (length = fread (block, 1, sizeof block, file)) > 0)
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
  if (!legio_file_check_size (path, contents->len, error))
    return NULL;
  return g_byte_array_free_to_bytes (g_steal_pointer (&contents));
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

/* Returns why the file was not written, or NULL if it was. */
static char *
replace_contents (const char *path, GBytes *bytes)
{
  g_autoptr (GError) failure = NULL;
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  GStatBuf old;
  const gboolean exists = g_stat (path, &old) == 0;

  /* Renaming over the path would heed neither of these. */
  if (exists && !S_ISREG (old.st_mode))
    return g_strdup (_ ("That name belongs to a folder or a device. Choose another."));
  if (exists && g_access (path, W_OK) != 0)
    return g_strdup (_ ("The file is read-only. Save under another name."));

  if (!g_file_set_contents_full (path, data, (gssize) size,
                                 G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                 exists ? (int) old.st_mode & 0777 : 0666, &failure))
    return g_strdup (describe_write_failure (failure));

  /* The umask may have narrowed them. */
  if (exists)
    g_chmod (path, old.st_mode & 0777);
  return NULL;
}

gboolean
legio_file_write (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *target = realpath (path, NULL);
  g_autofree char *failure = replace_contents (target != NULL ? target : path, bytes);

  if (failure != NULL)
    legio_set_file_error (error, LEGIO_ERROR_IO, path, 0, _ ("Nothing was written. %s"), failure);
  return failure == NULL;
}
