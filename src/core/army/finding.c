/* SPDX-License-Identifier: MIT */

#include "core/army/finding.h"

#include <glib/gi18n.h>

const LegioUnit *
legio_troop_printed_unit (const LegioTroop *troop)
{
  return troop->printed_unit != NULL ? troop->printed_unit : troop->unit;
}

LegioValue
legio_troop_formula_cost (const LegioTroop *troop)
{
  const LegioUnitState state =
      legio_army_unit_state (troop->army, legio_troop_printed_unit (troop));

  return state.unit->fault == NULL ? legio_unit_state_cost (&state)
                                   : (LegioValue){ LEGIO_VALUE_NONE };
}

LegioPoints
legio_troop_stated_cost (const LegioTroop *troop)
{
  if (troop->printed_cost != LEGIO_NOT_PRINTED)
    return troop->printed_cost;
  return legio_troop_formula_cost (troop).number;
}

LegioPoints
legio_army_stated_units (const LegioArmy *army)
{
  LegioPoints units = 0;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    units += troop->count * LEGIO_POINT;
  return units;
}

LegioPoints
legio_army_stated_total (const LegioArmy *army)
{
  LegioPoints total = 0;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    total += troop->count * legio_troop_stated_cost (troop);
  return total;
}

const char *
legio_finding_kind_id (LegioFindingKind kind)
{
  static const char *const ids[] = { "cost", "subtotal", "units", "total" };

  return ids[kind];
}

char *
legio_finding_describe (const LegioFinding *finding)
{
  const char *printed = legio_points_local (finding->printed);
  const char *expected = legio_points_local (finding->expected.number);
  const LegioTroop *troop = finding->troop;

  switch (finding->kind)
    {
    case LEGIO_FINDING_COST:
      if (finding->expected.kind != LEGIO_VALUE_NUMBER)
        return g_strdup_printf (
            _ ("%s: the cost is printed as %s, but the rules give this unit no price."),
            troop->name, printed);
      return g_strdup_printf (_ ("%s: the cost is printed as %s, but the rules give %s."),
                              troop->name, printed, expected);
    case LEGIO_FINDING_SUBTOTAL:
      return g_strdup_printf (_ ("%s: the subtotal is printed as %s, but %u × %s is %s."),
                              troop->name, printed, troop->count,
                              legio_points_local (legio_troop_stated_cost (troop)), expected);
    case LEGIO_FINDING_UNITS:
      return g_strdup_printf (
          _ ("The number of units is printed as %s, but the quantities add up to %s."), printed,
          expected);
    case LEGIO_FINDING_TOTAL:
    default:
      return g_strdup_printf (_ ("The total is printed as %s, but the printed costs add up to %s."),
                              printed, expected);
    }
}
