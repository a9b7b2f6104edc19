/* SPDX-License-Identifier: MIT */

#include "files/editing/definition-xml.h"

#include "core/base/language.h"
#include "files/xml/translation.h"

static LegioElement *
read_translated (LegioXmlReader *reader, gboolean built_in)
{
  xmlNode *root = legio_xml_reader_root (reader);
  g_autoptr (LegioTranslation) translation = NULL;

  /* What a list carries is no part of it. */
  if (legio_xml_reader_holds (reader, "list"))
    legio_xml_remove_children (root, "carried");
  if (built_in)
    translation = legio_translation_new (root);
  else if (legio_xml_reader_holds (reader, "rules"))
    translation = legio_translation_new_for_rules (root);
  legio_translation_apply (translation, root);
  return legio_element_read (reader, root);
}

LegioElement *
legio_element_read_own (LegioXmlReader *reader)
{
  return read_translated (reader, FALSE);
}

/* What format 1 cannot hold: an element under that parent, or else one of its attributes. */
static const struct {
  const char *parent; /* NULL for any, or none */
  const char *element;
  const char *attribute;
} second_format[] = {
  { NULL, "rules", "author" },
  { NULL, "rules", "version" },
  { NULL, "list", "author" },
  { NULL, "list", "version" },
  { NULL, "list", "closed" },
  { NULL, "list", "scales" },
  { "list", "quota" },
  { "variant", "quota" },
  { NULL, "ally" },
  { NULL, "choice" },
  { NULL, "variant", "closed" },
  { NULL, "variant", "scales" },
  { NULL, "list", "suggestion" },
  { "troop", "special-rule" },
  { "type", "special-rule" },
};

static gboolean
needs_second_format (const LegioElement *element)
{
  for (guint i = 0; i < G_N_ELEMENTS (second_format); i++)
    {
      const char *parent = second_format[i].parent;
      const char *attribute = second_format[i].attribute;

      if (legio_element_is (element, second_format[i].element) &&
          (parent == NULL ||
           (element->parent != NULL && legio_element_is (element->parent, parent))) &&
          (attribute == NULL || *legio_element_get (element, attribute) != '\0'))
        return TRUE;
    }
  return FALSE;
}

static GBytes *
write_in_lowest_format (const LegioElement *root, const GPtrArray *carried)
{
  g_autoptr (LegioElement) copy = legio_element_copy (root);
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  legio_element_set (copy, "format", G_STRINGIFY (LEGIO_XML_FORMAT));
  LEGIO_FOREACH (const LegioElement, element, elements)
    if (needs_second_format (element) || (carried != NULL && carried->len > 0))
      legio_element_set (copy, "format", G_STRINGIFY (LEGIO_XML_FORMAT_2));
  return legio_element_write_carrying (copy, carried);
}

GBytes *
legio_element_write_own_carrying (const LegioElement *list, const GPtrArray *carried)
{
  return write_in_lowest_format (list, carried);
}

GBytes *
legio_element_write_own (const LegioElement *root)
{
  g_autoptr (GBytes) bytes = write_in_lowest_format (root, NULL);
  g_autoptr (LegioXmlReader) reader = NULL;
  g_autoptr (LegioTranslation) translation = NULL;
  g_autoptr (LegioElement) english = NULL;

  if (legio_language_is_translated () && legio_element_is (root, "rules"))
    reader = legio_xml_reader_new (bytes, "", NULL);
  if (reader == NULL)
    return g_steal_pointer (&bytes);

  translation = legio_translation_new_for_rules (legio_xml_reader_root (reader));
  legio_translation_revert (translation, legio_xml_reader_root (reader));
  english = legio_element_read (reader, legio_xml_reader_root (reader));
  return legio_element_write (english);
}

static LegioElement *
read_elements (const LegioCatalogFile *file)
{
  g_autoptr (LegioXmlReader) reader =
      file != NULL ? legio_xml_reader_new (file->bytes, "", NULL) : NULL;

  return reader != NULL ? read_translated (reader, file->built_in) : NULL;
}

LegioElement *
legio_element_of_rules (const LegioRules *rules, LegioCatalog *catalog)
{
  return read_elements (legio_catalog_get_file (catalog, rules));
}

LegioElement *
legio_element_of_list (const LegioList *list, LegioCatalog *catalog)
{
  return read_elements (legio_catalog_get_file (catalog, list));
}
