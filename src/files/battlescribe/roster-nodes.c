/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/roster-nodes.h"

#include "core/base/text.h"
#include "files/battlescribe/ids.h"
#include "files/import/extract/nodes.h"

#include <math.h>

const xmlNode *
legio_battlescribe_child (const xmlNode *node, const char *name)
{
  static const xmlNode empty = { .type = XML_ELEMENT_NODE };
  const xmlNode *child = legio_xml_find (node->children, name);

  return child != NULL ? child : &empty;
}

void
legio_battlescribe_append_notes (GString *notes, const xmlNode *node)
{
  const char *attribute = legio_xml_string (node, "customNotes", "");
  g_autofree char *element = legio_node_text (legio_battlescribe_child (node, "customNotes"));

  if (*element != '\0')
    legio_text_add_line (notes, "%s", element);
  if (*attribute != '\0' && !g_str_equal (attribute, element))
    legio_text_add_line (notes, "%s", attribute);
}

gboolean
legio_battlescribe_read_cost (const xmlNode *node, const LegioRules *rules, LegioPoints *cost)
{
  LEGIO_XML_FOREACH (entry, legio_battlescribe_child (node, "costs"), "cost")
    {
      /* Builders work in floating point, and save sums such as 22.500000000000004. */
      const char *text = legio_xml_string (entry, "value", "");
      char *end;
      const double value = g_ascii_strtod (text, &end) * LEGIO_POINT;

      if (end != text && *end == '\0' && fabs (value) <= LEGIO_POINTS_MAX * 1000.0 &&
          g_str_equal (legio_xml_string (entry, "typeId", ""), legio_battlescribe_cost_id (rules)))
        {
          *cost = llround (value);
          return TRUE;
        }
    }
  return FALSE;
}
