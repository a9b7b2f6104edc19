/* SPDX-License-Identifier: MIT */

#include "settings.h"

#include "application.h"

GSettings *
legio_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      /* So that the app also runs where it was built, with no schema installed. */
      GSettingsSchemaSource *installed = g_settings_schema_source_get_default ();
      GSettingsSchemaSource *built =
          g_settings_schema_source_new_from_directory (LEGIO_BUILT_SCHEMAS, installed, FALSE, NULL);
      g_autoptr (GSettingsSchema) schema = g_settings_schema_source_lookup (
          built != NULL ? built : installed, LEGIO_APPLICATION_ID, TRUE);

      settings = g_settings_new_full (schema, NULL, NULL);
      g_clear_pointer (&built, g_settings_schema_source_unref);
    }
  return settings;
}

char *
legio_settings_dup_collection (void)
{
  g_autofree char *uri = g_settings_get_string (legio_settings (), "collection");

  return g_filename_from_uri (uri, NULL, NULL);
}

void
legio_settings_set_collection (const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  g_settings_set_string (legio_settings (), "collection", uri != NULL ? uri : "");
}

LegioPaper
legio_settings_get_paper (void)
{
  g_autofree char *name = g_settings_get_string (legio_settings (), "paper");
  LegioPaper paper;

  return legio_paper_parse (name, &paper) ? paper : legio_paper_default ();
}

void
legio_settings_set_paper (LegioPaper paper)
{
  g_settings_set_string (legio_settings (), "paper", paper == LEGIO_PAPER_LETTER ? "letter" : "a4");
}
