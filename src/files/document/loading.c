/* SPDX-License-Identifier: MIT */

#include "files/document/loading.h"

#include "files/document/battle-document.h"
#include "files/document/definition-document.h"
#include "files/document/game-document.h"
#include "files/document/tabletop-document.h"
#include "files/import/pattern.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>
#include <string.h>

/* How many bytes are searched for the root element. */
#define XML_START 4096

/* What an XML file may hold besides a roster. */
static const LegioDocumentKind *const other_kinds[] = {
  &legio_battle_kind, &legio_game_kind,  &legio_tabletop_kind,
  &legio_list_kind,   &legio_rules_kind, NULL,
};

/* Whether the root element has a `format` attribute, as only Legio's own XML does. */
static gboolean
is_own_xml (GBytes *bytes)
{
  g_autofree char *start =
      g_utf8_make_valid (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                         (gssize) MIN (g_bytes_get_size (bytes), XML_START));

  return legio_pattern_matches ("^\\x{FEFF}?\\s*(?:<[?!][^>]*>\\s*)*<\\w+\\s[^>]*\\bformat\\s*=",
                                start);
}

static LegioRoster *
refuse_spreadsheet (GBytes *bytes, const char *name, const LegioReadOptions *options,
                    GError **error)
{
  legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 0,
                        _ ("Legio cannot read a %s spreadsheet. Save it as .xlsx, .ods or .csv."),
                        strrchr (name, '.'));
  return NULL;
}

static LegioRoster *
refuse_document (GBytes *bytes, const char *name, const LegioReadOptions *options, GError **error)
{
  legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 0,
                        _ ("Legio cannot read a %s document. Copy the list from it and paste it."),
                        strrchr (name, '.'));
  return NULL;
}

/* Formats that players keep lists in and Legio does not read, so as to say what to do instead. */
static const LegioFormat *
find_refused_format (const char *path)
{
  static const LegioFormat refused[] = {
    { "xls", .read = refuse_spreadsheet }, { "numbers", .read = refuse_spreadsheet },
    { "docx", .read = refuse_document },   { "doc", .read = refuse_document },
    { "odt", .read = refuse_document },    { "pages", .read = refuse_document },
  };
  const char *dot = strrchr (path, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (refused); i++)
    if (g_ascii_strcasecmp (dot + 1, refused[i].extension) == 0)
      return &refused[i];
  return NULL;
}

const LegioFormat *
legio_format_to_read (const char *path, GBytes *bytes)
{
  const LegioFormat *format = legio_format_for_path (path);

  if (format == NULL)
    format = g_str_equal (path, "-") ? legio_format_find ("txt") : find_refused_format (path);
  return format == NULL || format == legio_format_find ("xml") || is_own_xml (bytes)
             ? legio_format_find ("xml")
             : format;
}

static LegioRoster *
read_roster (GBytes *bytes, const char *path, const LegioReadOptions *options, GError **error)
{
  const LegioFormat *format = legio_format_to_read (path, bytes);

  if (legio_format_can_read (format))
    return legio_format_read (format, bytes, path, options, error);

  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, path, 0,
      _ ("Legio writes .%s files, but cannot read them. Open the roster that this was made from."),
      format->extension);
  return NULL;
}

static void
record_input (const char *path, GBytes *bytes, const LegioDocumentKind *kind)
{
  legio_inputs_add (path, legio_file_kind (kind, legio_format_to_read (path, bytes)->extension));
}

LegioRoster *
legio_roster_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);
  LegioRoster *roster = bytes != NULL ? read_roster (bytes, path, options, error) : NULL;

  if (roster != NULL)
    record_input (path, bytes, &legio_roster_kind);
  return roster;
}

LegioRoster *
legio_collection_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);

  legio_inputs_add_if_new (path, LEGIO_COLLECTION_FILE);
  return bytes != NULL ? read_roster (bytes, path, options, error) : NULL;
}

const LegioDocumentKind *
legio_document_kind_find (const LegioXmlReader *reader)
{
  for (const LegioDocumentKind *const *other = other_kinds; *other != NULL; other++)
    if (legio_xml_reader_holds (reader, (*other)->element_name))
      return *other;
  return legio_xml_reader_holds (reader, legio_roster_kind.element_name) ? &legio_roster_kind
                                                                         : NULL;
}

LegioDocument *
legio_document_read_xml (GBytes *bytes, const char *path, const LegioReadOptions *options,
                         GError **error)
{
  g_autoptr (LegioXmlReader) reader =
      legio_xml_reader_new_cancellable (bytes, path, options->progress, error);
  const LegioDocumentKind *kind;
  LegioCatalog *catalog;
  gpointer data;

  if (reader == NULL)
    return NULL;

  /* The roster's reader says what is wrong with XML of no known kind. */
  kind = legio_document_kind_find (reader);
  if (kind == NULL)
    kind = &legio_roster_kind;
  catalog = legio_catalog_open_carried (
      options->catalog, reader,
      kind->uses_carried ? LEGIO_CARRIED_USE_CARRIED : legio_catalog_get_use (options->catalog),
      error);
  if (catalog == NULL)
    return NULL;

  if (kind->always_carries && legio_catalog_get_carried (catalog)->len == 0)
    legio_xml_fail (reader, legio_xml_reader_root (reader), LEGIO_ERROR_INVALID,
                    _ ("A game carries the rules that it was played by, and this one has lost its "
                       "<carried>. Ask for the file again."));
  data = kind->read_xml (reader, catalog, error);
  return data != NULL ? legio_document_new (kind, data, catalog) : NULL;
}

static LegioDocument *
read_document (GBytes *bytes, const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (LegioRoster) roster = NULL;

  if (legio_format_to_read (path, bytes) == legio_format_find ("xml"))
    return legio_document_read_xml (bytes, path, options, error);

  roster = read_roster (bytes, path, options, error);
  return roster != NULL ? legio_document_new_roster (roster, options->catalog) : NULL;
}

LegioDocument *
legio_document_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);
  LegioDocument *document = bytes != NULL ? read_document (bytes, path, options, error) : NULL;

  if (document != NULL)
    record_input (path, bytes, document->kind);
  return document;
}
