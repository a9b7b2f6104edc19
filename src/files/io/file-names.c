/* SPDX-License-Identifier: MIT */

#include "files/io/file-names.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

char *
legio_file_stem_from_title (const char *title)
{
  g_autofree char *line = g_strdelimit (g_strdup (title), "\t\n\v\f\r", ' ');
  const char *start = line + strspn (line, ". ");
  g_auto (GStrv) parts = g_strsplit (start, ": ", -1);
  g_autofree char *whole = g_strjoinv (" - ", parts);
  g_autofree char *stem =
      g_utf8_substring (whole, 0, MIN (g_utf8_strlen (whole, -1), LEGIO_MAX_STEM_LENGTH));

  /* FAT and Windows forbid these characters, and the file may be copied there. */
  g_strstrip (g_strdelimit (stem, "/\\:*?\"<>|", '-'));
  return g_strdup (*stem != '\0' ? stem : _ ("Untitled"));
}

gboolean
legio_path_is_taken (const char *path)
{
  GStatBuf status;

  return g_lstat (path, &status) == 0;
}

char *
legio_path_find_free (const char *folder, const char *stem, const char *suffix, const char *own)
{
  g_autofree char *start = g_build_filename (folder, stem, NULL);
  char *path = g_strconcat (start, suffix, NULL);

  for (guint number = 2; legio_path_is_taken (path) && g_strcmp0 (path, own) != 0; number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s %u%s", start, number, suffix);
    }
  return path;
}
