/* SPDX-License-Identifier: MIT */

#include "files/xml/carried-xml.h"

#include "files/io/resources.h"
#include "files/xml/list-xml.h"
#include "files/xml/rules-xml.h"

#include <glib/gi18n.h>

static xmlNode *
find_carried (const LegioXmlReader *reader)
{
  return legio_xml_find (legio_xml_reader_root (reader)->children, "carried");
}

gboolean
legio_xml_reader_carries (const LegioXmlReader *reader)
{
  return !legio_xml_reader_holds (reader, "rules") && find_carried (reader) != NULL;
}

static void
fail_misplaced (LegioXmlReader *reader, const xmlNode *node)
{
  legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                  _ ("A file has one <carried>, in its root. Move what this holds into that."));
}

LegioXmlReader *
legio_xml_reader_new_for_part (LegioXmlReader *outer, const xmlNode *node, GError **error)
{
  if (node != NULL && legio_xml_find (node->children, "carried") != NULL)
    fail_misplaced (outer, node);
  return legio_xml_reader_check (outer, error) ? legio_xml_reader_new_within (outer, node) : NULL;
}

static void
read_source (LegioXmlReader *reader, const xmlNode *node, GPtrArray *sources)
{
  g_autoptr (LegioSource) source = legio_source_new (node);

  if (!legio_source_is_list (source) && !g_str_equal (source->kind, "rules"))
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("<carried> holds only <rules> and <list>. Remove this <%s>."), source->kind);
  else if (legio_xml_find (node->children, "carried") != NULL)
    fail_misplaced (reader, node);
  else if (legio_sources_find (sources, source) != NULL)
    legio_xml_fail_repeated_id (reader, node, source->id);
  else if (sources->len == LEGIO_MAX_CARRIED)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A file carries at most %d rule sets and lists. Remove some."),
                    LEGIO_MAX_CARRIED);
  else
    g_ptr_array_add (sources, g_steal_pointer (&source));
}

GPtrArray *
legio_carried_read_xml (LegioXmlReader *reader, GError **error)
{
  const char *kind = (const char *) legio_xml_reader_root (reader)->name;
  g_autoptr (GPtrArray) sources = legio_sources_new ();
  xmlNode *carried = find_carried (reader);
  const xmlNode *second = legio_xml_find (carried->next, "carried");

  if (legio_xml_reader_begin (reader, kind, error) == NULL)
    return NULL;

  if (second != NULL)
    fail_misplaced (reader, second);
  for (xmlNode *node = xmlFirstElementChild (carried); node != NULL && !legio_xml_failed (reader);
       node = xmlNextElementSibling (node))
    read_source (reader, node, sources);
  return legio_xml_reader_check (reader, error) ? g_steal_pointer (&sources) : NULL;
}

static gboolean
check_rules (LegioXmlReader *reader, GError **error)
{
  g_autoptr (LegioRules) rules = legio_rules_read_xml (reader, error);

  return rules != NULL;
}

static gboolean
carries_rules (const xmlNode *carried, const char *id)
{
  LEGIO_XML_FOREACH (node, carried, "rules")
    if (g_str_equal (legio_xml_string (node, "id", ""), id))
      return TRUE;
  return FALSE;
}

/* Under a rule set that is the reader's own, a list may fail through no fault of the file. */
static gboolean
check_list (LegioXmlReader *reader, const xmlNode *carried, const LegioResolver *resolver,
            GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "list", error);
  g_autoptr (LegioList) list = NULL;
  const char *id;

  if (root == NULL)
    return FALSE;

  id = legio_xml_string (root, "rules", LEGIO_DEFAULT_RULES);
  if (!carries_rules (carried, id) && !legio_rules_id_is_built_in (id))
    return legio_xml_reader_finish (reader, error);
  list = legio_list_read_xml (reader, resolver->find_rules (resolver->data, id), error);
  return list != NULL;
}

gboolean
legio_carried_check_xml (LegioXmlReader *reader, const LegioResolver *resolver, GError **error)
{
  const xmlNode *carried = find_carried (reader);

  LEGIO_XML_FOREACH (node, carried, "rules")
    {
      g_autoptr (LegioXmlReader) inner = legio_xml_reader_new_within (reader, node);

      if (!check_rules (inner, error))
        return FALSE;
    }
  LEGIO_XML_FOREACH (node, carried, "list")
    {
      g_autoptr (LegioXmlReader) inner = legio_xml_reader_new_within (reader, node);

      if (!check_list (inner, carried, resolver, error))
        return FALSE;
    }
  return TRUE;
}

guint
legio_carried_find_format (const GPtrArray *sources, guint format)
{
  return sources != NULL && sources->len > 0 ? MAX (format, LEGIO_XML_FORMAT_2) : format;
}

void
legio_carried_write_xml (LegioXmlWriter *writer, const GPtrArray *sources)
{
  if (sources == NULL || sources->len == 0)
    return;

  legio_xml_open (writer, "carried");
  LEGIO_FOREACH (const LegioSource, source, sources)
    legio_xml_add_copy (writer, xmlDocGetRootElement (source->document));
  legio_xml_close (writer);
}
