/* SPDX-License-Identifier: MIT */

#include "files/catalog/collection-choice.h"

#include "files/io/whole-file.h"

#define SCHEMA "org.legio.Legio"

/* The file holds the collection's URI, on one line. */
static char *
find_choice_file (void)
{
  return g_build_filename (g_get_user_config_dir (), "legio", "collection", NULL);
}

static char *
read_old_choice (GSettings *settings)
{
  GSettingsSchemaSource *source = settings == NULL ? g_settings_schema_source_get_default () : NULL;
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, SCHEMA, TRUE) : NULL;
  g_autoptr (GSettings) installed =
      schema != NULL ? g_settings_new_full (schema, NULL, NULL) : NULL;

  if (settings == NULL && installed == NULL)
    return g_strdup ("");
  return g_settings_get_string (settings != NULL ? settings : installed, "collection");
}

char *
legio_collection_choice_get (GSettings *settings)
{
  g_autofree char *file = find_choice_file ();
  g_autofree char *uri = NULL;

  if (!g_file_get_contents (file, &uri, NULL, NULL))
    uri = read_old_choice (settings);
  return g_filename_from_uri (g_strstrip (uri), NULL, NULL);
}

gboolean
legio_collection_choice_set (const char *path, GError **error)
{
  g_autofree char *file = find_choice_file ();
  g_autofree char *parent = g_path_get_dirname (file);
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;
  g_autofree char *line = g_strconcat (uri != NULL ? uri : "", "\n", NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (line, strlen (line));

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (parent, 0700);
  return legio_file_write (file, (LegioFileKind){ "setting", "txt" }, bytes, NULL, error);
}
