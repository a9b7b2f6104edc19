/* SPDX-License-Identifier: MIT */

#include "app/documents/opening.h"

#include "app/documents/recent.h"
#include "files/document/definition-document.h"
#include "files/document/loading.h"
#include "files/document/roster-document.h"
#include "files/io/whole-file.h"

LegioListFile *
legio_list_file_new (GBytes *bytes, LegioExtractFunc extract, const char *name,
                     const LegioReadOptions *options, GError **error)
{
  g_autoptr (GError) failure = NULL;
  GPtrArray *extracts = extract (bytes, name, options, &failure);
  LegioListFile file = { bytes, extract, extracts };

  if (extracts != NULL)
    file.chosen = legio_extracts_choose (extracts, name, options, NULL);
  if (extracts != NULL || g_error_matches (failure, LEGIO_ERROR, LEGIO_ERROR_ENCODING))
    {
      g_bytes_ref (bytes);
      return g_memdup2 (&file, sizeof file);
    }
  g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

void
legio_list_file_free (LegioListFile *file)
{
  g_bytes_unref (file->bytes);
  g_clear_pointer (&file->extracts, g_ptr_array_unref);
  g_free (file);
}

void
legio_opened_file_free (LegioOpenedFile *opened)
{
  g_free (opened->path);
  g_clear_object (&opened->open_document);
  g_clear_pointer (&opened->unsaved, legio_document_free);
  g_clear_pointer (&opened->list, legio_list_file_free);
  g_ptr_array_unref (opened->problems);
  g_free (opened);
}

/* Another program's file becomes an unsaved roster, so that Save never overwrites it with XML. */
static void
import_roster (LegioOpenedFile *opened, LegioReadOptions options, GError **error)
{
  g_autoptr (LegioRoster) roster = NULL;

  options.warnings = opened->problems;
  roster = legio_roster_load (opened->path, &options, error);
  if (roster != NULL)
    opened->unsaved = legio_document_new_roster (roster, options.catalog);
}

/* A rule set or list from elsewhere is opened as a copy, which Save puts in the player's folder. */
static void
load_document (LegioOpenedFile *opened, const LegioReadOptions *options, GError **error)
{
  g_autoptr (LegioOpenDocument) loaded = legio_open_document_load (opened->path, options, error);
  const LegioElement *root;

  if (loaded == NULL)
    return;

  root = legio_document_get_definition (legio_open_document_get_current (loaded));
  opened->is_copy = root != NULL &&
                    !legio_catalog_is_own_file (options->catalog, root->element_name, opened->path);
  if (opened->is_copy)
    opened->unsaved = legio_document_copy (legio_open_document_get_current (loaded));
  else
    opened->open_document = g_steal_pointer (&loaded);
}

LegioOpenedFile *
legio_opened_file_read (const char *path, LegioCatalog *catalog, LegioProgress *progress)
{
  const LegioReadOptions options = { catalog, .progress = progress };
  LegioOpenedFile *opened = g_new0 (LegioOpenedFile, 1);
  GError *error = NULL;
  g_autoptr (GBytes) bytes = legio_file_read (path, &error);

  opened->path = g_strdup (path);
  opened->problems = legio_errors_new ();
  if (bytes != NULL)
    {
      const LegioFormat *format = legio_format_to_read (path, bytes);

      if (format == legio_format_find ("xml"))
        load_document (opened, &options, &error);
      else if (format->extract != NULL)
        {
          legio_inputs_add (path, legio_file_kind (&legio_roster_kind, format->extension));
          opened->list = legio_list_file_new (bytes, format->extract, path, &options, &error);
        }
      else
        import_roster (opened, options, &error);
    }
  if (error != NULL)
    g_ptr_array_add (opened->problems, error);
  return opened;
}

void
legio_opened_file_accept (LegioOpenedFile *opened)
{
  if (opened->unsaved != NULL)
    opened->open_document = legio_open_document_new_unsaved (g_steal_pointer (&opened->unsaved));
  else if (opened->open_document != NULL &&
           legio_document_get_definition (
               legio_open_document_get_current (opened->open_document)) == NULL)
    legio_recent_add (opened->path);
}
