/* SPDX-License-Identifier: MIT */

#include "files/xml/source.h"

#include "core/base/text.h"
#include "files/io/resources.h"
#include "files/xml/xml-parse.h"
#include "files/xml/xml-writer.h"

#include <glib/gi18n.h>

static int
compare_attributes (gconstpointer a, gconstpointer b)
{
  return xmlStrcmp ((*(xmlAttr *const *) a)->name, (*(xmlAttr *const *) b)->name);
}

/* With its closing NUL, which no XML can hold, so that no two texts run together. */
static void
add_text (GChecksum *checksum, const void *text)
{
  g_checksum_update (checksum, text, (gssize) strlen (text) + 1);
}

static void
add_attributes (GChecksum *checksum, const xmlNode *node)
{
  g_autoptr (GPtrArray) attributes = g_ptr_array_new ();

  for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    if (!xmlStrEqual (attribute->name, BAD_CAST "format"))
      g_ptr_array_add (attributes, attribute);
  g_ptr_array_sort (attributes, compare_attributes);

  LEGIO_FOREACH (const xmlAttr, attribute, attributes)
    if (attribute->ns == NULL)
      {
        add_text (checksum, attribute->name);
        add_text (checksum, legio_xml_string (node, (const char *) attribute->name, ""));
      }
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */
static void
scan (const xmlNode *node, GChecksum *checksum, GStrvBuilder *allies)
{
  g_autofree char *text = legio_xml_dup_leaf_text (node);

  add_text (checksum, "<");
  add_text (checksum, node->name);
  add_attributes (checksum, node);
  add_text (checksum, ">");
  add_text (checksum, text != NULL ? text : "");
  if (xmlStrEqual (node->name, BAD_CAST "ally"))
    g_strv_builder_add (allies, legio_xml_string (node, "list", ""));

  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      scan (child, checksum, allies);
  add_text (checksum, "/");
}
/* NOLINTEND(misc-no-recursion) */

LegioSource *
legio_source_new (const xmlNode *node)
{
  LegioSource *source = g_atomic_rc_box_new0 (LegioSource);
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GStrvBuilder) allies = g_strv_builder_new ();
  LegioXmlWriter *writer = legio_xml_writer_new ();

  source->kind = g_intern_string ((const char *) node->name);
  source->id = g_strdup (legio_xml_string (node, "id", ""));
  source->name = legio_text_clean (legio_xml_string (node, "name", source->id), FALSE);
  source->author = legio_text_clean (legio_xml_string (node, "author", ""), FALSE);
  source->version = legio_text_clean (legio_xml_string (node, "version", ""), FALSE);
  if (legio_source_is_list (source))
    source->rules_id = g_strdup (legio_xml_string (node, "rules", LEGIO_DEFAULT_RULES));

  scan (node, checksum, allies);
  source->checksum = g_strdup (g_checksum_get_string (checksum));
  source->allies = g_strv_builder_end (allies);
  legio_xml_add_copy (writer, node);
  source->bytes = legio_xml_writer_finish (writer);
  source->document = legio_xml_copy_document (node);
  return source;
}

LegioSource *
legio_source_read (GBytes *bytes)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", NULL);

  if (reader == NULL)
    return NULL;
  legio_xml_remove_children (legio_xml_reader_root (reader), "carried");
  return legio_source_new (legio_xml_reader_root (reader));
}

LegioSource *
legio_source_ref (const LegioSource *source)
{
  return g_atomic_rc_box_acquire ((LegioSource *) source);
}

static void
source_clear (gpointer data)
{
  LegioSource *source = data;

  g_free (source->id);
  g_free (source->name);
  g_free (source->author);
  g_free (source->version);
  g_free (source->rules_id);
  g_strfreev (source->allies);
  g_bytes_unref (source->bytes);
  xmlFreeDoc (source->document);
  g_free (source->checksum);
}

void
legio_source_unref (LegioSource *source)
{
  g_atomic_rc_box_release_full (source, source_clear);
}

gboolean
legio_source_is_list (const LegioSource *source)
{
  return g_str_equal (source->kind, "list");
}

gboolean
legio_source_equal (const LegioSource *a, const LegioSource *b)
{
  return g_str_equal (a->checksum, b->checksum);
}

char *
legio_source_describe (const LegioSource *source)
{
  return g_strdup_printf (
      legio_source_is_list (source) ? _ ("the list “%s”") : _ ("the rule set “%s”"), source->name);
}

char *
legio_source_describe_version (const LegioSource *source)
{
  if (*source->version != '\0' && *source->author != '\0')
    /* Translators: the second %s is the author. */
    return g_strdup_printf (_ ("version %s, by %s"), source->version, source->author);
  if (*source->version != '\0')
    return g_strdup_printf (_ ("version %s"), source->version);
  /* Translators: %s is the author. */
  return *source->author != '\0' ? g_strdup_printf (_ ("by %s"), source->author) : g_strdup ("");
}

GPtrArray *
legio_sources_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) legio_source_unref);
}

const LegioSource *
legio_sources_find (const GPtrArray *sources, const LegioSource *namesake)
{
  LEGIO_FOREACH (const LegioSource, source, sources)
    if (source->kind == namesake->kind && g_str_equal (source->id, namesake->id))
      return source;
  return NULL;
}

void
legio_sources_merge (GPtrArray *sources, const GPtrArray *others)
{
  LEGIO_FOREACH (const LegioSource, other, others)
    if (legio_sources_find (sources, other) == NULL)
      g_ptr_array_add (sources, legio_source_ref (other));
}

/* Of the bytes, so that each file keeps its own when it is saved. */
char *
legio_sources_checksum (const GPtrArray *sources)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  LEGIO_FOREACH (const LegioSource, source, sources)
    g_checksum_update (checksum, g_bytes_get_data (source->bytes, NULL),
                       (gssize) g_bytes_get_size (source->bytes));
  return g_strdup (g_checksum_get_string (checksum));
}
