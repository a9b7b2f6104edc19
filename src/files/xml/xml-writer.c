/* SPDX-License-Identifier: MIT */

#include "files/xml/xml-writer.h"

#include "files/xml/xml-reader.h"

#include <libxml/chvalid.h>
#include <libxml/xmlwriter.h>

struct LegioXmlWriter {
  GByteArray *bytes;
  xmlTextWriter *xml;
};

static int
append_bytes (void *bytes, const char *data, int length)
{
  g_byte_array_append (bytes, (const guint8 *) data, length);
  return length;
}

LegioXmlWriter *
legio_xml_writer_new (void)
{
  LegioXmlWriter *writer = g_new (LegioXmlWriter, 1);

  writer->bytes = g_byte_array_new ();
  writer->xml =
      xmlNewTextWriter (xmlOutputBufferCreateIO (append_bytes, NULL, writer->bytes, NULL));
  xmlTextWriterSetIndent (writer->xml, 1);
  xmlTextWriterSetIndentString (writer->xml, BAD_CAST "  ");
  xmlTextWriterStartDocument (writer->xml, NULL, "UTF-8", NULL);
  return writer;
}

GBytes *
legio_xml_writer_finish (LegioXmlWriter *writer)
{
  GByteArray *bytes = writer->bytes;

  xmlTextWriterEndDocument (writer->xml);
  xmlFreeTextWriter (writer->xml);
  g_free (writer);
  return g_byte_array_free_to_bytes (bytes);
}

void
legio_xml_open (LegioXmlWriter *writer, const char *element)
{
  xmlTextWriterStartElement (writer->xml, BAD_CAST element);
}

void
legio_xml_close (LegioXmlWriter *writer)
{
  xmlTextWriterEndElement (writer->xml);
}

/* XML cannot hold most control characters, and one pasted into a name must not spoil the file. */
static char *
make_storable (const char *text)
{
  char *storable = g_utf8_make_valid (text, -1);

  for (char *next = storable; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (!xmlIsCharQ (c))
        memset (next, ' ', g_unichar_to_utf8 (c, NULL));
    }
  return storable;
}

void
legio_xml_set_string (LegioXmlWriter *writer, const char *attribute, const char *text)
{
  g_autofree char *storable = make_storable (text != NULL ? text : "");

  if (*storable != '\0')
    xmlTextWriterWriteAttribute (writer->xml, BAD_CAST attribute, BAD_CAST storable);
}

void
legio_xml_add_text (LegioXmlWriter *writer, const char *element, const char *text)
{
  g_autofree char *storable = make_storable (text != NULL ? text : "");

  if (*storable != '\0')
    xmlTextWriterWriteElement (writer->xml, BAD_CAST element, BAD_CAST storable);
}

void
legio_xml_set_content (LegioXmlWriter *writer, const char *text)
{
  g_autofree char *storable = make_storable (text);

  xmlTextWriterWriteString (writer->xml, BAD_CAST storable);
}

void
legio_xml_add_instruction (LegioXmlWriter *writer, const char *target, const char *data)
{
  if (data != NULL)
    xmlTextWriterWritePI (writer->xml, BAD_CAST target, BAD_CAST data);
}

void
legio_xml_set_count (LegioXmlWriter *writer, const char *attribute, guint count)
{
  char digits[LEGIO_NUMBER_SIZE];

  g_snprintf (digits, sizeof digits, "%u", count);
  xmlTextWriterWriteAttribute (writer->xml, BAD_CAST attribute, BAD_CAST digits);
}

void
legio_xml_set_points (LegioXmlWriter *writer, const char *attribute, LegioPoints points)
{
  xmlTextWriterWriteAttribute (writer->xml, BAD_CAST attribute,
                               BAD_CAST legio_points_plain (points));
}

void
legio_xml_set_flag (LegioXmlWriter *writer, const char *attribute, gboolean flag)
{
  legio_xml_set_string (writer, attribute, flag ? "true" : NULL);
}

void
legio_xml_set_nonzero (LegioXmlWriter *writer, const char *attribute, guint count)
{
  if (count > 0)
    legio_xml_set_count (writer, attribute, count);
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */
void
legio_xml_add_copy (LegioXmlWriter *writer, const xmlNode *node)
{
  g_autofree char *text = legio_xml_dup_leaf_text (node);

  xmlTextWriterStartElement (writer->xml, node->name);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (attribute->ns == NULL)
      xmlTextWriterWriteAttribute (
          writer->xml, attribute->name,
          BAD_CAST legio_xml_string (node, (const char *) attribute->name, ""));
  if (text != NULL)
    legio_xml_set_content (writer, text);

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      legio_xml_add_copy (writer, child);
  legio_xml_close (writer);
}
/* NOLINTEND(misc-no-recursion) */
