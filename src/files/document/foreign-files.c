/* SPDX-License-Identifier: MIT */

#include "files/document/foreign-files.h"

#include "files/battlescribe/roster-reader.h"
#include "files/import/text-import.h"
#include "files/io/whole-file.h"
#include "files/io/zip.h"
#include "files/xml/xml-parse.h"

#include <glib/gi18n.h>

char *
legio_text_decode (GBytes *bytes, const char *encoding, const char *name, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) converted = NULL;
  gsize size = g_bytes_get_size (bytes);
  char *text;

  if (encoding == NULL || size == 0)
    return legio_text_from_bytes (bytes, name, error);

  text = g_convert (g_bytes_get_data (bytes, NULL), (gssize) size, "UTF-8", encoding, NULL, &size,
                    &failure);
  if (text == NULL)
    {
      legio_set_file_error (error, LEGIO_ERROR_ENCODING, name, 0,
                            _ ("The text cannot be read as “%s”: %s. Try another encoding."),
                            encoding, failure->message);
      return NULL;
    }
  converted = g_bytes_new_take (text, size);
  return legio_text_from_bytes (converted, name, error);
}

static LegioRoster *
conclude (const LegioImportResult *result, const char *name, const LegioReadOptions *options,
          GError **error)
{
  guint faults_left = result->n_faults;

  LEGIO_FOREACH (const LegioRemark, remark, result->remarks)
    if (remark->fault && --faults_left == 0)
      legio_set_file_error (error, LEGIO_ERROR_INVALID, name, remark->line, "%s", remark->message);
    else if (options->warnings != NULL)
      g_ptr_array_add (
          options->warnings,
          legio_file_error_new (remark->fault ? LEGIO_ERROR_INVALID : LEGIO_ERROR_WARNING, name,
                                remark->line, remark->message));
  return result->n_faults == 0 ? legio_roster_ref (result->roster) : NULL;
}

static LegioRoster *
read_text (GBytes *bytes, gboolean is_table, const char *name, const LegioReadOptions *options,
           GError **error)
{
  g_autofree char *text = legio_text_decode (bytes, options->encoding, name, error);
  g_autoptr (LegioImportResult) result =
      text != NULL ? legio_import_text (text, is_table, options->catalog) : NULL;

  return result != NULL ? conclude (result, name, options, error) : NULL;
}

LegioRoster *
legio_roster_from_text (GBytes *bytes, const char *name, const LegioReadOptions *options,
                        GError **error)
{
  return read_text (bytes, FALSE, name, options, error);
}

LegioRoster *
legio_roster_from_table (GBytes *bytes, const char *name, const LegioReadOptions *options,
                         GError **error)
{
  return read_text (bytes, TRUE, name, options, error);
}

LegioRoster *
legio_roster_from_battlescribe (GBytes *bytes, const char *name, const LegioReadOptions *options,
                                GError **error)
{
  g_autoptr (GBytes) xml =
      legio_zip_recognize (bytes) ? legio_zip_unpack (bytes, name, error) : g_bytes_ref (bytes);
  xmlDoc *document = xml != NULL ? legio_xml_parse (xml, name, error) : NULL;
  g_autoptr (LegioImportResult) result = NULL;

  if (document == NULL)
    return NULL;
  if (legio_battlescribe_recognize (xmlDocGetRootElement (document)))
    result =
        legio_battlescribe_read (xmlDocGetRootElement (document), name, options->catalog, error);
  else
    legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 1,
                          _ ("This is not a BattleScribe roster. Choose another file."));
  xmlFreeDoc (document);
  return result != NULL ? conclude (result, name, options, error) : NULL;
}
