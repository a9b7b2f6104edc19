/* SPDX-License-Identifier: MIT */

#include "files/import/extract/nodes.h"

#include <string.h>

/* Past every limit, and small enough that a file's elements cannot add up to an overflow. */
#define MAX_NUMBER (1 << 24)

gboolean
legio_node_is (const xmlNode *node, const char *names)
{
  if (node == NULL || node->type != XML_ELEMENT_NODE)
    return FALSE;

  for (const char *name = names; name != NULL && *name != '\0';)
    {
      const gsize length = strcspn (name, " ");

      if (strncmp (name, (const char *) node->name, length) == 0 && node->name[length] == '\0')
        return TRUE;
      name += length + (name[length] == ' ');
    }
  return names == NULL;
}

const xmlNode *
legio_node_find (const xmlNode *node, const char *names)
{
  while (node != NULL && !legio_node_is (node, names))
    node = node->next;
  return node;
}

const xmlNode *
legio_node_child (const xmlNode *parent, const char *names)
{
  return parent != NULL ? legio_node_find (parent->children, names) : NULL;
}

const char *
legio_node_get (const xmlNode *node, const char *attribute)
{
  for (const xmlAttr *found = legio_node_is (node, NULL) ? node->properties : NULL; found != NULL;
       found = found->next)
    if (g_str_equal (found->name, attribute))
      return found->children != NULL && found->children->content != NULL
                 ? (const char *) found->children->content
                 : "";
  return NULL;
}

gboolean
legio_node_has (const xmlNode *node, const char *attribute, const char *value)
{
  const char *found = legio_node_get (node, attribute);

  return found != NULL && g_ascii_strcasecmp (found, value) == 0;
}

guint
legio_node_get_number (const xmlNode *node, const char *attribute, guint fallback)
{
  const char *value = legio_node_get (node, attribute);

  if (value == NULL || !g_ascii_isdigit (*value))
    return fallback;
  return MIN (g_ascii_strtoull (value, NULL, 10), MAX_NUMBER);
}

char *
legio_node_text (const xmlNode *node)
{
  xmlChar *content = node != NULL ? xmlNodeGetContent (node) : NULL;
  char *text = g_strdup (content != NULL ? (const char *) content : "");

  xmlFree (content);
  return text;
}

void
legio_append_collapsed (GString *out, const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);

  for (const char *next = valid; *next != '\0'; next = g_utf8_next_char (next))
    {
      const gunichar c = g_utf8_get_char (next);

      if (!g_unichar_isspace (c) && !g_unichar_iscntrl (c))
        g_string_append_unichar (out, c);
      else if (out->len > 0 && out->str[out->len - 1] != ' ')
        g_string_append_c (out, ' ');
    }
}

void
legio_strike_out (GString *text, gsize start)
{
  if (text->str[start + strspn (text->str + start, " \t\n")] != '\0')
    g_string_append (g_string_insert (text, (gssize) start, "~~"), "~~");
}
