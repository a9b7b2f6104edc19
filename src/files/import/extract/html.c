/* SPDX-License-Identifier: MIT */

#include "files/import/extract/html.h"

#include "files/import/extract/html-export.h"
#include "files/import/extract/html-text.h"
#include "files/import/pattern.h"
#include "files/io/encoding.h"
#include "files/xml/xml-limits.h"

#include <glib/gi18n.h>
#include <libxml/HTMLparser.h>
#include <libxml/SAX2.h>
#include <string.h>

/* As in the HTML standard, a charset must be declared within so many bytes. */
#define CHARSET_BYTES 1024

#define MAX_OWN_ATTRIBUTES 1000
#define MAX_ATTRIBUTES 750000

typedef struct {
  const char *name;
  const LegioProgress *progress;
  guint n_elements;
  guint n_attributes;
  GError *error;
} ParseState;

/* Returns NULL for UTF-8. Browsers take Latin-1 to mean its superset, and so pages rely on that. */
static char *
find_charset (GBytes *bytes)
{
  const gsize size = MIN (g_bytes_get_size (bytes), CHARSET_BYTES);
  g_autoptr (GString) start = g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) size);
  g_autofree char *charset = NULL;

  if (g_str_has_prefix (start->str, "\xEF\xBB\xBF"))
    return NULL;
  for (gsize i = 0; i < size; i++)
    if (!g_ascii_isprint (start->str[i]))
      start->str[i] = ' ';
  if (!legio_pattern_cut ("<meta\\b[^>]*charset *= *[\"']?([\\w-]+)", start, &charset, NULL) ||
      legio_pattern_matches ("^utf-?8$", charset))
    return NULL;
  return g_strdup (legio_pattern_matches ("^(?:iso-8859-1|latin1|us-ascii)$", charset)
                       ? "Windows-1252"
                       : charset);
}

static void
fail_attributes (ParseState *state)
{
  legio_set_file_error (&state->error, LEGIO_ERROR_TOO_LARGE, state->name, 0,
                        _ ("A page has at most %d attributes, and %d on one element. Copy the list "
                           "and paste it."),
                        MAX_ATTRIBUTES, MAX_OWN_ATTRIBUTES);
}

/* libxml2 takes time quadratic in a tag's attributes before any callback sees them. They need no
 * quotes in HTML, so each gap and each quoted value is counted as one. */
static gboolean
has_crowded_tag (const char *text)
{
  for (const char *next = strchr (text, '<'); next != NULL; next = strchr (next, '<'))
    {
      guint n_gaps = 0;

      if (!g_ascii_isalpha (*++next))
        continue;
      for (; *next != '\0' && *next != '>'; next++)
        {
          const gboolean quoted = next[-1] == '=' && (*next == '"' || *next == '\'');

          if (quoted && (next = strchr (next + 1, *next)) == NULL)
            return FALSE;
          n_gaps += quoted || (g_ascii_isspace (*next) && !g_ascii_isspace (next[-1]));
        }
      if (n_gaps > 2 * MAX_OWN_ATTRIBUTES)
        return TRUE;
    }
  return FALSE;
}

static void
count_element (void *context, const xmlChar *name, const xmlChar **attributes)
{
  htmlParserCtxt *parser = context;
  ParseState *state = parser->_private;

  if (state->error != NULL)
    return;
  xmlSAX2StartElement (parser, name, attributes);
  for (const xmlChar **next = attributes; next != NULL && *next != NULL; next += 2)
    state->n_attributes++;
  if (state->n_attributes > MAX_ATTRIBUTES)
    fail_attributes (state);
  else if (legio_progress_check (state->progress, &state->error))
    legio_xml_check_element (++state->n_elements, parser->nodeNr, state->name,
                             xmlSAX2GetLineNumber (parser), &state->error);
  /* Unlike xmlStopParser(), this leaves alone the input that the HTML parser is still reading. */
  if (state->error != NULL)
    *parser->sax = (htmlSAXHandler){ 0 };
}

/* Returns NULL, without an error, for a page with nothing in it. */
static xmlDoc *
parse (const char *text, ParseState *state)
{
  htmlParserCtxt *parser;
  xmlDoc *document;

  if (has_crowded_tag (text))
    {
      fail_attributes (state);
      return NULL;
    }
  parser = htmlNewParserCtxt ();
  parser->_private = state;
  parser->sax->startElement = count_element;
  parser->sax->comment = NULL;
  parser->sax->processingInstruction = NULL;
  parser->sax->ignorableWhitespace = parser->sax->characters;
  document = htmlCtxtReadMemory (parser, text, (int) strlen (text), NULL, "UTF-8",
                                 HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING |
                                     HTML_PARSE_IGNORE_ENC | XML_PARSE_HUGE);
  htmlFreeParserCtxt (parser);
  return document;
}

GPtrArray *
legio_extract_html (GBytes *bytes, const char *name, const LegioReadOptions *options,
                    GError **error)
{
  g_autofree char *charset = find_charset (bytes);
  g_autofree char *source = legio_text_decode (
      bytes, options->encoding != NULL ? options->encoding : charset, name, error);
  ParseState state = { name, options->progress };
  g_autoptr (xmlDoc) page = source != NULL ? parse (source, &state) : NULL;
  GPtrArray *extracts;
  char *text;

  if (state.error != NULL)
    g_propagate_error (error, state.error);
  if (state.error != NULL || source == NULL)
    return NULL;

  if (!legio_html_is_export (page))
    return legio_html_to_extracts (page, name, options->progress, error);

  text = legio_html_export_to_text (page, name, options->catalog, error);
  if (text == NULL)
    return NULL;
  extracts = legio_extracts_new ();
  legio_extracts_add (extracts, text, FALSE);
  return extracts;
}
