/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"

#include "app/base/resources.h"
#include "core/base/platform.h"
#include "files/catalog/collection-choice.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stdlib.h>

static GSettingsSchema *
look_in (const char *program, const char *path)
{
  g_autofree char *beside = g_path_get_dirname (program);
  g_autofree char *folder = g_canonicalize_filename (path, beside);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);

  if (source == NULL)
    return NULL;
  return g_settings_schema_source_lookup (source, LEGIO_APPLICATION_ID, FALSE);
}

/* The system searches only some prefixes, and may hold another version's schema. So the program's
 * own copy comes first: beside it where it was built, and among its data once it is installed. */
static GSettingsSchema *
find_schema (void)
{
  g_autofree char *program = legio_platform_find_program ();
  GSettingsSchemaSource *shared = g_settings_schema_source_get_default ();
  GSettingsSchema *schema = NULL;

  if (program != NULL)
    schema = look_in (program, ".");
  if (schema == NULL && program != NULL)
    schema = look_in (program, LEGIO_DATA_FROM_BINDIR);
  if (schema == NULL && shared != NULL)
    schema = g_settings_schema_source_lookup (shared, LEGIO_APPLICATION_ID, TRUE);
  return schema;
}

GSettings *
legio_settings (void)
{
  static GSettings *settings;

  if (settings == NULL)
    {
      g_autoptr (GSettingsSchema) schema = find_schema ();

      if (schema == NULL)
        {
          g_printerr ("%s\n", _ ("The settings schema is missing. Install Legio again."));
          exit (2);
        }
      settings = g_settings_new_full (schema, NULL, NULL);
    }
  return settings;
}

char *
legio_settings_dup_collection (void)
{
  return legio_collection_choice_get (legio_settings ());
}

void
legio_settings_set_collection (const char *path)
{
  g_autofree char *uri = path != NULL ? g_filename_to_uri (path, NULL, NULL) : NULL;

  /* The key tells the widgets of the change, and holds the choice if its file cannot be made. */
  legio_collection_choice_set (path, NULL);
  g_settings_set_string (legio_settings (), "collection", uri != NULL ? uri : "");
}

void
legio_settings_follow_collection (void)
{
  g_autofree char *path = legio_settings_dup_collection ();

  legio_settings_set_collection (path);
}

LegioPaper
legio_settings_get_paper (void)
{
  g_autofree char *name = g_settings_get_string (legio_settings (), "paper");
  LegioPaper paper;

  return legio_paper_parse (name, &paper) ? paper : legio_paper_default ();
}

LegioSheetOptions
legio_settings_get_sheet_options (void)
{
  g_autofree char *measure = g_settings_get_string (legio_settings (), "measure");
  const gboolean metric = g_str_equal (measure, legio_length_unit_ids[LEGIO_CENTIMETRES]);
  const double cell =
      g_settings_get_double (legio_settings (), metric ? "cell-centimetres" : "cell-inches");

  return (LegioSheetOptions){
    { metric ? LEGIO_CENTIMETRES : LEGIO_INCHES, .cell = lround (cell * LEGIO_POINT),
      .gridless = !g_str_equal (measure, "cells") },
    g_settings_get_double (legio_settings (), "base-width"),
  };
}

void
legio_settings_set_paper (LegioPaper paper)
{
  g_settings_set_string (legio_settings (), "paper", paper == LEGIO_PAPER_LETTER ? "letter" : "a4");
}
