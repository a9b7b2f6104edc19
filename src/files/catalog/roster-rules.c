/* SPDX-License-Identifier: MIT */

#include "files/catalog/roster-rules.h"

#include "files/catalog/dependencies.h"

#include <glib/gi18n.h>

static void
rebuild_unit (LegioRow *row, LegioValue cost, const LegioRules *rules)
{
  g_autoptr (LegioUnit) unit =
      legio_unit_new (rules, row->unit->type_id, row->unit->choices, row->unit->n_choices);

  if (cost.kind == LEGIO_VALUE_NUMBER &&
      (row->saved_cost == LEGIO_NO_SAVED_COST || !g_str_equal (rules->id, row->unit->rules->id)))
    row->saved_cost = cost.number;
  legio_unit_unref (row->unit);
  row->unit = g_steal_pointer (&unit);
}

LegioRoster *
legio_roster_copy_with_rules (const LegioRoster *roster, const LegioRules *rules,
                              LegioCatalog *catalog)
{
  LegioRoster *copy = legio_roster_copy (roster);

  copy->rules = rules;
  if (roster->list_id != NULL)
    copy->army = legio_catalog_find_army (catalog, rules, roster->list_id);
  if (roster->limit == roster->rules->limit && !g_str_equal (rules->id, roster->rules->id))
    copy->limit = rules->limit;

  for (guint i = 0; rules != roster->rules && i < roster->rows->len; i++)
    rebuild_unit (legio_roster_edit_row (copy, i),
                  legio_roster_cost (roster, legio_roster_row (roster, i)), rules);
  return copy;
}

LegioRoster *
legio_roster_copy_into (const LegioRoster *roster, LegioCatalog *catalog)
{
  return legio_roster_copy_with_rules (
      roster, legio_catalog_resolve_rules (catalog, roster->rules->id), catalog);
}

LegioRoster *
legio_roster_renew (const LegioRoster *roster, LegioCatalog *catalog)
{
  return legio_roster_copy_into (roster, legio_catalog_for_rules (catalog, roster->rules));
}

static GPtrArray *
list_sources (const LegioRoster *roster, LegioCatalog *catalog)
{
  g_autoptr (LegioDependencies) dependencies = legio_dependencies_new (catalog);

  legio_dependencies_add_roster (dependencies, roster);
  return legio_dependencies_list_sources (dependencies, LEGIO_CARRY_ALL);
}

void
legio_roster_warn_of_versions (const LegioRoster *roster, const LegioRoster *copy,
                               LegioCatalog *catalog, GPtrArray *warnings)
{
  g_autoptr (GPtrArray) before = list_sources (roster, catalog);
  g_autoptr (GPtrArray) after = list_sources (copy, catalog);

  LEGIO_FOREACH (const LegioSource, source, before)
    {
      const LegioSource *now = legio_sources_find (after, source);

      if (now != NULL && !legio_source_equal (now, source))
        g_ptr_array_add (
            warnings, g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                   _ ("Two versions of “%s” meet here, and only one can be used. "
                                      "“%s” is taken under the other."),
                                   source->name, legio_roster_title (roster)));
    }
}

void
legio_rosters_join (GPtrArray *rosters, LegioCatalog *catalog, GPtrArray *warnings)
{
  LegioCatalog *joint = legio_catalog_get_own (catalog);

  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    joint = legio_catalog_join (joint, legio_catalog_for_rules (catalog, roster->rules));

  for (guint i = 0; i < rosters->len; i++)
    {
      LegioRoster *roster = rosters->pdata[i];

      if (legio_catalog_for_rules (catalog, roster->rules) == joint)
        continue;
      rosters->pdata[i] = legio_roster_copy_into (roster, joint);
      legio_roster_warn_of_versions (roster, rosters->pdata[i], joint, warnings);
      legio_roster_unref (roster);
    }
}
