/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/xml-mutator.h"

#include "files/xml/xml-parse.h"

#include <string.h>

#define MAX_TEXT 200

typedef struct {
  GRand *dice;
  LegioMutateFunc mutate_text;
  GPtrArray *elements;   /* of xmlNode, the root first */
  GPtrArray *attributes; /* of xmlAttr */
} Mutation;

static const char *const boundary_values[] = {
  "",   "0",    "1",     "2",     "-1",     "0.01",    "0.5",      "10",         "11",      "40",
  "41", "52",   "53",    "100",   "9999",   "100000",  "1000000",  "-1000000",   "unknown", "true",
  " ",  "none", "1 2 3", "-0.01", "999999", "Ἑταῖροι", "<b>&*,=[", "impassable",
};

static guint
random_below (Mutation *mutation, guint limit)
{
  return g_rand_int_range (mutation->dice, 0, (gint32) limit);
}

static gpointer
pick (Mutation *mutation, const GPtrArray *array)
{
  return array->pdata[random_below (mutation, array->len)];
}

/* Mostly an element of the same name as `model`, for those have the same attributes. */
static xmlNode *
pick_similar (Mutation *mutation, const xmlNode *model)
{
  xmlNode *node = pick (mutation, mutation->elements);

  for (guint i = 0; i < 30 && !xmlStrEqual (node->name, model->name); i++)
    node = pick (mutation, mutation->elements);
  return node;
}

static void
collect (Mutation *mutation, xmlNode *root)
{
  g_ptr_array_add (mutation->elements, root);
  for (guint i = 0; i < mutation->elements->len; i++)
    {
      xmlNode *node = mutation->elements->pdata[i];

      for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
        g_ptr_array_add (mutation->attributes, attribute);
      for (xmlNode *child = xmlFirstElementChild (node); child != NULL;
           child = xmlNextElementSibling (child))
        g_ptr_array_add (mutation->elements, child);
    }
}

static const char *
value_of (const xmlAttr *attribute)
{
  return attribute->children != NULL ? (const char *) attribute->children->content : "";
}

static char *
make_value (Mutation *mutation, const char *old)
{
  const char *other = value_of (pick (mutation, mutation->attributes));
  char text[MAX_TEXT];

  switch (random_below (mutation, 6))
    {
    case 0:
      return g_strdup (other);
    case 1:
      return g_strjoin (" ", old, other, NULL);
    case 2:
      return g_strdup_printf ("%u", random_below (mutation, 30));
    case 3:
      return g_strdup (boundary_values[random_below (mutation, G_N_ELEMENTS (boundary_values))]);
    default:
      g_strlcpy (text, *old != '\0' ? old : "1", sizeof text);
      return g_utf8_make_valid (
          text, (gssize) mutation->mutate_text ((guint8 *) text, strlen (text), sizeof text));
    }
}

static void
change_attribute (Mutation *mutation)
{
  xmlAttr *attribute = pick (mutation, mutation->attributes);
  const guint how = random_below (mutation, 8);
  g_autofree char *value =
      how < 3 ? g_strdup (value_of (attribute)) : make_value (mutation, value_of (attribute));

  if (how == 0)
    xmlRemoveProp (attribute);
  else
    xmlSetProp (how < 3 ? pick_similar (mutation, attribute->parent) : attribute->parent,
                attribute->name, BAD_CAST value);
}

static void
change_element (Mutation *mutation)
{
  xmlNode *node = pick (mutation, mutation->elements);
  xmlNode *place = random_below (mutation, 8) > 0 ? pick_similar (mutation, node)
                                                  : pick (mutation, mutation->elements);
  const xmlNode *root = mutation->elements->pdata[0];
  const guint how = random_below (mutation, 3);

  if (node == root || place == root)
    return;

  if (how > 0)
    xmlAddNextSibling (place, xmlCopyNode (node, 1));
  if (how < 2)
    {
      xmlUnlinkNode (node);
      xmlFreeNode (node);
    }
}

size_t
legio_fuzz_mutate_xml (guint8 *data, size_t size, size_t room, GRand *dice,
                       LegioMutateFunc mutate_text)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (data, size);
  g_autoptr (GPtrArray) elements = g_ptr_array_new ();
  g_autoptr (GPtrArray) attributes = g_ptr_array_new ();
  Mutation mutation = { dice, mutate_text, elements, attributes };
  xmlDoc *document = legio_xml_parse (bytes, "", NULL, NULL);
  xmlChar *text;
  int length;

  if (document == NULL)
    return 0;

  collect (&mutation, xmlDocGetRootElement (document));
  if (attributes->len > 0 && random_below (&mutation, 3) > 0)
    change_attribute (&mutation);
  else
    change_element (&mutation);

  xmlDocDumpMemoryEnc (document, &text, &length, "UTF-8");
  size = (size_t) length <= room ? (size_t) length : 0;
  if (size > 0)
    memcpy (data, text, size);
  xmlFree (text);
  xmlFreeDoc (document);
  return size;
}
