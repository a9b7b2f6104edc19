/* SPDX-License-Identifier: MIT */

#include "files/export/html-tree.h"

void
legio_html_set (xmlNode *node, const char *attribute, const char *value)
{
  if (value != NULL)
    xmlNewProp (node, BAD_CAST attribute, BAD_CAST value);
}

void
legio_html_set_number (xmlNode *node, const char *attribute, gint64 number)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, number);

  legio_html_set (node, attribute, text);
}

xmlNode *
legio_html_add (xmlNode *parent, const char *element, const char *style_class, const char *text)
{
  xmlNode *node = xmlNewTextChild (parent, NULL, BAD_CAST element, BAD_CAST text);

  legio_html_set (node, "class", style_class);
  return node;
}

void
legio_html_add_text (xmlNode *parent, const char *element, const char *style_class,
                     const char *text)
{
  if (text != NULL && *text != '\0')
    legio_html_add (legio_html_add (parent, element, style_class, NULL), "bdi", NULL, text);
}

xmlNode *
legio_html_add_input (xmlNode *parent, const char *type)
{
  xmlNode *input = legio_html_add (parent, "input", NULL, NULL);

  legio_html_set (input, "type", type);
  return input;
}

xmlNode *
legio_html_add_fold (xmlNode *parent, const char *style_class, const char *name)
{
  xmlNode *fold = legio_html_add (parent, "details", style_class, NULL);

  legio_html_add_text (fold, "summary", NULL, name);
  return fold;
}
