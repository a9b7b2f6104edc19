/* SPDX-License-Identifier: MIT */

#include "files/xml/xml-parse.h"

#include "files/io/resources.h"
#include "files/io/whole-file.h"
#include "files/xml/xml-limits.h"

#include <glib/gi18n.h>
#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

/* One for each army of a battle. */
#define MAX_SOURCES 2

/* What libxml2's callbacks share. Only the first error is kept, since later ones mostly follow from
 * it. */
typedef struct {
  const char *name;
  const LegioProgress *progress;
  GError *error;
  LegioXmlTally tally;
  guint n_sources;
} ParseState;

static void
refuse_dtd (void *context, const xmlChar *name, const xmlChar *external_id,
            const xmlChar *system_id)
{
  xmlParserCtxt *parser = context;
  ParseState *state = parser->_private;

  if (state->error == NULL)
    legio_set_file_error (&state->error, LEGIO_ERROR_INVALID, state->name,
                          xmlSAX2GetLineNumber (parser),
                          _ ("Legio does not read a DOCTYPE or entities. Remove the DOCTYPE."));
  xmlStopParser (parser);
}

static void
count_element (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
               int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
               const xmlChar **attributes)
{
  xmlParserCtxt *parser = context;
  ParseState *state = parser->_private;

  xmlSAX2StartElementNs (parser, name, prefix, uri, n_namespaces, namespaces, n_attributes,
                         n_defaulted, attributes);
  if (!legio_xml_tally_element (&state->tally, (const char *) name, state->name,
                                xmlSAX2GetLineNumber (parser),
                                state->error == NULL ? &state->error : NULL) ||
      legio_progress_is_cancelled (state->progress))
    xmlStopParser (parser);
}

static void
leave_element (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  ParseState *state = ((xmlParserCtxt *) context)->_private;

  state->tally.depth--;
  xmlSAX2EndElementNs (context, name, prefix, uri);
}

static void
keep_source (void *context, const xmlChar *target, const xmlChar *data)
{
  xmlParserCtxt *parser = context;
  ParseState *state = parser->_private;

  if (xmlStrEqual (target, BAD_CAST LEGIO_XML_SOURCE) && parser->node != NULL &&
      xmlStrEqual (parser->node->name, BAD_CAST "army") && state->n_sources++ < MAX_SOURCES)
    xmlSAX2ProcessingInstruction (parser, target, data);
}

G_GNUC_PRINTF (3, 0)
static void
keep_error (ParseState *state, const xmlError *cause, const char *format)
{
  g_autofree char *detail = NULL;

  if (state->error != NULL || cause->level < XML_ERR_ERROR)
    return;

  detail = g_utf8_make_valid (cause->message, (gssize) strcspn (cause->message, "\n"));
  if (g_str_has_suffix (detail, "."))
    detail[strlen (detail) - 1] = '\0';
  legio_set_file_error (&state->error, LEGIO_ERROR_INVALID, state->name, MAX (cause->line, 1),
                        format, detail);
}

static void
on_parse_error (void *context, const xmlError *cause)
{
  ParseState *state = ((xmlParserCtxt *) context)->_private;

  if (state->tally.total == 0 && cause->code == XML_ERR_DOCUMENT_EMPTY)
    keep_error (state, cause, _ ("This is not an XML file (%s). Choose one that Legio saved."));
  else if (cause->code == XML_ERR_NAME_REQUIRED ||
           cause->code == XML_ERR_ENTITYREF_SEMICOL_MISSING ||
           cause->code == XML_ERR_LT_IN_ATTRIBUTE)
    keep_error (state, cause,
                _ ("The XML is damaged (%s). Within text, write & as &amp; and < as &lt;."));
  else
    keep_error (state, cause,
                _ ("The XML is damaged or cut short (%s). Mend this line, or open another copy."));
}

static xmlDoc *
parse (GBytes *bytes, const char *name, gboolean keeps_comments, const LegioProgress *progress,
       GError **error)
{
  ParseState state = { .name = name, .progress = progress };
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  xmlParserCtxt *parser;
  xmlDoc *document;

  if (!legio_file_check_size (name, size, error) ||
      !legio_xml_check_attributes (bytes, name, error))
    return NULL;
  if (size == 0)
    {
      legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 1,
                            _ ("The file is empty. Open another copy."));
      return NULL;
    }

  parser = xmlNewParserCtxt ();
  parser->_private = &state;
  parser->sax->internalSubset = refuse_dtd;
  parser->sax->startElementNs = count_element;
  parser->sax->endElementNs = leave_element;
  /* Each comment or processing instruction would be a node that no limit counts. */
  if (!keeps_comments)
    {
      parser->sax->comment = NULL;
      parser->sax->processingInstruction = keep_source;
    }
  /* The casts here and below are because libxml2 made the error const in 2.12. */
  parser->sax->serror = (xmlStructuredErrorFunc) on_parse_error;
  /* XML_PARSE_HUGE, because libxml2's own limits refuse some valid files of over 10 MB. */
  document = xmlCtxtReadMemory (parser, data, (int) size, NULL, NULL,
                                XML_PARSE_NONET | XML_PARSE_BIG_LINES | XML_PARSE_NOCDATA |
                                    XML_PARSE_HUGE);
  xmlFreeParserCtxt (parser);

  if (state.error == NULL && legio_progress_check (progress, &state.error) && document == NULL)
    legio_set_file_error (&state.error, LEGIO_ERROR_INVALID, name, 1,
                          _ ("The file cannot be read as XML. Open another copy."));
  if (state.error == NULL)
    return document;

  g_propagate_error (error, state.error);
  xmlFreeDoc (document);
  return NULL;
}

xmlDoc *
legio_xml_parse (GBytes *bytes, const char *name, const LegioProgress *progress, GError **error)
{
  return parse (bytes, name, FALSE, progress, error);
}

xmlDoc *
legio_xml_parse_with_comments (GBytes *bytes, const char *name, GError **error)
{
  return parse (bytes, name, TRUE, NULL, error);
}

xmlDoc *
legio_xml_copy_document (const xmlNode *node)
{
  xmlDoc *document = xmlNewDoc (BAD_CAST "1.0");

  xmlDocSetRootElement (document, xmlDocCopyNode ((xmlNode *) node, document, TRUE));
  return document;
}

static xmlSchema *
compile_schema (const char *kind)
{
  g_autofree char *path = g_strdup_printf (LEGIO_BUILT_IN "/schemas/%s.xsd", kind);
  g_autoptr (GBytes) bytes = legio_built_in_read (path);
  xmlSchemaParserCtxt *parser =
      xmlSchemaNewMemParserCtxt (g_bytes_get_data (bytes, NULL), (int) g_bytes_get_size (bytes));
  xmlSchema *schema = xmlSchemaParse (parser);

  xmlSchemaFreeParserCtxt (parser);
  return schema;
}

/* Compiling a schema takes far longer than checking a file, so each is kept. */
static xmlSchema *
find_schema (const char *kind)
{
  static GMutex lock;
  static GHashTable *schemas;
  xmlSchema *schema;

  g_mutex_lock (&lock);
  if (schemas == NULL)
    schemas = g_hash_table_new (g_str_hash, g_str_equal);
  schema = g_hash_table_lookup (schemas, kind);
  if (schema == NULL)
    {
      schema = compile_schema (kind);
      g_hash_table_insert (schemas, g_strdup (kind), schema);
    }
  g_mutex_unlock (&lock);
  return schema;
}

static void
on_schema_error (void *state, const xmlError *cause)
{
  keep_error (state, cause, _ ("This is not in Legio’s format (%s). Mend or remove it."));
}

gboolean
legio_xml_validate (xmlDoc *document, const char *name, GError **error)
{
  ParseState state = { .name = name };
  xmlSchemaValidCtxt *validator =
      xmlSchemaNewValidCtxt (find_schema ((const char *) xmlDocGetRootElement (document)->name));

  xmlSchemaSetValidStructuredErrors (validator, (xmlStructuredErrorFunc) on_schema_error, &state);
  xmlSchemaValidateDoc (validator, document);
  xmlSchemaFreeValidCtxt (validator);

  if (state.error != NULL)
    g_propagate_error (error, state.error);
  return state.error == NULL;
}
