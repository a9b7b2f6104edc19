/* SPDX-License-Identifier: MIT */

#include "files/editing/new-definition.h"

#include "core/rules/shorthand.h"
#include "files/editing/field.h"
#include "files/editing/identity.h"

#include <glib/gi18n.h>

static gboolean
is_taken (const LegioElement *root, const char *name, const LegioRules *rules,
          LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) all = NULL;

  if (legio_element_is (root, "list"))
    {
      LEGIO_FOREACH (const LegioList, list, legio_catalog_get_all_lists (catalog, rules))
        if (g_str_equal (list->base->name, name))
          return TRUE;
      return FALSE;
    }

  all = legio_catalog_list_rules (catalog);
  LEGIO_FOREACH (const LegioRules, other, all)
    if (g_str_equal (other->name, name))
      return TRUE;
  return FALSE;
}

static LegioElement *
give_unused_name (LegioElement *root, const char *stem, const LegioRules *rules,
                  LegioCatalog *catalog)
{
  g_autofree char *name = g_strdup (stem);
  g_autofree char *id = NULL;

  for (guint number = 2; is_taken (root, name, rules, catalog); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, number);
    }

  id = legio_element_make_id (root, name);
  legio_element_set (root, "id", id);
  legio_element_set (root, "name", name);
  legio_element_give_identity (root);
  return root;
}

LegioElement *
legio_house_rules_new (const LegioRules *rules, LegioCatalog *catalog)
{
  LegioElement *root = legio_element_of_rules (rules, catalog);

  if (rules->based_on == NULL)
    legio_element_set (root, "based-on", rules->id);
  return give_unused_name (root, _ ("Our Club’s Rules"), rules, catalog);
}

static LegioElement *
start_list (const LegioRules *rules, const char *name, LegioCatalog *catalog)
{
  LegioElement *root = legio_element_new ("list");

  legio_element_set (root, "format", G_STRINGIFY (LEGIO_XML_FORMAT));
  give_unused_name (root, name, rules, catalog);
  legio_element_set (root, "rules", rules->id);
  return root;
}

LegioElement *
legio_own_list_new (const LegioRules *rules, LegioCatalog *catalog)
{
  return start_list (rules, _ ("New List"), catalog);
}

/* The copy was never published, so it has no printed figures to audit. */
LegioElement *
legio_own_list_new_from_list (const LegioList *list, LegioCatalog *catalog)
{
  LegioElement *root = legio_element_of_list (list, catalog);
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  LEGIO_FOREACH (LegioElement, element, elements)
    if (list->standard && legio_element_is (element, "printed"))
      legio_element_remove (element);
  legio_element_set (root, "number", "");
  legio_element_set (root, "suggestion", "");
  legio_element_set (root, "rules", list->rules->id);
  return give_unused_name (root, list->base->name, list->rules, catalog);
}

static LegioElement *
add_troop (LegioElement *list, const LegioRow *row, const LegioTroop *listed)
{
  LegioElement *troop = legio_element_insert_in_order (list, legio_element_new ("troop"));
  g_autofree char *id = legio_element_make_id (troop, legio_row_title (row));
  g_autofree char *code = legio_shorthand_write (row->unit);

  legio_element_set (troop, "id", id);
  legio_element_set (troop, "name", legio_row_title (row));
  legio_element_set (troop, "count", legio_points_plain (row->count * LEGIO_POINT));
  if (listed != NULL && listed->min > 0)
    legio_element_set (troop, "min", legio_points_plain (listed->min * LEGIO_POINT));
  if (listed != NULL && listed->max != LEGIO_NO_MAX)
    legio_element_set (troop, "max", legio_points_plain (listed->max * LEGIO_POINT));
  legio_element_set (troop, "code", code);
  return troop;
}

/* An ally's bounds do not apply, and an upgraded row is only a part of its troop. */
static const LegioTroop *
find_bounding_troop (const LegioRoster *roster, const LegioRow *row)
{
  const LegioTroop *troop = row->ally == NULL ? legio_roster_find_troop (roster, row) : NULL;

  return troop != NULL && (troop->upgrades->len == 0 || legio_unit_matches (troop->unit, row->unit))
             ? troop
             : NULL;
}

static void
copy_special_rules (LegioElement *owner, const LegioElement *original)
{
  LEGIO_FOREACH (const LegioElement, child, original->children)
    if (legio_element_is (child, "special-rule"))
      legio_element_insert_in_order (owner, legio_element_duplicate (child));
}

static void
copy_troop_rules (LegioElement *troop, const LegioTroop *original, LegioCatalog *catalog)
{
  g_autoptr (LegioElement) list = legio_element_of_list (original->army->list, catalog);
  g_autoptr (GPtrArray) elements = list != NULL ? legio_element_flatten (list) : g_ptr_array_new ();

  LEGIO_FOREACH (const LegioElement, element, elements)
    if (legio_element_is (element, "troop") &&
        legio_element_has_word (element, "id", original->id) &&
        g_strcmp0 (element->parent != list ? legio_element_get (element->parent, "id") : NULL,
                   legio_army_variant_id (original->army)) == 0)
      copy_special_rules (troop, element);
}

/* `army` may be NULL. */
static void
copy_list_rules (LegioElement *owner, const LegioArmy *army, LegioCatalog *catalog)
{
  g_autoptr (LegioElement) list = army != NULL ? legio_element_of_list (army->list, catalog) : NULL;

  if (list != NULL)
    copy_special_rules (owner, list);
}

static gboolean
has_rows_of_another_list (const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioArmy *army = legio_roster_find_row_army (roster, row);

      if (roster->army != NULL && (army == NULL || army->list != roster->army->list))
        return TRUE;
    }
  return FALSE;
}

/* A list's special rules hold for all its troops. So with allies, each troop is given those of the
 * list that it came from. */
LegioElement *
legio_own_list_new_from_roster (const LegioRoster *roster, LegioCatalog *catalog)
{
  LegioElement *root = start_list (roster->rules, legio_roster_title (roster), catalog);
  const gboolean by_troop = has_rows_of_another_list (roster);

  if (*roster->notes != '\0')
    legio_element_set (legio_element_insert_in_order (root, legio_element_new ("notes")),
                       LEGIO_TEXT, roster->notes);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      LegioElement *troop = add_troop (root, row, find_bounding_troop (roster, row));
      const LegioTroop *special = legio_roster_find_special_troop (roster, row);

      if (by_troop)
        copy_list_rules (troop, legio_roster_find_row_army (roster, row), catalog);
      if (special != NULL)
        copy_troop_rules (troop, special, catalog);
    }
  if (roster->army != NULL)
    {
      g_autoptr (LegioElement) original = legio_element_of_list (roster->army->list, catalog);

      legio_element_set (root, "dates", legio_element_get (original, "dates"));
      if (!by_troop)
        copy_special_rules (root, original);
    }
  return root;
}
