/* SPDX-License-Identifier: MIT */

#include "files/editing/element.h"

#include "core/base/text.h"
#include "files/xml/carried-xml.h"

typedef struct {
  const char *attribute;
  char *text; /* a GRefString, which copies share */
} Value;

#define VALUE_AT(element, index) (&g_array_index ((element)->values, Value, (index)))

static void
clear_value (gpointer value)
{
  g_ref_string_release (((Value *) value)->text);
}

LegioElement *
legio_element_new (const char *element_name)
{
  static guint last_key;
  LegioElement *element = g_new0 (LegioElement, 1);

  element->key = g_atomic_int_add (&last_key, 1) + 1;
  element->element_name = g_intern_string (element_name);
  element->children = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_element_free);
  element->values = g_array_new (FALSE, FALSE, sizeof (Value));
  g_array_set_clear_func (element->values, clear_value);
  return element;
}

void
legio_element_free (LegioElement *element)
{
  g_ptr_array_unref (element->children);
  g_array_unref (element->values);
  g_free (element);
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */

static LegioElement *
clone_element (const LegioElement *element, gboolean same_keys)
{
  LegioElement *clone = legio_element_new (element->element_name);

  if (same_keys)
    clone->key = element->key;
  g_array_append_vals (clone->values, element->values->data, element->values->len);
  for (guint i = 0; i < clone->values->len; i++)
    g_ref_string_acquire (VALUE_AT (clone, i)->text);
  LEGIO_FOREACH (const LegioElement, child, element->children)
    legio_element_insert (clone, -1, clone_element (child, same_keys));
  return clone;
}

LegioElement *
legio_element_read (LegioXmlReader *reader, const xmlNode *node)
{
  LegioElement *element = legio_element_new ((const char *) node->name);

  element->line = legio_xml_line (node);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    legio_element_set (element, (const char *) attribute->name,
                       legio_xml_string (node, (const char *) attribute->name, ""));
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      legio_element_insert (element, -1, legio_element_read (reader, child));

  if (element->children->len == 0)
    {
      const char *text = legio_xml_content (reader, node);

      if (text[strspn (text, " \t\r\n")] != '\0')
        legio_element_set (element, LEGIO_TEXT, text);
    }
  return element;
}

/* Leaves the element open. */
static void
write_element (LegioXmlWriter *writer, const LegioElement *element)
{
  legio_xml_open (writer, element->element_name);
  for (guint i = 0; i < element->values->len; i++)
    if (!g_str_equal (VALUE_AT (element, i)->attribute, LEGIO_TEXT))
      legio_xml_set_string (writer, VALUE_AT (element, i)->attribute, VALUE_AT (element, i)->text);
  if (*legio_element_get (element, LEGIO_TEXT) != '\0')
    legio_xml_set_content (writer, legio_element_get (element, LEGIO_TEXT));
  LEGIO_FOREACH (const LegioElement, child, element->children)
    {
      write_element (writer, child);
      legio_xml_close (writer);
    }
}

static gboolean
has_values_of (const LegioElement *element, const LegioElement *other, const char *ignored)
{
  for (guint i = 0; i < other->values->len; i++)
    {
      const Value *value = VALUE_AT (other, i);

      if (g_strcmp0 (value->attribute, ignored) != 0 &&
          !g_str_equal (value->text, legio_element_get (element, value->attribute)))
        return FALSE;
    }
  return TRUE;
}

gboolean
legio_element_equal (const LegioElement *a, const LegioElement *b, const char *ignored)
{
  if (a->element_name != b->element_name || a->children->len != b->children->len ||
      !has_values_of (a, b, ignored) || !has_values_of (b, a, ignored))
    return FALSE;

  for (guint i = 0; i < a->children->len; i++)
    if (!legio_element_equal (a->children->pdata[i], b->children->pdata[i], NULL))
      return FALSE;
  return TRUE;
}

static void
gather (const LegioElement *element, GPtrArray *elements)
{
  g_ptr_array_add (elements, (gpointer) element);
  LEGIO_FOREACH (const LegioElement, child, element->children)
    gather (child, elements);
}

/* NOLINTEND(misc-no-recursion) */

LegioElement *
legio_element_copy (const LegioElement *element)
{
  return clone_element (element, TRUE);
}

LegioElement *
legio_element_duplicate (const LegioElement *element)
{
  return clone_element (element, FALSE);
}

GBytes *
legio_element_write_carrying (const LegioElement *root, const GPtrArray *carried)
{
  LegioXmlWriter *writer = legio_xml_writer_new ();

  write_element (writer, root);
  legio_carried_write_xml (writer, carried);
  return legio_xml_writer_finish (writer);
}

GBytes *
legio_element_write (const LegioElement *root)
{
  return legio_element_write_carrying (root, NULL);
}

/* The number of values, if it has no such attribute. */
static guint
find_value (const LegioElement *element, const char *attribute)
{
  guint index = 0;

  while (index < element->values->len &&
         !g_str_equal (VALUE_AT (element, index)->attribute, attribute))
    index++;
  return index;
}

const char *
legio_element_get (const LegioElement *element, const char *attribute)
{
  const guint index = find_value (element, attribute);

  return index < element->values->len ? VALUE_AT (element, index)->text : "";
}

void
legio_element_set (LegioElement *element, const char *attribute, const char *value)
{
  const guint index = find_value (element, attribute);
  const guint had = element->values->len;
  const gboolean empty = *value == '\0';

  /* The new value is inserted first, because it may point into the old one. */
  if (!empty)
    g_array_insert_vals (element->values, index,
                         &(Value){ g_intern_string (attribute), g_ref_string_new (value) }, 1);
  if (index < had)
    g_array_remove_index (element->values, empty ? index : index + 1);
}

GPtrArray *
legio_element_list_attributes (const LegioElement *element)
{
  GPtrArray *names = g_ptr_array_sized_new (element->values->len);

  for (guint i = 0; i < element->values->len; i++)
    g_ptr_array_add (names, (gpointer) VALUE_AT (element, i)->attribute);
  legio_text_sort (names);
  return names;
}

GStrv
legio_element_get_words (const LegioElement *element, const char *attribute)
{
  return legio_xml_split_words (legio_element_get (element, attribute));
}

void
legio_element_set_words (LegioElement *element, const char *attribute, GStrv words)
{
  g_autofree char *joined = g_strjoinv (" ", words);
  g_auto (GStrv) kept = legio_xml_split_words (joined);
  g_autofree char *value = g_strjoinv (" ", kept);

  legio_element_set (element, attribute, value);
}

gboolean
legio_element_has_word (const LegioElement *element, const char *attribute, const char *word)
{
  g_auto (GStrv) words = legio_element_get_words (element, attribute);

  return g_strv_contains ((const char **) words, word);
}

gboolean
legio_element_add_word (LegioElement *element, const char *attribute, const char *word)
{
  const char *words[] = { legio_element_get (element, attribute), word, NULL };

  if (legio_element_has_word (element, attribute, word))
    return FALSE;
  legio_element_set_words (element, attribute, (GStrv) words);
  return TRUE;
}

gboolean
legio_element_is (const LegioElement *element, const char *element_name)
{
  return g_str_equal (element->element_name, element_name);
}

LegioElement *
legio_element_insert (LegioElement *parent, int position, LegioElement *child)
{
  child->parent = parent;
  g_ptr_array_insert (parent->children, position, child);
  return child;
}

void
legio_element_remove (LegioElement *element)
{
  g_ptr_array_remove (element->parent->children, element);
}

guint
legio_element_position (const LegioElement *element)
{
  guint position = 0;

  g_ptr_array_find (element->parent->children, element, &position);
  return position;
}

guint
legio_element_rank (const LegioElement *element)
{
  g_autoptr (GPtrArray) members = legio_element_children (element->parent, element->element_name);
  guint rank = 0;

  g_ptr_array_find (members, element, &rank);
  return rank;
}

LegioElement *
legio_element_find (const LegioElement *root, guint key)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  LEGIO_FOREACH (LegioElement, element, elements)
    if (element->key == key)
      return element;
  return NULL;
}

LegioElement *
legio_element_child (const LegioElement *parent, const char *element_name)
{
  LEGIO_FOREACH (LegioElement, child, parent->children)
    if (legio_element_is (child, element_name))
      return child;
  return NULL;
}

LegioElement *
legio_element_root (const LegioElement *element)
{
  while (element->parent != NULL)
    element = element->parent;
  return (LegioElement *) element;
}

GPtrArray *
legio_element_children (const LegioElement *parent, const char *element_name)
{
  GPtrArray *children = g_ptr_array_new ();

  LEGIO_FOREACH (LegioElement, child, parent->children)
    if (legio_element_is (child, element_name))
      g_ptr_array_add (children, child);
  return children;
}

guint
legio_element_count_children (const LegioElement *parent, const char *element_name)
{
  const char *interned = g_intern_string (element_name);
  guint count = 0;

  for (guint i = 0; i < parent->children->len; i++)
    count += ((const LegioElement *) parent->children->pdata[i])->element_name == interned;
  return count;
}

GPtrArray *
legio_element_flatten (const LegioElement *element)
{
  GPtrArray *elements = g_ptr_array_new ();

  gather (element, elements);
  return elements;
}
