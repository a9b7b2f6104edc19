/* SPDX-License-Identifier: MIT */

#include "files/editing/prices.h"

#include "core/rules/rules.h"
#include "files/editing/cells.h"
#include "files/editing/form.h"
#include "files/editing/mentions.h"

#include <glib/gi18n.h>

static LegioElement *
find_cost_table (const LegioElement *element)
{
  const LegioElement *rules = legio_element_root (element);

  LEGIO_FOREACH (LegioElement, table, rules->children)
    if (legio_element_is (table, "table") &&
        g_str_equal (legio_element_get (table, "id"), legio_army_needs[LEGIO_TABLE_COST].id))
      return table;
  return NULL;
}

/* Of LegioElement: the cost table's rows, or an option's modifiers, that mention the id. */
static GPtrArray *
list_prices (const LegioElement *element, const char *id)
{
  const LegioElement *table = find_cost_table (element);
  GPtrArray *prices = g_ptr_array_new ();

  if (table != NULL)
    LEGIO_FOREACH (LegioElement, entry, table->children)
      if (legio_element_is (entry, legio_element_is (element, "type") ? "row" : "modifier") &&
          (legio_element_has_word (entry, "all", id) || legio_element_has_word (entry, "any", id)))
        g_ptr_array_add (prices, entry);
  return prices;
}

static gboolean
is_sibling (const LegioElement *element, const char *id)
{
  LEGIO_FOREACH (const LegioElement, sibling, element->parent->children)
    if (sibling->element_name == element->element_name &&
        g_str_equal (legio_element_get (sibling, "id"), id))
      return TRUE;
  return FALSE;
}

/* A card excludes those of the element's own kind that play as it, and they do not count. */
static gboolean
excludes_others (const LegioElement *element, const LegioElement *entry)
{
  g_auto (GStrv) words = legio_element_get_words (entry, "none");

  for (char **word = words; *word != NULL; word++)
    if (!is_sibling (element, *word))
      return TRUE;
  return FALSE;
}

LegioElement *
legio_element_find_price (const LegioElement *element)
{
  g_autoptr (GPtrArray) prices = list_prices (element, legio_element_get (element, "id"));

  LEGIO_FOREACH (LegioElement, entry, prices)
    if (g_str_equal (legio_element_get (entry, "all"), legio_element_get (element, "id")) &&
        *legio_element_get (entry, "any") == '\0' && !excludes_others (element, entry))
      return entry;
  return NULL;
}

/* After the type's other rows; or else before those of the type that it plays as; or else first. */
static guint
find_price_position (const LegioElement *type)
{
  g_autoptr (GPtrArray) own = list_prices (type, legio_element_get (type, "id"));
  g_autoptr (GPtrArray) borrowed = list_prices (type, legio_element_get (type, "counts-as"));

  if (own->len > 0)
    return legio_element_position (own->pdata[own->len - 1]) + 1;
  return borrowed->len > 0 ? legio_element_position (borrowed->pdata[0]) : 0;
}

void
legio_type_place_price (const LegioElement *type)
{
  LegioElement *row = legio_element_find_price (type);
  LegioElement *table = row != NULL ? row->parent : NULL;

  if (row == NULL)
    return;
  g_ptr_array_steal_index (table->children, legio_element_position (row));
  legio_element_insert (table, (int) find_price_position (type), row);
}

gboolean
legio_type_set_price (LegioElement *type, const char *typed, GError **error)
{
  LegioElement *table = find_cost_table (type);
  LegioElement *row = legio_element_find_price (type);
  const gboolean is_new = row == NULL;

  if (*typed == '\0' && (is_new || *legio_element_get (type, "counts-as") != '\0'))
    {
      g_clear_pointer (&row, legio_element_remove);
      return TRUE;
    }
  if (*typed == '\0')
    {
      g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                           _ ("A troop type needs a base cost, unless it plays as another."));
      return FALSE;
    }
  if (table == NULL)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("There is nowhere to keep a price. Add a table with the id “%s”."),
                   legio_army_needs[LEGIO_TABLE_COST].id);
      return FALSE;
    }

  if (is_new)
    {
      row =
          legio_element_insert (table, (int) find_price_position (type), legio_element_new ("row"));
      legio_element_set (row, "label", legio_element_get (type, "name"));
      legio_element_set (row, "all", legio_element_get (type, "id"));
    }
  if (legio_cells_set (row, 0, typed, error))
    return TRUE;
  if (is_new)
    legio_element_remove (row);
  return FALSE;
}

static gboolean
have_same_condition (gconstpointer a, gconstpointer b)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (a))
    if ((field->flags & LEGIO_CONDITION) != 0 &&
        !g_str_equal (legio_element_get (a, field->attribute),
                      legio_element_get (b, field->attribute)))
      return FALSE;
  return TRUE;
}

void
legio_type_copy_prices (const LegioElement *copy, const LegioElement *model)
{
  g_autoptr (GPtrArray) rows = list_prices (model, legio_element_get (model, "id"));
  g_autoptr (GPtrArray) copied = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioElement, row, rows)
    {
      LegioElement *new_row = legio_element_insert (row->parent, (int) legio_element_position (row),
                                                    legio_element_duplicate (row));
      g_auto (GStrv) words = legio_element_get_words (row, "all");

      legio_element_set (new_row, "all", legio_element_get (copy, "id"));
      for (char **word = words; *word != NULL; word++)
        if (!legio_element_has_word (copy, "tags", *word) &&
            !g_str_equal (*word, legio_element_get (model, "id")))
          legio_element_add_word (new_row, "all", *word);
      if (!excludes_others (model, row))
        legio_element_set (new_row, "none", "");

      /* The model's heirs may have kept a row that is otherwise the same as its own. */
      if (g_ptr_array_find_with_equal_func (copied, new_row, have_same_condition, NULL))
        legio_element_remove (new_row);
      else
        g_ptr_array_add (copied, new_row);
    }
  legio_element_relabel_entries (copy, legio_element_get (model, "name"));
}

void
legio_option_copy_amounts (const LegioElement *copy, const LegioElement *model)
{
  g_autoptr (GPtrArray) users = legio_element_list_mentions (model);

  LEGIO_FOREACH (const LegioElement, user, users)
    if (legio_element_has_word (user, "per-amount", legio_element_get (model, "id")))
      legio_element_set (legio_element_insert (user->parent,
                                               (int) legio_element_position (user) + 1,
                                               legio_element_duplicate (user)),
                         "per-amount", legio_element_get (copy, "id"));
}

void
legio_option_add_price (const LegioElement *option)
{
  LegioElement *table = find_cost_table (option);
  LegioElement *modifier;

  if (table == NULL)
    return;

  modifier = legio_element_insert_in_order (table, legio_element_new ("modifier"));
  legio_element_set (modifier, "label", legio_element_get (option, "name"));
  legio_element_set (modifier, "all", legio_element_get (option, "id"));
  legio_element_set (modifier, "value", "0");
}

const char *
legio_label_skip_name (const char *label, const char *name)
{
  const char *rest = g_str_has_prefix (label, name) ? label + strlen (name) : NULL;

  return rest != NULL && (*rest == '\0' || *rest == ',') ? rest : NULL;
}

void
legio_element_relabel_entries (const LegioElement *element, const char *old_name)
{
  g_autoptr (GPtrArray) users = legio_element_list_mentions (element);

  LEGIO_FOREACH (LegioElement, entry, users)
    {
      const char *rest = legio_label_skip_name (legio_element_get (entry, "label"), old_name);
      g_autofree char *renamed = g_strconcat (legio_element_get (element, "name"), rest, NULL);

      if (rest != NULL && (legio_element_is (entry, "row") || legio_element_is (entry, "modifier")))
        legio_element_set (entry, "label", renamed);
    }
}
