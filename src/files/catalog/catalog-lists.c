/* SPDX-License-Identifier: MIT */

/* The catalog's army lists, which are read for each rule set when first asked for. */

#include "files/catalog/catalog.h"

#include "files/catalog/catalog-private.h"
#include "files/catalog/list-loader.h"
#include "files/xml/carried-xml.h"
#include "files/xml/list-xml.h"

static gboolean
has_suggested_ally (const LegioList *list)
{
  LEGIO_FOREACH (const LegioAlly, ally, list->allies)
    if (ally->army == NULL && legio_lists_suggest (list->rules, ally->id))
      return TRUE;
  return FALSE;
}

/* NOLINTBEGIN(misc-no-recursion): the lists are stored before they are linked, so a call for the
 * same rule set returns at once. */

/* Gives them the suggestions that they name as allies, and their counterparts in the base. */
static void
link_lists (LegioCatalog *catalog, const LegioRules *rules, const GPtrArray *lists)
{
  const GPtrArray *inherited;

  LEGIO_FOREACH (LegioList, list, lists)
    if (has_suggested_ally (list))
      legio_list_add_allies (list, legio_catalog_get_all_lists (catalog, rules));
  if (rules->based_on == NULL)
    return;

  inherited =
      legio_catalog_get_lists (catalog, legio_catalog_resolve_rules (catalog, rules->based_on));
  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (LegioArmy, army, list->armies)
      army->without_house_rules = legio_lists_find_army (inherited, army->id);
}

const GPtrArray *
legio_catalog_get_lists (LegioCatalog *asked, const LegioRules *rules)
{
  LegioCatalog *catalog = legio_catalog_for_rules (asked, rules);
  LOCK_UNTIL_RETURN (catalog);
  GPtrArray *lists = g_hash_table_lookup (catalog->lists, rules);

  if (lists != NULL)
    return lists;

  /* This gives the registry the carried lists. */
  g_ptr_array_unref (legio_catalog_match_carried (catalog));
  lists = legio_lists_load (&catalog->registry, rules);
  g_ptr_array_add (catalog->kept_lists, lists);
  g_hash_table_insert (catalog->lists, (gpointer) rules, lists);
  link_lists (catalog, rules, lists);
  return lists;
}

const GPtrArray *
legio_catalog_get_all_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  catalog = legio_catalog_for_rules (catalog, rules);
  LOCK_UNTIL_RETURN (catalog);
  const GPtrArray *others = legio_catalog_get_lists (catalog, rules);
  GPtrArray *all = g_hash_table_lookup (catalog->all_lists, others);

  if (all == NULL)
    {
      all = g_ptr_array_new ();
      g_ptr_array_add (catalog->kept_lists, all);
      g_ptr_array_add (catalog->kept_lists,
                       legio_lists_load_suggestions (&catalog->registry, rules, others, all));
      g_hash_table_insert (catalog->all_lists, (gpointer) others, all);
    }
  return all;
}

/* NOLINTEND(misc-no-recursion) */

GPtrArray *
legio_catalog_list_own_armies (LegioCatalog *catalog, const LegioRules *rules)
{
  LOCK_UNTIL_RETURN (catalog);
  const LegioRules *base = legio_catalog_find_base (catalog, rules);
  const GPtrArray *inherited = base != NULL ? legio_catalog_get_lists (catalog, base) : NULL;
  g_autoptr (GPtrArray) armies = NULL;
  GPtrArray *own = g_ptr_array_new ();

  if (base == NULL || base->missing)
    armies = legio_lists_armies (legio_catalog_get_lists (catalog, rules));
  else
    {
      GPtrArray *lists = legio_lists_load_uninherited (&catalog->registry, rules);

      g_ptr_array_add (catalog->kept_lists, lists);
      armies = legio_lists_armies (lists);
    }

  LEGIO_FOREACH (LegioArmy, army, armies)
    if (!army->list->built_in &&
        (base == NULL || legio_lists_find_army (inherited, army->id) == NULL))
      g_ptr_array_add (own, army);
  return own;
}

const LegioArmy *
legio_catalog_find_army (LegioCatalog *catalog, const LegioRules *rules, const char *id)
{
  const LegioArmy *army = legio_lists_find_army (legio_catalog_get_lists (catalog, rules), id);

  if (army != NULL || !legio_lists_suggest (rules, id))
    return army;
  return legio_lists_find_army (legio_catalog_get_all_lists (catalog, rules), id);
}

static const LegioList *
read_external_list (LegioCatalog *catalog, const LegioCatalogFile *file, LegioXmlReader *reader,
                    GError **error)
{
  const LegioRules *chosen = legio_catalog_resolve_rules (catalog, NULL);
  const LegioRules *rules;
  GPtrArray *alone;
  LegioList *list;

  rules = legio_catalog_resolve_rules (catalog, legio_list_peek_rules (reader));
  if (g_strcmp0 (chosen->based_on, rules->id) == 0)
    rules = chosen;
  list = legio_list_read_xml (reader, rules, error);
  if (list == NULL)
    return NULL;

  legio_list_add_allies (list, legio_catalog_get_all_lists (catalog, rules));
  legio_file_registry_add (&catalog->registry, list, file);
  alone = legio_lists_new ();
  g_ptr_array_add (alone, list);
  g_ptr_array_add (catalog->kept_lists, alone);
  return list;
}

const LegioList *
legio_catalog_read_external_list (LegioCatalog *catalog, const char *path, GError **error)
{
  LOCK_UNTIL_RETURN (catalog);
  g_autoptr (LegioCatalogFile) file = legio_catalog_file_new (path, FALSE);
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, error);
  LegioCatalog *carried = reader != NULL ? catalog : NULL;

  if (reader != NULL && legio_xml_reader_carries (reader))
    carried = legio_catalog_open_carried (catalog, reader, catalog->use, error);
  return carried != NULL ? read_external_list (carried, file, reader, error) : NULL;
}

GPtrArray *
legio_catalog_try_lists (const LegioCatalog *catalog, const LegioRules *rules, GPtrArray *refusals)
{
  return legio_lists_try (&catalog->registry, rules, refusals);
}
