/* SPDX-License-Identifier: MIT */

#include "files/editing/prices.h"

#include "core/rules/rules.h"
#include "files/editing/cells.h"
#include "files/editing/form.h"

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

static gboolean
has_word (const LegioElement *element, const char *attribute, const char *word)
{
  g_auto (GStrv) words = legio_element_get_words (element, attribute);

  return g_strv_contains ((const char **) words, word);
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
          (has_word (entry, "all", id) || has_word (entry, "any", id)))
        g_ptr_array_add (prices, entry);
  return prices;
}

LegioElement *
legio_element_find_price (const LegioElement *element)
{
  g_autoptr (GPtrArray) prices = list_prices (element, legio_element_get (element, "id"));

  LEGIO_FOREACH (LegioElement, entry, prices)
    if (g_str_equal (legio_element_get (entry, "all"), legio_element_get (element, "id")) &&
        *legio_element_get (entry, "any") == '\0' && *legio_element_get (entry, "none") == '\0')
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

void
legio_type_copy_prices (const LegioElement *copy, const LegioElement *model)
{
  g_autoptr (GPtrArray) rows = list_prices (model, legio_element_get (model, "id"));

  LEGIO_FOREACH (const LegioElement, row, rows)
    {
      LegioElement *new_row = legio_element_insert (row->parent, (int) legio_element_position (row),
                                                    legio_element_duplicate (row));
      g_auto (GStrv) words = legio_element_get_words (row, "all");
      g_autoptr (GString) all = g_string_new (legio_element_get (copy, "id"));

      for (char **word = words; *word != NULL; word++)
        if (!g_str_equal (*word, legio_element_get (model, "id")))
          g_string_append_printf (all, " %s", *word);
      legio_element_set (new_row, "all", all->str);
    }
  legio_element_relabel_prices (copy, legio_element_get (model, "name"));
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

void
legio_element_relabel_prices (const LegioElement *element, const char *old_name)
{
  g_autoptr (GPtrArray) prices = list_prices (element, legio_element_get (element, "id"));
  const gsize length = strlen (old_name);

  LEGIO_FOREACH (LegioElement, entry, prices)
    {
      const char *label = legio_element_get (entry, "label");

      if (g_str_has_prefix (label, old_name) && (label[length] == '\0' || label[length] == ','))
        {
          g_autofree char *renamed =
              g_strconcat (legio_element_get (element, "name"), label + length, NULL);

          legio_element_set (entry, "label", renamed);
        }
    }
}
