/* SPDX-License-Identifier: MIT */

#include "files/editing/form.h"

#include <glib/gi18n.h>

const LegioFamily *
legio_form_find_family (const LegioForm *form, const char *element_name)
{
  LEGIO_FOREACH_FAMILY (family, form)
    if (g_str_equal (family->form->element_name, element_name))
      return family;
  return NULL;
}

const LegioField *
legio_form_find_field (const LegioForm *form, const char *attribute)
{
  LEGIO_FOREACH_FIELD (field, form)
    if (field->child == NULL && g_str_equal (field->attribute, attribute))
      return field;
  return NULL;
}

/* NOLINTBEGIN(misc-no-recursion): each call is a step nearer the root. */

const LegioFamily *
legio_element_family (const LegioElement *element)
{
  const LegioForm *owner = element->parent != NULL ? legio_element_form (element->parent) : NULL;

  return owner != NULL ? legio_form_find_family (owner, element->element_name) : NULL;
}

const LegioForm *
legio_element_form (const LegioElement *element)
{
  const LegioFamily *family = legio_element_family (element);

  if (element->parent == NULL)
    return legio_element_is (element, "rules") ? &legio_rules_form : &legio_list_form;
  return family != NULL ? family->form : NULL;
}

/* NOLINTEND(misc-no-recursion) */

const LegioElement *
legio_element_find_form_owner (const LegioElement *element)
{
  while (element->parent != NULL &&
         (legio_element_family (element) == NULL ||
          legio_element_family (element)->placement == LEGIO_PLACEMENT_FORM))
    element = element->parent;
  return element;
}

const char *
legio_element_title (const LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);

  LEGIO_FOREACH_FIELD (field, form)
    {
      const LegioElement *holder =
          field->child != NULL ? legio_element_child (element, field->child) : element;

      if (holder != NULL && g_strcmp0 (field->attribute, form->title) == 0 &&
          field->type <= LEGIO_FIELD_PARAGRAPH && *legio_element_get (holder, form->title) != '\0')
        return legio_element_get (holder, form->title);
    }
  return _ (form->name);
}

static gboolean
has_same_identity (gconstpointer element, gconstpointer former)
{
  const char *id = legio_element_get (former, "id");

  return *id != '\0' ? g_str_equal (legio_element_get (element, "id"), id)
                     : g_str_equal (legio_element_title (element), legio_element_title (former));
}

/* NOLINTBEGIN(misc-no-recursion): each call is a step nearer the root. */
const LegioElement *
legio_element_find_counterpart (const LegioElement *root, const LegioElement *former)
{
  const LegioElement *owner;
  g_autoptr (GPtrArray) members = NULL;
  guint rank;

  if (former->parent == NULL)
    return root;

  owner = legio_element_find_counterpart (root, former->parent);
  if (legio_element_form (owner) != legio_element_form (former->parent))
    return owner;

  members = legio_element_children (owner, former->element_name);
  rank = legio_element_rank (former);
  if (rank >= members->len || !has_same_identity (members->pdata[rank], former))
    {
      guint found;

      if (g_ptr_array_find_with_equal_func (members, former, has_same_identity, &found))
        rank = found;
    }
  return members->len > 0 ? members->pdata[MIN (rank, members->len - 1)] : owner;
}
/* NOLINTEND(misc-no-recursion) */

static guint
rank_of (GStrv order, const LegioElement *element)
{
  guint rank = 0;

  while (order[rank] != NULL && !legio_element_is (element, order[rank]))
    rank++;
  return rank;
}

LegioElement *
legio_element_insert_in_order (LegioElement *parent, LegioElement *child)
{
  const char *names = legio_element_form (parent)->order;
  g_auto (GStrv) order = legio_xml_split_words (names != NULL ? names : "");
  const gboolean has_same_kind = legio_element_child (parent, child->element_name) != NULL;
  int position = 0;

  for (guint i = 0; i < parent->children->len; i++)
    {
      const LegioElement *sibling = parent->children->pdata[i];

      if (has_same_kind ? sibling->element_name == child->element_name
                        : rank_of (order, sibling) <= rank_of (order, child))
        position = (int) i + 1;
    }
  return legio_element_insert (parent, position, child);
}
