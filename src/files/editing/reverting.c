/* SPDX-License-Identifier: MIT */

#include "files/editing/reverting.h"

#include "files/editing/cells.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"

static const LegioElement *
find_original (const LegioDefinition *definition, const LegioElement *copy)
{
  const LegioElement *element = legio_definition_find (definition, copy->key);

  return element != NULL ? legio_definition_find_original (definition, element) : NULL;
}

static gboolean
has_original_columns (const LegioDefinition *definition, const LegioElement *table)
{
  g_autoptr (GPtrArray) columns = legio_element_children (table, "column");
  g_autoptr (GPtrArray) originals =
      legio_element_children (find_original (definition, table), "column");

  for (guint i = 0; i < MIN (columns->len, originals->len); i++)
    if (find_original (definition, columns->pdata[i]) != originals->pdata[i])
      return FALSE;
  return columns->len == originals->len;
}

/* Returns the element that takes its place. */
static LegioElement *
replace (LegioElement *element, const LegioElement *original)
{
  LegioElement *fresh = legio_element_insert (
      element->parent, (int) legio_element_position (element), legio_element_duplicate (original));

  fresh->key = element->key;
  legio_element_remove (element);
  return fresh;
}

LegioElement *
legio_element_reset (const LegioDefinition *definition, LegioElement *element)
{
  const LegioElement *before = legio_definition_find (definition, element->key);
  const LegioElement *original = find_original (definition, element);

  /* Field by field, so that mentions, prices and columns are put right too. */
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    for (guint i = 0; i < legio_field_count (before, field); i++)
      {
        g_autofree char *former = legio_definition_get_former (definition, before, field, i);

        if (former != NULL)
          legio_field_set (element, field, i, former, NULL);
      }
  if (element->parent == NULL ||
      (legio_element_is (element, "row") && !has_original_columns (definition, element->parent)))
    return element;

  if (legio_element_is (element, "option") && legio_element_find_price (element) != NULL &&
      legio_element_find_price (original) != NULL)
    replace (legio_element_find_price (element), legio_element_find_price (original));
  return replace (element, original);
}

/* It goes after the last child that came before it in the built-in rules. */
static LegioElement *
put_back (const LegioDefinition *definition, LegioElement *owner, const LegioElement *original)
{
  guint position = 0;
  guint rank = 0;

  for (guint i = 0; i < owner->children->len; i++)
    {
      const LegioElement *sibling = owner->children->pdata[i];
      const LegioElement *its_original = find_original (definition, sibling);

      if (legio_element_form (sibling) == NULL ||
          (its_original != NULL &&
           legio_element_position (its_original) < legio_element_position (original)))
        position = i + 1;
    }
  for (guint i = 0; i < position; i++)
    rank += ((LegioElement *) owner->children->pdata[i])->element_name == original->element_name;

  if (legio_element_is (original, "column"))
    legio_cells_add_column (owner, rank, G_MAXUINT);
  return legio_element_insert (owner, (int) position, legio_element_duplicate (original));
}

static LegioElement *
find_made_from (const LegioDefinition *definition, const LegioElement *root,
                const LegioElement *original)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  LEGIO_FOREACH (LegioElement, element, elements)
    if (find_original (definition, element) == original)
      return element;
  return NULL;
}

static void
restore_cells (const LegioDefinition *definition, const LegioElement *column,
               const LegioElement *original)
{
  LEGIO_FOREACH (LegioElement, row, column->parent->children)
    if (legio_element_is (row, "row") && find_original (definition, row) != NULL)
      {
        g_autofree char *cell =
            legio_cells_get (find_original (definition, row), legio_element_rank (original));

        legio_cells_set (row, legio_element_rank (column), cell, NULL);
      }
}

/* An inherited table tests tags that are inherited too, and its copy needs them in the file. */
static void
put_back_inherited_tags (const LegioDefinition *definition, LegioElement *root)
{
  g_autoptr (GPtrArray) absent = legio_definition_list_absent (definition, definition->root, "tag");

  /* From the end, because each goes in just after the elements that were never removed. */
  for (guint i = absent->len; i-- > 0;)
    if (legio_definition_is_inherited (definition, absent->pdata[i]))
      put_back (definition, root, absent->pdata[i]);
}

LegioElement *
legio_element_restore (const LegioDefinition *definition, LegioElement *owner,
                       const LegioElement *removed)
{
  g_autoptr (GPtrArray) users = legio_element_list_mentions (removed);
  LegioElement *root = legio_element_root (owner);
  LegioElement *element = put_back (definition, owner, removed);

  if (legio_element_is (element, "column"))
    restore_cells (definition, element, removed);
  if (legio_element_is (element, "table") && legio_definition_is_inherited (definition, removed))
    put_back_inherited_tags (definition, root);

  /* From the end, because each goes in just after the elements that were never removed. */
  for (guint i = users->len; i-- > 0;)
    {
      const LegioElement *user = users->pdata[i];
      LegioElement *survivor = find_made_from (definition, root, user);
      LegioElement *its_owner =
          user->parent != NULL ? find_made_from (definition, root, user->parent) : NULL;

      if (survivor != NULL)
        legio_element_restore_mentions (survivor, user, removed);
      else if (its_owner != NULL && user != removed)
        put_back (definition, its_owner, user);
    }
  return element;
}
