/* SPDX-License-Identifier: MIT */

#include "files/catalog/dependencies.h"

LegioDependencies *
legio_dependencies_new (LegioCatalog *catalog)
{
  const LegioDependencies dependencies = { catalog, g_ptr_array_new (), g_ptr_array_new (),
                                           g_ptr_array_new_with_free_func (g_free) };

  return g_memdup2 (&dependencies, sizeof dependencies);
}

void
legio_dependencies_free (LegioDependencies *dependencies)
{
  g_ptr_array_unref (dependencies->rules);
  g_ptr_array_unref (dependencies->lists);
  g_ptr_array_unref (dependencies->missing_lists);
  g_free (dependencies);
}

/* Returns whether it is new. */
static gboolean
add_once (GPtrArray *array, gconstpointer item)
{
  const gboolean is_new = !g_ptr_array_find (array, item, NULL);

  if (is_new)
    g_ptr_array_add (array, (gpointer) item);
  return is_new;
}

void
legio_dependencies_add_rules (LegioDependencies *dependencies, const LegioRules *rules)
{
  while (rules != NULL && add_once (dependencies->rules, rules))
    rules = legio_catalog_find_base (dependencies->catalog, rules);
}

static void
add_missing_list (LegioDependencies *dependencies, const char *id)
{
  if (!g_ptr_array_find_with_equal_func (dependencies->missing_lists, id, g_str_equal, NULL))
    g_ptr_array_add (dependencies->missing_lists, g_strdup (id));
}

static LegioSource *
read_source (const LegioDependencies *dependencies, gconstpointer rules_or_list,
             LegioCarryScope scope)
{
  const LegioCatalogFile *file = legio_catalog_get_file (dependencies->catalog, rules_or_list);

  if (file == NULL || (file->built_in && scope == LEGIO_CARRY_OWN))
    return NULL;
  return legio_source_read (file->bytes);
}

/* `except` is the id of a list that is never added, or NULL. */
static void
add_allies (LegioDependencies *dependencies, const LegioSource *list, const LegioRules *rules,
            const char *except)
{
  for (char **id = list->allies; *id != NULL; id++)
    {
      const LegioArmy *ally = legio_catalog_find_army (dependencies->catalog, rules, *id);

      if (ally == NULL)
        add_missing_list (dependencies, *id);
      else if (g_strcmp0 (ally->list->base->id, except) != 0)
        add_once (dependencies->lists, ally->list);
    }
}

/* Adds the open lists, and then the allies of each list from `first` on, as the array grows. */
static void
add_other_lists (LegioDependencies *dependencies, const LegioRules *rules, guint first,
                 const char *except)
{
  LEGIO_FOREACH (const LegioList, list, legio_catalog_get_lists (dependencies->catalog, rules))
    if (list->open && g_strcmp0 (list->base->id, except) != 0)
      add_once (dependencies->lists, list);

  for (guint i = first; i < dependencies->lists->len; i++)
    {
      g_autoptr (LegioSource) list =
          read_source (dependencies, dependencies->lists->pdata[i], LEGIO_CARRY_ALL);

      if (list != NULL)
        add_allies (dependencies, list, rules, except);
    }
}

void
legio_dependencies_add_roster (LegioDependencies *dependencies, const LegioRoster *roster)
{
  const guint first = dependencies->lists->len;

  legio_dependencies_add_rules (dependencies, roster->rules);
  if (roster->army != NULL)
    {
      add_once (dependencies->lists, roster->army->list);
      add_other_lists (dependencies, roster->rules, first, NULL);
    }
  else if (roster->list_id != NULL)
    add_missing_list (dependencies, roster->list_id);
}

void
legio_dependencies_add_battle (LegioDependencies *dependencies, const LegioBattle *battle)
{
  legio_dependencies_add_rules (dependencies, battle->rules);
  legio_dependencies_add_rules (dependencies, battle->terrain->rules);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      legio_dependencies_add_roster (dependencies, battle->deployments[side].roster);
}

void
legio_dependencies_add_list (LegioDependencies *dependencies, const LegioSource *list)
{
  const LegioRules *rules = legio_catalog_resolve_rules (dependencies->catalog, list->rules_id);
  const guint first = dependencies->lists->len;

  legio_dependencies_add_rules (dependencies, rules);
  add_allies (dependencies, list, rules, list->id);
  add_other_lists (dependencies, rules, first, list->id);
}

/* A list is read once for each rule set that has it, but is carried once. */
static void
add_sources (GPtrArray *sources, const LegioDependencies *dependencies, const GPtrArray *items,
             LegioCarryScope scope)
{
  for (guint i = 0; i < items->len; i++)
    {
      g_autoptr (LegioSource) source = read_source (dependencies, items->pdata[i], scope);

      if (source != NULL && legio_sources_find (sources, source) == NULL)
        g_ptr_array_add (sources, g_steal_pointer (&source));
    }
}

GPtrArray *
legio_dependencies_list_sources (const LegioDependencies *dependencies, LegioCarryScope scope)
{
  GPtrArray *sources = legio_sources_new ();

  add_sources (sources, dependencies, dependencies->rules, scope);
  add_sources (sources, dependencies, dependencies->lists, scope);
  return sources;
}
