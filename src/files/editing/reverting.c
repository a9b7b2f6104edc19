/* SPDX-License-Identifier: MIT */

#include "files/editing/reverting.h"

#include "files/editing/cells.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"

static const LegioPart *
find_original (const LegioSource *source, const LegioPart *copy)
{
  const LegioPart *part = legio_source_find (source, copy->key);

  return part != NULL ? legio_source_find_original (source, part) : NULL;
}

static gboolean
has_original_columns (const LegioSource *source, const LegioPart *table)
{
  g_autoptr (GPtrArray) columns = legio_part_children (table, "column");
  g_autoptr (GPtrArray) originals = legio_part_children (find_original (source, table), "column");

  for (guint i = 0; i < MIN (columns->len, originals->len); i++)
    if (find_original (source, columns->pdata[i]) != originals->pdata[i])
      return FALSE;
  return columns->len == originals->len;
}

/* Returns the part that takes its place. */
static LegioPart *
replace (LegioPart *part, const LegioPart *original)
{
  LegioPart *fresh = legio_part_insert (part->parent, (int) legio_part_position (part),
                                        legio_part_duplicate (original));

  fresh->key = part->key;
  legio_part_remove (part);
  return fresh;
}

LegioPart *
legio_part_reset (const LegioSource *source, LegioPart *part)
{
  const LegioPart *before = legio_source_find (source, part->key);
  const LegioPart *original = find_original (source, part);

  /* Field by field, so that mentions, prices and columns are put right too. */
  LEGIO_FOREACH_FIELD (field, legio_part_form (part))
    for (guint i = 0; i < legio_field_count (before, field); i++)
      {
        g_autofree char *former = legio_source_get_former (source, before, field, i);

        if (former != NULL)
          legio_field_set (part, field, i, former, NULL);
      }
  if (part->parent == NULL ||
      (legio_part_is (part, "row") && !has_original_columns (source, part->parent)))
    return part;

  if (legio_part_is (part, "option") && legio_part_find_price (part) != NULL &&
      legio_part_find_price (original) != NULL)
    replace (legio_part_find_price (part), legio_part_find_price (original));
  return replace (part, original);
}

/* It goes after the last child that came before it in the built-in rules. */
static LegioPart *
put_back (const LegioSource *source, LegioPart *owner, const LegioPart *original)
{
  guint position = 0;
  guint rank = 0;

  for (guint i = 0; i < owner->children->len; i++)
    {
      const LegioPart *sibling = owner->children->pdata[i];
      const LegioPart *its_original = find_original (source, sibling);

      if (legio_part_form (sibling) == NULL ||
          (its_original != NULL &&
           legio_part_position (its_original) < legio_part_position (original)))
        position = i + 1;
    }
  for (guint i = 0; i < position; i++)
    rank += ((LegioPart *) owner->children->pdata[i])->element == original->element;

  if (legio_part_is (original, "column"))
    legio_cells_add_column (owner, rank, G_MAXUINT);
  return legio_part_insert (owner, (int) position, legio_part_duplicate (original));
}

static LegioPart *
find_made_from (const LegioSource *source, const LegioPart *root, const LegioPart *original)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (root);

  LEGIO_FOREACH (LegioPart, part, parts)
    if (find_original (source, part) == original)
      return part;
  return NULL;
}

static void
restore_cells (const LegioSource *source, const LegioPart *column, const LegioPart *original)
{
  LEGIO_FOREACH (LegioPart, row, column->parent->children)
    if (legio_part_is (row, "row") && find_original (source, row) != NULL)
      {
        g_autofree char *cell =
            legio_cells_get (find_original (source, row), legio_part_rank (original));

        legio_cells_set (row, legio_part_rank (column), cell, NULL);
      }
}

LegioPart *
legio_part_restore (const LegioSource *source, LegioPart *owner, const LegioPart *removed)
{
  g_autoptr (GPtrArray) users = legio_part_list_mentions (removed);
  LegioPart *root = legio_part_root (owner);
  LegioPart *part = put_back (source, owner, removed);

  if (legio_part_is (part, "column"))
    restore_cells (source, part, removed);

  /* From the end, because each goes in just after the parts that were never removed. */
  for (guint i = users->len; i-- > 0;)
    {
      const LegioPart *user = users->pdata[i];
      LegioPart *survivor = find_made_from (source, root, user);
      LegioPart *its_owner =
          user->parent != NULL ? find_made_from (source, root, user->parent) : NULL;

      if (survivor != NULL)
        legio_part_mention_again (survivor, user, removed);
      else if (its_owner != NULL && user != removed)
        put_back (source, its_owner, user);
    }
  return part;
}
