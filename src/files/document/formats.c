/* SPDX-License-Identifier: MIT */

#include "files/document/formats.h"

#include "files/battlescribe/roster-writer.h"
#include "files/document/battle-document.h"
#include "files/document/definition-document.h"
#include "files/document/foreign-files.h"
#include "files/export/roster-csv.h"
#include "files/export/roster-text.h"
#include "files/export/sheet-html.h"
#include "files/export/sheet-pictures.h"
#include "files/import/pattern.h"
#include "files/io/whole-file.h"
#include "files/xml/roster-xml.h"

#include <glib/gi18n.h>
#include <string.h>

#define XML_START 4096

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static LegioRoster *
read_xml (GBytes *bytes, const char *name, const LegioReadOptions *options, GError **error)
{
  return legio_roster_from_xml (bytes, name, options->catalog, error);
}

static gboolean
has_xml (const LegioDocument *document)
{
  return document->kind->write_xml != NULL;
}

static GBytes *
write_xml (const LegioDocument *document, GError **error)
{
  return document->kind->write_xml (document);
}

static gboolean
has_text (const LegioDocument *document)
{
  return document->kind->write_text != NULL;
}

static GBytes *
write_text (const LegioDocument *document, GError **error)
{
  return take_text (document->kind->write_text (document));
}

static GBytes *
write_markdown (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return take_text (legio_summary_to_text (summary, LEGIO_MARKUP_MARKDOWN));
}

static GBytes *
write_bbcode (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return take_text (legio_summary_to_text (summary, LEGIO_MARKUP_BBCODE));
}

static GBytes *
write_csv (const LegioDocument *document, GError **error)
{
  g_autoptr (LegioSummary) summary = legio_document_summarize (document);

  return take_text (legio_summary_to_csv (summary));
}

static GBytes *
write_ros (const LegioDocument *document, GError **error)
{
  return legio_roster_to_ros (document->data, error);
}

static GBytes *
write_rosz (const LegioDocument *document, GError **error)
{
  return legio_roster_to_rosz (document->data, error);
}

/* clang-format off */
static const LegioFormat formats[] = {
  { "pdf", N_("PDF"), .write_sheet = legio_sheet_to_pdf },
  { "png", N_("Picture (PNG)"), .write_sheet = legio_sheet_to_png, .picture = TRUE },
  { "svg", N_("Drawing (SVG)"), .write_sheet = legio_sheet_to_svg, .picture = TRUE },
  { "html", N_("Web Page (HTML)"), .write_sheet = legio_sheet_to_html },
  { "txt", N_("Plain Text"), legio_roster_from_text, write_text, .takes = has_text },
  { "md", N_("Markdown"), legio_roster_from_text, write_markdown },
  { "bbcode", N_("BBCode"), legio_roster_from_text, write_bbcode },
  { "csv", N_("Spreadsheet (CSV)"), legio_roster_from_table, write_csv },
  { "tsv", N_("Spreadsheet (TSV)"), legio_roster_from_table },
  { "ros", N_("BattleScribe"), legio_roster_from_battlescribe, write_ros },
  { "rosz", N_("BattleScribe, Zipped"), legio_roster_from_battlescribe, write_rosz },
  { "xml", N_("Legio File (XML)"), .read = read_xml, .write = write_xml, .takes = has_xml },
};
/* clang-format on */

/* What an XML file may hold besides a roster. */
static const LegioDocumentKind *const other_kinds[] = {
  &legio_battle_kind,
  &legio_list_kind,
  &legio_rules_kind,
  NULL,
};

const LegioFormat *
legio_formats_get (guint *n_formats)
{
  *n_formats = G_N_ELEMENTS (formats);
  return formats;
}

const LegioFormat *
legio_format_find (const char *extension)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_ascii_strcasecmp (extension, formats[i].extension) == 0)
      return &formats[i];
  return NULL;
}

const LegioFormat *
legio_format_for_path (const char *path)
{
  const char *dot = strrchr (path, '.');

  return dot != NULL ? legio_format_find (dot + 1) : NULL;
}

gboolean
legio_format_can_write (const LegioFormat *format, const LegioDocument *document)
{
  if (format->write == NULL)
    return format->write_sheet != NULL;
  return format->takes != NULL ? format->takes (document)
                               : legio_document_get_roster (document) != NULL;
}

const LegioLayout *
legio_format_usual_layout (const LegioFormat *format, const LegioDocument *document)
{
  for (guint i = 0; format->picture && i < document->kind->n_layouts; i++)
    if (document->kind->layouts[i].picture)
      return &document->kind->layouts[i];
  return document->kind->layouts;
}

/* Whether it starts as Legio's own XML does, whose root always has a `format`. */
static gboolean
is_own_xml (GBytes *bytes)
{
  g_autofree char *start =
      g_utf8_make_valid (g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, NULL) : "",
                         (gssize) MIN (g_bytes_get_size (bytes), XML_START));

  return legio_pattern_matches ("^\\x{FEFF}?\\s*(?:<[?!][^>]*>\\s*)*<\\w+\\s[^>]*\\bformat\\s*=",
                                start);
}

const LegioFormat *
legio_format_to_read (const char *path, GBytes *bytes)
{
  const LegioFormat *format = legio_format_for_path (path);

  if (format == NULL && g_str_equal (path, "-"))
    format = legio_format_find ("txt");
  return format == NULL || is_own_xml (bytes) ? legio_format_find ("xml") : format;
}

static LegioRoster *
read_roster (GBytes *bytes, const char *path, const LegioReadOptions *options, GError **error)
{
  const LegioFormat *format = legio_format_to_read (path, bytes);

  if (format->read != NULL)
    return format->read (bytes, path, options, error);

  legio_set_file_error (
      error, LEGIO_ERROR_INVALID, path, 0,
      _ ("Legio writes .%s files, but cannot read them. Open the roster that this was made from."),
      format->extension);
  return NULL;
}

LegioRoster *
legio_roster_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);

  return bytes != NULL ? read_roster (bytes, path, options, error) : NULL;
}

static LegioDocument *
read_xml_document (GBytes *bytes, const char *path, LegioCatalog *catalog, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, path, error);
  const LegioDocumentKind *kind = &legio_roster_kind;
  gpointer data;

  if (reader == NULL)
    return NULL;

  for (const LegioDocumentKind *const *other = other_kinds; *other != NULL; other++)
    if (legio_xml_reader_holds (reader, (*other)->element_name))
      kind = *other;
  data = kind->read_xml (reader, catalog, error);
  return data != NULL ? legio_document_new (kind, data, catalog) : NULL;
}

LegioDocument *
legio_document_load (const char *path, const LegioReadOptions *options, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);
  g_autoptr (LegioRoster) roster = NULL;

  if (bytes == NULL)
    return NULL;
  if (legio_format_to_read (path, bytes)->read == read_xml)
    return read_xml_document (bytes, path, options->catalog, error);

  roster = read_roster (bytes, path, options, error);
  return roster != NULL ? legio_document_new_roster (roster, options->catalog) : NULL;
}

static void
refuse_format (const LegioDocument *document, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    if (legio_format_can_write (&formats[i], document))
      g_string_append_printf (known, "%s.%s", known->len > 0 ? " " : "", formats[i].extension);

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("Legio cannot write this in that format. End the name with one of: %s"),
               known->str);
}

static GPtrArray *
export_sheet (const LegioDocument *document, const LegioFormat *format,
              const LegioWriteOptions *options, GError **error)
{
  const LegioLayout *layout = options != NULL && options->layout != NULL
                                  ? options->layout
                                  : legio_format_usual_layout (format, document);
  g_autoptr (LegioSheet) sheet = layout->make_sheet (document, error);

  if (sheet == NULL)
    return NULL;
  return format->write_sheet (sheet, options != NULL ? options->paper : legio_paper_default (),
                              NULL, error);
}

GPtrArray *
legio_document_export (const LegioDocument *document, const LegioFormat *format,
                       const LegioWriteOptions *options, GError **error)
{
  GPtrArray *files;
  GBytes *bytes;

  if (format == NULL || !legio_format_can_write (format, document))
    {
      refuse_format (document, error);
      return NULL;
    }
  if (format->write_sheet != NULL)
    return export_sheet (document, format, options, error);

  bytes = format->write (document, error);
  if (bytes == NULL)
    return NULL;

  files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_ptr_array_add (files, bytes);
  return files;
}

GStrv
legio_export_paths (const char *path, guint n_files)
{
  const char *dot = strrchr (path, '.');
  const int stem = (int) (dot != NULL ? (gsize) (dot - path) : strlen (path));
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (guint i = 0; i < n_files; i++)
    {
      g_autofree char *numbered = g_strdup_printf ("%.*s-%u%s", stem, path, i + 1, path + stem);

      g_strv_builder_add (paths, n_files == 1 ? path : numbered);
    }
  return g_strv_builder_end (paths);
}

gboolean
legio_export_write (const GPtrArray *files, GStrv paths, GError **error)
{
  for (guint i = 0; i < files->len; i++)
    if (!legio_file_write (paths[i], files->pdata[i], error))
      return FALSE;
  return TRUE;
}

GStrv
legio_document_save (const LegioDocument *document, const char *path,
                     const LegioWriteOptions *options, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) files =
      legio_document_export (document, legio_format_for_path (path), options, &failure);
  g_auto (GStrv) paths = NULL;

  if (files == NULL)
    {
      legio_set_file_error (error, failure->code, path, 0, _ ("Nothing was written. %s"),
                            failure->message);
      return NULL;
    }

  paths = legio_export_paths (path, files->len);
  return legio_export_write (files, paths, error) ? g_steal_pointer (&paths) : NULL;
}

gboolean
legio_document_save_as_named (const LegioDocument *document, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = NULL;

  if (legio_format_for_path (path) != NULL)
    {
      g_auto (GStrv) paths = legio_document_save (document, path, NULL, error);

      return paths != NULL;
    }
  bytes = document->kind->write_xml (document);
  return legio_file_write (path, bytes, error);
}
