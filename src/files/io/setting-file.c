/* SPDX-License-Identifier: MIT */

#include "files/io/setting-file.h"

#include "files/io/whole-file.h"

char *
legio_setting_file_read (const char *name)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "legio", name, NULL);
  char *line = NULL;

  return g_file_get_contents (path, &line, NULL, NULL) ? g_strdelimit (line, "\r\n", '\0') : NULL;
}

gboolean
legio_setting_file_write (const char *name, const char *value, GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_config_dir (), "legio", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *line = g_strconcat (value != NULL ? value : "", "\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return legio_file_write (path, (LegioFileKind){ "setting", "txt" }, bytes, NULL, error);
}
