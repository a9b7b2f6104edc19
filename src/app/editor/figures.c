/* SPDX-License-Identifier: MIT */

#include "app/editor/figures.h"

#include "files/editing/field.h"
#include "files/editing/prices.h"

#include <glib/gi18n.h>

static void
add_figures (GArray *slots, const LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    {
      const guint count =
          (field->flags & LEGIO_IN_GRID) != 0 ? legio_field_count (element, field) : 0;

      for (guint i = 0; i < count; i++)
        g_array_append_vals (slots, &(LegioSlot){ element->key, field, i }, 1);
    }
}

GArray *
legio_element_list_figures (const LegioElement *element)
{
  const LegioElement *holder =
      legio_element_is (element, "option") ? legio_element_find_price (element) : element;
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (LegioSlot));

  if (holder == NULL)
    return slots;

  add_figures (slots, holder);
  LEGIO_FOREACH (const LegioElement, child, holder->children)
    if (legio_element_is (child, "band"))
      add_figures (slots, child);
  return slots;
}

char *
legio_field_describe_index (const LegioElement *element, const LegioField *field, guint index)
{
  g_autoptr (GPtrArray) columns = NULL;

  if (legio_field_count (element, field) == 1)
    return NULL;
  if (field->type != LEGIO_FIELD_CELLS)
    return g_strdup_printf ("%u", index + 1);

  columns = legio_element_children (element->parent, "column");
  return g_strdup (legio_element_title (columns->pdata[index]));
}

/* The member with the most figures. They differ only in a table with several columns, where a row
 * has either a cell for each column or a single text. */
static const LegioElement *
find_widest (const LegioElement *owner, const LegioFamily *family)
{
  g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
  g_autoptr (GPtrArray) columns = legio_element_children (owner, "column");

  if (columns->len > 1)
    LEGIO_FOREACH (const LegioElement, member, members)
      {
        g_autoptr (GArray) figures = legio_element_list_figures (member);

        if (figures->len > 1)
          return member;
      }
  return members->len > 0 ? members->pdata[0] : NULL;
}

GPtrArray *
legio_family_list_captions (const LegioElement *owner, const LegioFamily *family)
{
  GPtrArray *captions = g_ptr_array_new_with_free_func (g_free);
  const LegioElement *member = find_widest (owner, family);
  g_autoptr (GArray) figures = NULL;

  /* The figures of these two differ from row to row, so each has its own caption. */
  if (member == NULL || legio_element_is (member, "modifier") ||
      legio_element_is (member, "option"))
    return captions;

  figures = legio_element_list_figures (member);
  for (guint i = 0; i < figures->len; i++)
    {
      const LegioSlot *slot = &g_array_index (figures, LegioSlot, i);
      char *which = legio_field_describe_index (member, slot->field, slot->index);

      g_ptr_array_add (captions, which != NULL ? which : g_strdup (_ (slot->field->label)));
    }
  return captions;
}
