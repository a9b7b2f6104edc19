/* SPDX-License-Identifier: MIT */

#include "files/catalog/roster-rules.h"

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
