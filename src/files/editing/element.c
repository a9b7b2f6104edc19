/* SPDX-License-Identifier: MIT */

#include "files/editing/element.h"

#include "files/xml/xml-writer.h"

typedef struct {
  const char *attribute;
  char *text; /* a GRefString, which copies share */
} Value;

#define VALUE_AT(part, index) (&g_array_index ((part)->values, Value, (index)))

static void
clear_value (gpointer value)
{
  g_ref_string_release (((Value *) value)->text);
}

LegioPart *
legio_part_new (const char *element)
{
  static guint last_key;
  LegioPart *part = g_new0 (LegioPart, 1);

  part->key = g_atomic_int_add (&last_key, 1) + 1;
  part->element = g_intern_string (element);
  part->children = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_part_free);
  part->values = g_array_new (FALSE, FALSE, sizeof (Value));
  g_array_set_clear_func (part->values, clear_value);
  return part;
}

void
legio_part_free (LegioPart *part)
{
  g_ptr_array_unref (part->children);
  g_array_unref (part->values);
  g_free (part);
}

/* NOLINTBEGIN(misc-no-recursion): the XML parser bounds a tree's depth. */

static LegioPart *
clone_part (const LegioPart *part, gboolean same_keys)
{
  LegioPart *clone = legio_part_new (part->element);

  if (same_keys)
    clone->key = part->key;
  g_array_append_vals (clone->values, part->values->data, part->values->len);
  for (guint i = 0; i < clone->values->len; i++)
    g_ref_string_acquire (VALUE_AT (clone, i)->text);
  LEGIO_FOREACH (const LegioPart, child, part->children)
    legio_part_insert (clone, -1, clone_part (child, same_keys));
  return clone;
}

LegioPart *
legio_part_read (LegioXmlReader *reader, const xmlNode *node)
{
  LegioPart *part = legio_part_new ((const char *) node->name);

  part->line = legio_xml_line (node);
  for (const xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
    legio_part_set (part, (const char *) attribute->name,
                    legio_xml_string (node, (const char *) attribute->name, ""));
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      legio_part_insert (part, -1, legio_part_read (reader, child));

  if (part->children->len == 0)
    {
      const char *text = legio_xml_content (reader, node);

      if (text[strspn (text, " \t\r\n")] != '\0')
        legio_part_set (part, LEGIO_TEXT, text);
    }
  return part;
}

static void
write_part (LegioXmlWriter *writer, const LegioPart *part)
{
  legio_xml_open (writer, part->element);
  for (guint i = 0; i < part->values->len; i++)
    if (!g_str_equal (VALUE_AT (part, i)->attribute, LEGIO_TEXT))
      legio_xml_set_string (writer, VALUE_AT (part, i)->attribute, VALUE_AT (part, i)->text);
  if (*legio_part_get (part, LEGIO_TEXT) != '\0')
    legio_xml_set_content (writer, legio_part_get (part, LEGIO_TEXT));
  LEGIO_FOREACH (const LegioPart, child, part->children)
    write_part (writer, child);
  legio_xml_close (writer);
}

static gboolean
has_values_of (const LegioPart *part, const LegioPart *other, const char *ignored)
{
  for (guint i = 0; i < other->values->len; i++)
    {
      const Value *value = VALUE_AT (other, i);

      if (g_strcmp0 (value->attribute, ignored) != 0 &&
          !g_str_equal (value->text, legio_part_get (part, value->attribute)))
        return FALSE;
    }
  return TRUE;
}

gboolean
legio_part_equal (const LegioPart *a, const LegioPart *b, const char *ignored)
{
  if (a->element != b->element || a->children->len != b->children->len ||
      !has_values_of (a, b, ignored) || !has_values_of (b, a, ignored))
    return FALSE;

  for (guint i = 0; i < a->children->len; i++)
    if (!legio_part_equal (a->children->pdata[i], b->children->pdata[i], NULL))
      return FALSE;
  return TRUE;
}

static void
gather (const LegioPart *part, GPtrArray *parts)
{
  g_ptr_array_add (parts, (gpointer) part);
  LEGIO_FOREACH (const LegioPart, child, part->children)
    gather (child, parts);
}

/* NOLINTEND(misc-no-recursion) */

LegioPart *
legio_part_copy (const LegioPart *part)
{
  return clone_part (part, TRUE);
}

LegioPart *
legio_part_duplicate (const LegioPart *part)
{
  return clone_part (part, FALSE);
}

GBytes *
legio_part_write (const LegioPart *root)
{
  LegioXmlWriter *writer = legio_xml_writer_new ();

  write_part (writer, root);
  return legio_xml_writer_finish (writer);
}

/* The number of values, if it has no such attribute. */
static guint
find_value (const LegioPart *part, const char *attribute)
{
  guint index = 0;

  while (index < part->values->len && !g_str_equal (VALUE_AT (part, index)->attribute, attribute))
    index++;
  return index;
}

const char *
legio_part_get (const LegioPart *part, const char *attribute)
{
  const guint index = find_value (part, attribute);

  return index < part->values->len ? VALUE_AT (part, index)->text : "";
}

void
legio_part_set (LegioPart *part, const char *attribute, const char *value)
{
  const guint index = find_value (part, attribute);
  const guint had = part->values->len;
  const gboolean empty = *value == '\0';

  /* The new value goes in first, because it may be a piece of the old. */
  if (!empty)
    g_array_insert_vals (part->values, index,
                         &(Value){ g_intern_string (attribute), g_ref_string_new (value) }, 1);
  if (index < had)
    g_array_remove_index (part->values, empty ? index : index + 1);
}

GStrv
legio_part_get_words (const LegioPart *part, const char *attribute)
{
  return legio_xml_split_words (legio_part_get (part, attribute));
}

void
legio_part_set_words (LegioPart *part, const char *attribute, GStrv words)
{
  g_autofree char *joined = g_strjoinv (" ", words);
  g_auto (GStrv) kept = legio_xml_split_words (joined);
  g_autofree char *value = g_strjoinv (" ", kept);

  legio_part_set (part, attribute, value);
}

gboolean
legio_part_is (const LegioPart *part, const char *element)
{
  return g_str_equal (part->element, element);
}

LegioPart *
legio_part_insert (LegioPart *parent, int position, LegioPart *child)
{
  child->parent = parent;
  g_ptr_array_insert (parent->children, position, child);
  return child;
}

void
legio_part_remove (LegioPart *part)
{
  g_ptr_array_remove (part->parent->children, part);
}

guint
legio_part_position (const LegioPart *part)
{
  guint position = 0;

  g_ptr_array_find (part->parent->children, part, &position);
  return position;
}

guint
legio_part_rank (const LegioPart *part)
{
  g_autoptr (GPtrArray) members = legio_part_children (part->parent, part->element);
  guint rank = 0;

  g_ptr_array_find (members, part, &rank);
  return rank;
}

LegioPart *
legio_part_find (const LegioPart *root, guint key)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (root);

  LEGIO_FOREACH (LegioPart, part, parts)
    if (part->key == key)
      return part;
  return NULL;
}

LegioPart *
legio_part_child (const LegioPart *parent, const char *element)
{
  LEGIO_FOREACH (LegioPart, child, parent->children)
    if (legio_part_is (child, element))
      return child;
  return NULL;
}

LegioPart *
legio_part_root (const LegioPart *part)
{
  while (part->parent != NULL)
    part = part->parent;
  return (LegioPart *) part;
}

GPtrArray *
legio_part_children (const LegioPart *parent, const char *element)
{
  GPtrArray *children = g_ptr_array_new ();

  LEGIO_FOREACH (LegioPart, child, parent->children)
    if (legio_part_is (child, element))
      g_ptr_array_add (children, child);
  return children;
}

GPtrArray *
legio_part_flatten (const LegioPart *part)
{
  GPtrArray *parts = g_ptr_array_new ();

  gather (part, parts);
  return parts;
}
