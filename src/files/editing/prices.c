/* SPDX-License-Identifier: MIT */

#include "files/editing/prices.h"

#include "core/rules/rules.h"
#include "files/editing/cells.h"
#include "files/editing/form.h"

#include <glib/gi18n.h>

static LegioPart *
find_cost_table (const LegioPart *part)
{
  const LegioPart *rules = legio_part_root (part);

  LEGIO_FOREACH (LegioPart, table, rules->children)
    if (legio_part_is (table, "table") &&
        g_str_equal (legio_part_get (table, "id"), LEGIO_TABLE_COST))
      return table;
  return NULL;
}

static gboolean
has_word (const LegioPart *part, const char *attribute, const char *word)
{
  g_auto (GStrv) words = legio_part_get_words (part, attribute);

  return g_strv_contains ((const char **) words, word);
}

/* Of LegioPart: the cost table's rows, or for an option its modifiers, that ask for that id. */
static GPtrArray *
list_prices (const LegioPart *part, const char *id)
{
  const LegioPart *table = find_cost_table (part);
  GPtrArray *prices = g_ptr_array_new ();

  if (table != NULL)
    LEGIO_FOREACH (LegioPart, entry, table->children)
      if (legio_part_is (entry, legio_part_is (part, "type") ? "row" : "modifier") &&
          (has_word (entry, "all", id) || has_word (entry, "any", id)))
        g_ptr_array_add (prices, entry);
  return prices;
}

LegioPart *
legio_part_find_price (const LegioPart *part)
{
  g_autoptr (GPtrArray) prices = list_prices (part, legio_part_get (part, "id"));

  LEGIO_FOREACH (LegioPart, entry, prices)
    if (g_str_equal (legio_part_get (entry, "all"), legio_part_get (part, "id")) &&
        *legio_part_get (entry, "any") == '\0' && *legio_part_get (entry, "none") == '\0')
      return entry;
  return NULL;
}

/* After the type's other rows; or else before those of the type that it plays as; or else first. */
static guint
find_place (const LegioPart *type)
{
  g_autoptr (GPtrArray) own = list_prices (type, legio_part_get (type, "id"));
  g_autoptr (GPtrArray) borrowed = list_prices (type, legio_part_get (type, "counts-as"));

  if (own->len > 0)
    return legio_part_position (own->pdata[own->len - 1]) + 1;
  return borrowed->len > 0 ? legio_part_position (borrowed->pdata[0]) : 0;
}

void
legio_type_place_price (const LegioPart *type)
{
  LegioPart *row = legio_part_find_price (type);
  LegioPart *table = row != NULL ? row->parent : NULL;

  if (row == NULL)
    return;
  g_ptr_array_steal_index (table->children, legio_part_position (row));
  legio_part_insert (table, (int) find_place (type), row);
}

gboolean
legio_type_set_price (LegioPart *type, const char *typed, GError **error)
{
  LegioPart *table = find_cost_table (type);
  LegioPart *row = legio_part_find_price (type);
  const gboolean is_new = row == NULL;

  if (*typed == '\0' && (is_new || *legio_part_get (type, "counts-as") != '\0'))
    {
      g_clear_pointer (&row, legio_part_remove);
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
                   LEGIO_TABLE_COST);
      return FALSE;
    }

  if (is_new)
    {
      row = legio_part_insert (table, (int) find_place (type), legio_part_new ("row"));
      legio_part_set (row, "label", legio_part_get (type, "name"));
      legio_part_set (row, "all", legio_part_get (type, "id"));
    }
  if (legio_cells_set (row, 0, typed, error))
    return TRUE;
  if (is_new)
    legio_part_remove (row);
  return FALSE;
}

void
legio_type_copy_prices (const LegioPart *copy, const LegioPart *model)
{
  g_autoptr (GPtrArray) rows = list_prices (model, legio_part_get (model, "id"));

  LEGIO_FOREACH (const LegioPart, row, rows)
    {
      LegioPart *twin = legio_part_insert (row->parent, (int) legio_part_position (row),
                                           legio_part_duplicate (row));
      g_auto (GStrv) words = legio_part_get_words (row, "all");
      g_autoptr (GString) all = g_string_new (legio_part_get (copy, "id"));

      for (char **word = words; *word != NULL; word++)
        if (!g_str_equal (*word, legio_part_get (model, "id")))
          g_string_append_printf (all, " %s", *word);
      legio_part_set (twin, "all", all->str);
    }
  legio_part_relabel_prices (copy, legio_part_get (model, "name"));
}

void
legio_option_add_price (const LegioPart *option)
{
  LegioPart *table = find_cost_table (option);
  LegioPart *modifier;

  if (table == NULL)
    return;

  modifier = legio_part_place (table, legio_part_new ("modifier"));
  legio_part_set (modifier, "label", legio_part_get (option, "name"));
  legio_part_set (modifier, "all", legio_part_get (option, "id"));
  legio_part_set (modifier, "value", "0");
}

void
legio_part_relabel_prices (const LegioPart *part, const char *old_name)
{
  g_autoptr (GPtrArray) prices = list_prices (part, legio_part_get (part, "id"));
  const gsize length = strlen (old_name);

  LEGIO_FOREACH (LegioPart, entry, prices)
    {
      const char *label = legio_part_get (entry, "label");

      if (g_str_has_prefix (label, old_name) && (label[length] == '\0' || label[length] == ','))
        {
          g_autofree char *renamed =
              g_strconcat (legio_part_get (part, "name"), label + length, NULL);

          legio_part_set (entry, "label", renamed);
        }
    }
}
