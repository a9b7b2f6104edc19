/* SPDX-License-Identifier: MIT */

#include "files/editing/form.h"

#include <glib/gi18n.h>

const LegioFamily *
legio_form_find_family (const LegioForm *form, const char *element)
{
  LEGIO_FOREACH_FAMILY (family, form)
    if (g_str_equal (family->form->element, element))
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
legio_part_family (const LegioPart *part)
{
  const LegioForm *owner = part->parent != NULL ? legio_part_form (part->parent) : NULL;

  return owner != NULL ? legio_form_find_family (owner, part->element) : NULL;
}

const LegioForm *
legio_part_form (const LegioPart *part)
{
  const LegioFamily *family = legio_part_family (part);

  if (part->parent == NULL)
    return legio_part_is (part, "rules") ? &legio_rules_form : &legio_list_form;
  return family != NULL ? family->form : NULL;
}

/* NOLINTEND(misc-no-recursion) */

const char *
legio_part_title (const LegioPart *part)
{
  const LegioForm *form = legio_part_form (part);

  LEGIO_FOREACH_FIELD (field, form)
    {
      const LegioPart *holder = field->child != NULL ? legio_part_child (part, field->child) : part;

      if (holder != NULL && g_strcmp0 (field->attribute, form->title) == 0 &&
          field->type <= LEGIO_FIELD_PARAGRAPH && *legio_part_get (holder, form->title) != '\0')
        return legio_part_get (holder, form->title);
    }
  return _ (form->name);
}

static guint
rank_of (GStrv order, const LegioPart *part)
{
  guint rank = 0;

  while (order[rank] != NULL && !legio_part_is (part, order[rank]))
    rank++;
  return rank;
}

LegioPart *
legio_part_place (LegioPart *parent, LegioPart *child)
{
  const char *names = legio_part_form (parent)->order;
  g_auto (GStrv) order = legio_xml_split_words (names != NULL ? names : "");
  const gboolean has_like = legio_part_child (parent, child->element) != NULL;
  int position = 0;

  for (guint i = 0; i < parent->children->len; i++)
    {
      const LegioPart *sibling = parent->children->pdata[i];

      if (has_like ? sibling->element == child->element
                   : rank_of (order, sibling) <= rank_of (order, child))
        position = (int) i + 1;
    }
  return legio_part_insert (parent, position, child);
}
