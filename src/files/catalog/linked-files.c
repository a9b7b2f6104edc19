/* SPDX-License-Identifier: MIT */

#include "files/catalog/linked-files.h"

#include "files/catalog/armies-folder.h"
#include "files/io/setting-file.h"

#include <gio/gio.h>

#define KEY_LENGTH 32

/* Each key is a setting in this folder. */
#define FOLDER "linked-files/"

/* The computer's name is part of it, because friends may keep their armies under the same path. */
static char *
make_key (GFile *file)
{
  g_autofree char *place = g_strconcat (g_get_host_name (), ":", g_file_peek_path (file), NULL);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, place, -1);

  return g_strndup (digest, KEY_LENGTH);
}

char *
legio_linked_file_add (const char *path)
{
  g_autofree char *armies = legio_armies_folder_get ();
  g_autoptr (GFile) folder = g_file_new_for_path (armies);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *within = g_file_get_relative_path (folder, file);
  g_autofree char *line =
      g_uri_escape_string (within != NULL ? within : g_file_peek_path (file), "/", FALSE);
  g_autofree char *key = make_key (file);
  g_autofree char *setting = g_strconcat (FOLDER, key, NULL);
  g_autofree char *known = legio_setting_file_read (setting);

  if (g_strcmp0 (known, line) != 0 && !legio_setting_file_write (setting, line, NULL))
    return NULL;
  return g_steal_pointer (&key);
}

static gboolean
is_key (const char *text)
{
  return text != NULL && strspn (text, "0123456789abcdef") == KEY_LENGTH &&
         text[KEY_LENGTH] == '\0';
}

char *
legio_linked_file_find (const char *key)
{
  g_autofree char *setting = is_key (key) ? g_strconcat (FOLDER, key, NULL) : NULL;
  g_autofree char *line = setting != NULL ? legio_setting_file_read (setting) : NULL;
  g_autofree char *name = g_uri_unescape_string (line, NULL);
  g_autofree char *armies = name != NULL ? legio_armies_folder_get () : NULL;

  return name != NULL ? g_canonicalize_filename (name, armies) : NULL;
}
