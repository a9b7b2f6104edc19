/* SPDX-License-Identifier: MIT */

#include "files/comparing/element-matching.h"

#include "files/editing/form.h"

/* What two elements must share to be matched, from the strictest down. After these comes a pass for
 * each attribute, in which they share all but that one. */
enum { BY_EVERYTHING, BY_ID, BY_TITLE_AND_CONDITION, BY_TITLE, BY_CONDITION, N_FIXED_PASSES };

typedef struct {
  const LegioForm *form; /* may be NULL */
  GPtrArray *attributes; /* all that any of the elements has */
  gboolean only_one;     /* its parent can have no other like it */
} Kind;

static void
append_values (GString *key, const LegioElement *element, const char *ignored)
{
  g_autoptr (GPtrArray) attributes = legio_element_list_attributes (element);

  g_string_append_printf (key, "<%s\n", element->element_name);
  LEGIO_FOREACH (const char, attribute, attributes)
    if (attribute != ignored)
      g_string_append_printf (key, "%s=%s\n", attribute, legio_element_get (element, attribute));
}

static void
append_descendants (GString *key, const LegioElement *element)
{
  g_autoptr (GPtrArray) all = legio_element_flatten (element);

  for (guint i = 1; i < all->len; i++)
    append_values (key, all->pdata[i], NULL);
}

static void
append_title (GString *key, const LegioElement *element, const LegioForm *form)
{
  LEGIO_FOREACH_FIELD (field, form)
    if (g_strcmp0 (field->attribute, form->title) == 0)
      {
        const LegioElement *holder =
            field->child != NULL ? legio_element_child (element, field->child) : element;

        g_string_append (key, holder != NULL ? legio_element_get (holder, field->attribute) : "");
      }
}

/* A list's quota has no condition's fields, but names the troops and tags that it counts. */
static gboolean
selects_units (const LegioField *field)
{
  return (field->flags & LEGIO_CONDITION) != 0 ||
         (field->type == LEGIO_FIELD_MENTIONS && (field->flags & LEGIO_VITAL) != 0);
}

/* What it applies to. Types with the same classes are still different types. */
static void
append_condition (GString *key, const LegioElement *element, const LegioForm *form)
{
  LEGIO_FOREACH_FIELD (field, form)
    if (selects_units (field) && *legio_element_get (element, "id") == '\0' &&
        *legio_element_get (element, field->attribute) != '\0')
      g_string_append_printf (key, "\n%s=%s", field->attribute,
                              legio_element_get (element, field->attribute));
}

static char *
key_of_element (gconstpointer item, guint pass, gpointer data)
{
  const LegioElement *element = item;
  const Kind *kind = data;
  GString *key = g_string_new (kind->only_one ? "one" : NULL);

  if (kind->only_one)
    return g_string_free (key, FALSE);

  if (pass == BY_EVERYTHING)
    {
      append_values (key, element, NULL);
      append_descendants (key, element);
    }
  if (pass == BY_ID)
    g_string_append (key, legio_element_get (element, "id"));
  if (kind->form != NULL && (pass == BY_TITLE_AND_CONDITION || pass == BY_TITLE))
    append_title (key, element, kind->form);
  if (kind->form != NULL && (pass == BY_TITLE_AND_CONDITION || pass == BY_CONDITION))
    append_condition (key, element, kind->form);
  if (pass >= N_FIXED_PASSES)
    append_values (key, element, kind->attributes->pdata[pass - N_FIXED_PASSES]);
  return g_string_free (key, key->len == 0);
}

static void
add_once (GPtrArray *names, const char *interned)
{
  if (!g_ptr_array_find (names, interned, NULL))
    g_ptr_array_add (names, (gpointer) interned);
}

static void
gather_attributes (GPtrArray *all, const GPtrArray *elements)
{
  LEGIO_FOREACH (const LegioElement, element, elements)
    {
      g_autoptr (GPtrArray) attributes = legio_element_list_attributes (element);

      LEGIO_FOREACH (const char, attribute, attributes)
        add_once (all, attribute);
    }
}

GArray *
legio_element_match_children (const LegioElement *before, const LegioElement *after,
                              const char *element_name)
{
  g_autoptr (GPtrArray) old_children = legio_element_children (before, element_name);
  g_autoptr (GPtrArray) new_children = legio_element_children (after, element_name);
  g_autoptr (GPtrArray) attributes = g_ptr_array_new ();
  const LegioForm *owner = legio_element_form (after);
  const LegioFamily *family = owner != NULL ? legio_form_find_family (owner, element_name) : NULL;
  Kind kind = { family != NULL ? family->form : NULL, attributes,
                family != NULL && family->most == 1 };

  add_once (attributes, g_intern_string ("id"));
  gather_attributes (attributes, old_children);
  gather_attributes (attributes, new_children);
  return legio_match_items (old_children, new_children, N_FIXED_PASSES + attributes->len,
                            key_of_element, &kind);
}

GPtrArray *
legio_element_list_child_names (const LegioElement *before, const LegioElement *after)
{
  GPtrArray *names = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioElement, child, after->children)
    add_once (names, child->element_name);
  LEGIO_FOREACH (const LegioElement, child, before->children)
    add_once (names, child->element_name);
  return names;
}
