/* SPDX-License-Identifier: MIT */

#include "files/catalog/collection-choice.h"

#include "files/io/setting-file.h"

#define SCHEMA "org.legio.Legio"

/* It holds the collection's URI. */
#define SETTING "collection"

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
  g_autofree char *uri = legio_setting_file_read (SETTING);

  if (uri == NULL)
    uri = read_old_choice (settings);
  return g_filename_from_uri (g_strstrip (uri), NULL, NULL);
}

gboolean
legio_collection_choice_set (const char *path, GError **error)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  return legio_setting_file_write (SETTING, uri, error);
}
