/* SPDX-License-Identifier: MIT */

#include "files/xml/xml-rewrite.h"

#include "files/xml/xml-parse.h"

GBytes *
legio_xml_rewrite (xmlDoc *document)
{
  xmlChar *text = NULL;
  int size = 0;

  xmlDocDumpMemoryEnc (document, &text, &size, "UTF-8");
  return g_bytes_new_with_free_func (text, size, xmlFree, text);
}

GBytes *
legio_xml_rewrite_root (GBytes *bytes, const char *name, const char *const *attributes,
                        GError **error)
{
  g_autoptr (xmlDoc) document = legio_xml_parse_with_comments (bytes, name, error);

  if (document == NULL)
    return NULL;

  for (const char *const *pair = attributes; *pair != NULL; pair += 2)
    xmlSetProp (xmlDocGetRootElement (document), BAD_CAST pair[0], BAD_CAST pair[1]);
  return legio_xml_rewrite (document);
}
