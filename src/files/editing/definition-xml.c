/* SPDX-License-Identifier: MIT */

#include "files/editing/definition-xml.h"

#include "core/base/language.h"
#include "files/xml/translation.h"

static LegioElement *
read_translated (LegioXmlReader *reader, gboolean built_in)
{
  xmlNode *root = legio_xml_reader_root (reader);
  g_autoptr (LegioTranslation) translation = NULL;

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

GBytes *
legio_element_write_own (const LegioElement *root)
{
  g_autoptr (GBytes) bytes = legio_element_write (root);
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
