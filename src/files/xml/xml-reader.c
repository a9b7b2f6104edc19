/* SPDX-License-Identifier: MIT */

#include "files/xml/xml-reader.h"

#include "files/xml/xml-parse.h"

#include <glib/gi18n.h>

struct LegioXmlReader {
  char *name;
  xmlDoc *document;
  xmlNode *root;
  GPtrArray *strings; /* from libxml2, lent to the format's code */
  GError *fault;
};

static void
free_xml_string (gpointer text)
{
  xmlFree (text);
}

LegioXmlReader *
legio_xml_reader_new (GBytes *bytes, const char *name, GError **error)
{
  return legio_xml_reader_new_cancellable (bytes, name, NULL, error);
}

static LegioXmlReader *
take_document (xmlDoc *document, const char *name)
{
  LegioXmlReader *reader = g_new0 (LegioXmlReader, 1);

  reader->name = g_strdup (name);
  reader->document = document;
  reader->root = xmlDocGetRootElement (document);
  reader->strings = g_ptr_array_new_with_free_func (free_xml_string);
  return reader;
}

LegioXmlReader *
legio_xml_reader_new_cancellable (GBytes *bytes, const char *name, const LegioProgress *progress,
                                  GError **error)
{
  xmlDoc *document = legio_xml_parse (bytes, name, progress, error);

  return document != NULL ? take_document (document, name) : NULL;
}

LegioXmlReader *
legio_xml_reader_new_within (const LegioXmlReader *outer, const xmlNode *node)
{
  return take_document (legio_xml_copy_document (node), outer->name);
}

void
legio_xml_reader_free (LegioXmlReader *reader)
{
  g_clear_error (&reader->fault);
  g_ptr_array_unref (reader->strings);
  xmlFreeDoc (reader->document);
  g_free (reader->name);
  g_free (reader);
}

gboolean
legio_xml_reader_holds (const LegioXmlReader *reader, const char *kind)
{
  return reader->root->ns == NULL && xmlStrEqual (reader->root->name, BAD_CAST kind);
}

xmlNode *
legio_xml_reader_root (const LegioXmlReader *reader)
{
  return reader->root;
}

gboolean
legio_xml_reader_check (const LegioXmlReader *reader, GError **error)
{
  if (reader->fault != NULL)
    g_propagate_error (error, g_error_copy (reader->fault));
  return reader->fault == NULL;
}

xmlNode *
legio_xml_reader_begin (LegioXmlReader *reader, const char *kind, GError **error)
{
  xmlNode *root = reader->root;
  const char *format = legio_xml_string (root, "format", "");

  if (root->ns != NULL)
    legio_xml_fail (
        reader, root, LEGIO_ERROR_INVALID,
        _ ("This is another program’s file, in the namespace “%s”. Choose one that Legio saved."),
        (const char *) root->ns->href);
  else if (!legio_xml_reader_holds (reader, kind))
    legio_xml_fail (
        reader, root, LEGIO_ERROR_INVALID,
        _ ("This file holds a <%s>, where a Legio <%s> is wanted. Choose another file."),
        (const char *) root->name, kind);
  else if (g_ascii_strtod (format, NULL) > LEGIO_XML_FORMAT_2)
    legio_xml_fail (
        reader, root, LEGIO_ERROR_TOO_NEW,
        _ ("This file was made by a newer Legio, in format %s. Update Legio to open it."), format);
  else if (*format == '\0')
    legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                    _ ("<%s> has no “format”, so this may be another program’s file. If it is "
                       "Legio’s, add format=\"%d\"."),
                    kind, LEGIO_XML_FORMAT);

  return legio_xml_reader_check (reader, error) ? root : NULL;
}

gboolean
legio_xml_reader_finish (LegioXmlReader *reader, GError **error)
{
  return legio_xml_reader_check (reader, error) &&
         legio_xml_validate (reader->document, reader->name, error);
}

gboolean
legio_xml_failed (const LegioXmlReader *reader)
{
  return reader->fault != NULL;
}

void
legio_xml_fail (LegioXmlReader *reader, const xmlNode *node, LegioError code, const char *format,
                ...)
{
  g_autofree char *message = NULL;
  va_list args;

  if (reader->fault != NULL)
    return;

  va_start (args, format);
  message = g_strdup_vprintf (format, args);
  va_end (args);
  legio_set_file_error (&reader->fault, code, reader->name, legio_xml_line (node), "%s", message);
}

void
legio_xml_take_error (LegioXmlReader *reader, const xmlNode *node, GError **error)
{
  if (*error != NULL)
    legio_xml_fail (reader, node, (*error)->code, "%s", (*error)->message);
  g_clear_error (error);
}

void
legio_xml_fail_repeated_id (LegioXmlReader *reader, const xmlNode *node, const char *id)
{
  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("The id “%s” is used twice. Give one of them another."), id);
}

void
legio_xml_fail_crossed_bounds (LegioXmlReader *reader, const xmlNode *node)
{
  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("The least is more than the most. Change one of them."));
}

xmlNode *
legio_xml_find (xmlNode *node, const char *name)
{
  while (node != NULL && (node->type != XML_ELEMENT_NODE || !g_str_equal (node->name, name)))
    node = node->next;
  return node;
}

guint
legio_xml_line (const xmlNode *node)
{
  return MAX (xmlGetLineNo (node), 1);
}

void
legio_xml_remove_children (xmlNode *parent, const char *name)
{
  xmlNode *next = legio_xml_find (parent->children, name);

  while (next != NULL)
    {
      xmlNode *child = next;

      next = legio_xml_find (child->next, name);
      xmlUnlinkNode (child);
      xmlFreeNode (child);
    }
}

char *
legio_xml_dup_leaf_text (const xmlNode *node)
{
  xmlChar *content =
      xmlFirstElementChild ((xmlNode *) node) == NULL ? xmlNodeGetContent (node) : NULL;
  const char *text = content != NULL ? (const char *) content : "";
  char *copy = text[strspn (text, " \t\r\n")] != '\0' ? g_strdup (text) : NULL;

  xmlFree (content);
  return copy;
}

GStrv
legio_xml_split_words (const char *text)
{
  GStrv words = g_strsplit (text, " ", -1);
  guint kept = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      words[kept++] = *word;
    else
      g_free (*word);
  words[kept] = NULL;
  return words;
}

const char *
legio_xml_string (const xmlNode *node, const char *attribute, const char *fallback)
{
  const xmlAttr *found = xmlHasNsProp (node, BAD_CAST attribute, NULL);

  if (found == NULL)
    return fallback;
  /* With no entities to refer to, a value is always a single piece of text. */
  return found->children != NULL ? (const char *) found->children->content : "";
}

const char *
legio_xml_required (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  const char *value = legio_xml_string (node, attribute, "");

  if (*value == '\0')
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("<%s> has no “%s”. Add one."),
                    (const char *) node->name, attribute);
  return value;
}

const char *
legio_xml_content (LegioXmlReader *reader, const xmlNode *node)
{
  xmlChar *content = xmlNodeGetContent (node);

  g_ptr_array_add (reader->strings, content);
  return (const char *) content;
}

const char *
legio_xml_child_content (LegioXmlReader *reader, const xmlNode *node, const char *name,
                         const char *fallback)
{
  const xmlNode *child = legio_xml_find (node->children, name);

  return child != NULL ? legio_xml_content (reader, child) : fallback;
}

guint
legio_xml_choice (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                  const char *const *values)
{
  const char *value = legio_xml_string (node, attribute, values[0]);
  g_autofree char *allowed = NULL;

  for (guint i = 0; values[i] != NULL; i++)
    if (g_str_equal (value, values[i]))
      return i;

  allowed = g_strjoinv (", ", (char **) values);
  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("“%s” cannot be “%s”. Use one of: %s."),
                  attribute, value, allowed);
  return 0;
}

gboolean
legio_xml_boolean (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  static const char *const values[] = { "false", "true", "0", "1", NULL };

  return legio_xml_choice (reader, node, attribute, values) % 2 == 1;
}

guint
legio_xml_ranged (LegioXmlReader *reader, const xmlNode *node, const char *attribute, guint min,
                  guint max)
{
  const char *text = legio_xml_required (reader, node, attribute);
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 number = min;

  if (!g_ascii_string_to_unsigned (digits, 10, min, max, &number, NULL))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("“%s” cannot be “%s”. Write a whole number from %u to %u."), attribute, text,
                    min, max);
  return number;
}

guint
legio_xml_optional_ranged (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                           guint min, guint max, guint fallback)
{
  if (legio_xml_string (node, attribute, NULL) == NULL)
    return fallback;
  return legio_xml_ranged (reader, node, attribute, min, max);
}

LegioPoints
legio_xml_points (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                  LegioPoints min, LegioPoints max, LegioPoints fallback)
{
  const char *text = legio_xml_string (node, attribute, NULL);
  LegioPoints points;

  if (text == NULL)
    return fallback;
  if (legio_points_parse (text, &points) && points >= min && points <= max &&
      strchr (text, ',') == NULL)
    return points;

  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("“%s” cannot be “%s”. Write a number from %s to %s, in the form 7.5."),
                  attribute, text, legio_points_plain (min), legio_points_plain (max));
  return fallback;
}

guint
legio_xml_count (LegioXmlReader *reader, const xmlNode *node, const char *attribute, guint max,
                 guint fallback)
{
  const char *text = legio_xml_string (node, attribute, NULL);
  LegioPoints count;

  if (text == NULL)
    return fallback;
  if (legio_points_parse (text, &count) && count >= 0 && count <= max * LEGIO_POINT &&
      strpbrk (text, ".,") == NULL)
    return count / LEGIO_POINT;

  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("“%s” cannot be “%s”. Write a whole number from 0 to %u."), attribute, text,
                  max);
  return fallback;
}

LegioPoints
legio_xml_take_hint (xmlNode *node, const char *attribute, LegioPoints fallback)
{
  LegioPoints points = fallback;

  legio_points_parse (legio_xml_string (node, attribute, ""), &points);
  xmlUnsetProp (node, BAD_CAST attribute);
  return points;
}
