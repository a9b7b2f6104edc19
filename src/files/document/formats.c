/* SPDX-License-Identifier: MIT */

#include "files/document/formats.h"

#include "files/battlescribe/roster-reader.h"
#include "files/battlescribe/roster-writer.h"
#include "files/document/playtest-document.h"
#include "files/export/playtest-text.h"
#include "files/export/roster-csv.h"
#include "files/export/roster-text.h"
#include "files/export/sheet-html.h"
#include "files/export/sheet-pictures.h"
#include "files/import/extract/html.h"
#include "files/import/extract/workbook.h"

#include <glib/gi18n.h>
#include <string.h>

static GBytes *
take_text (char *text)
{
  return g_bytes_new_take (text, strlen (text));
}

static LegioRoster *
read_xml (GBytes *bytes, const char *name, const LegioReadOptions *options, GError **error)
{
  g_autoptr (LegioXmlReader) reader =
      legio_xml_reader_new_cancellable (bytes, name, options->progress, error);
  LegioCatalog *catalog = NULL;

  if (reader != NULL && legio_xml_reader_begin (reader, "roster", error) != NULL)
    catalog = legio_catalog_open_carried (options->catalog, reader,
                                          legio_catalog_get_use (options->catalog), error);
  return catalog != NULL ? legio_roster_kind.read_xml (reader, catalog, error) : NULL;
}

static gboolean
has_xml (const LegioDocument *document)
{
  return document->kind->write_xml != NULL;
}

static GBytes *
write_xml (const LegioDocument *document)
{
  return document->kind->write_xml (document);
}

static gboolean
has_text (const LegioDocument *document)
{
  return document->kind->write_text != NULL;
}

static GBytes *
write_text (const LegioDocument *document)
{
  return take_text (document->kind->write_text (document));
}

static gboolean
is_playtest (const LegioDocument *document)
{
  return document->kind == &legio_playtest_kind;
}

static GBytes *
write_playtest_csv (const LegioDocument *document)
{
  return take_text (legio_playtest_to_csv (document->data));
}

/* clang-format off */
static const LegioFormat formats[] = {
  { "pdf", N_("PDF"), .write_sheet = legio_sheet_to_pdf },
  { "png", N_("Picture (PNG)"), .write_sheet = legio_sheet_to_png, .picture = TRUE },
  { "svg", N_("Drawing (SVG)"), .write_sheet = legio_sheet_to_svg, .picture = TRUE },
  { "html", N_("Web Page (HTML)"), .extract = legio_extract_html, .write_sheet = legio_sheet_to_html, .for_screen = TRUE },
  { "htm", N_("Web Page (HTML)"), .extract = legio_extract_html },
  { "txt", N_("Plain Text"), .extract = legio_extract_text, .write_document = write_text, .takes = has_text },
  { "md", N_("Markdown"), .extract = legio_extract_text, .write_summary = legio_summary_to_markdown },
  { "bbcode", N_("BBCode"), .extract = legio_extract_text, .write_summary = legio_summary_to_bbcode },
  { "csv", N_("Spreadsheet (CSV)"), .extract = legio_extract_table, .write_summary = legio_summary_to_csv,
    .write_document = write_playtest_csv, .takes = is_playtest },
  { "tsv", N_("Spreadsheet (TSV)"), .extract = legio_extract_table },
  { "xlsx", N_("Excel Workbook"), .extract = legio_extract_workbook },
  { "ods", N_("OpenDocument Spreadsheet"), .extract = legio_extract_workbook },
  { "ros", N_("BattleScribe"), legio_roster_from_battlescribe, .write_roster = legio_roster_to_ros },
  { "rosz", N_("BattleScribe, Zipped"), legio_roster_from_battlescribe, .write_roster = legio_roster_to_rosz },
  { "xml", N_("Legio File (XML)"), read_xml, .write_document = write_xml, .takes = has_xml },
};
/* clang-format on */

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
legio_format_can_read (const LegioFormat *format)
{
  return format->read != NULL || format->extract != NULL;
}

LegioRoster *
legio_format_read (const LegioFormat *format, GBytes *bytes, const char *name,
                   const LegioReadOptions *options, GError **error)
{
  g_autoptr (GPtrArray) extracts = NULL;
  g_autoptr (LegioImportResult) result = NULL;
  const LegioExtract *chosen;

  if (format->read != NULL)
    return format->read (bytes, name, options, error);

  extracts = format->extract (bytes, name, options, error);
  chosen = extracts != NULL ? legio_extracts_choose (extracts, name, options, error) : NULL;
  if (chosen == NULL)
    return NULL;
  result = legio_extract_import (chosen, options->catalog, options->progress);
  return legio_import_result_finish (result, name, options->warnings, error);
}

gboolean
legio_format_can_write (const LegioFormat *format, const LegioDocument *document)
{
  if (format->write_document != NULL && format->takes (document))
    return TRUE;
  if (format->write_summary != NULL || format->write_roster != NULL)
    return legio_document_get_roster (document) != NULL;
  return format->write_sheet != NULL;
}

GBytes *
legio_format_write (const LegioFormat *format, const LegioDocument *document, GError **error)
{
  g_autoptr (LegioSummary) summary = NULL;

  if (format->write_document != NULL && format->takes (document))
    return format->write_document (document);
  if (format->write_roster != NULL)
    return format->write_roster (document->data, error);

  summary = legio_document_summarize (document);
  return take_text (format->write_summary (summary));
}

const LegioLayout *
legio_format_usual_layout (const LegioFormat *format, const LegioDocument *document)
{
  for (guint i = 0; format->picture && i < document->kind->n_layouts; i++)
    if (document->kind->layouts[i].picture)
      return &document->kind->layouts[i];
  return document->kind->layouts;
}
