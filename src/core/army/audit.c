/* SPDX-License-Identifier: MIT */

#include "core/army/audit.h"

#include "core/army/audit-cause.h"

static void
finding_free (gpointer data)
{
  LegioFinding *finding = data;

  g_free (finding->cause);
  g_free (finding);
}

static LegioValue
number (LegioPoints points)
{
  return (LegioValue){ .kind = LEGIO_VALUE_NUMBER, .number = points };
}

static void
compare (GPtrArray *findings, LegioFinding finding)
{
  if (finding.printed == LEGIO_NOT_PRINTED ||
      (finding.expected.kind == LEGIO_VALUE_NUMBER && finding.printed == finding.expected.number))
    return;

  finding.cause = legio_finding_search_cause (&finding);
  g_ptr_array_add (findings, g_memdup2 (&finding, sizeof finding));
}

static void
audit (GPtrArray *findings, const LegioArmy *army, gboolean with_inherited)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    if (with_inherited || troop->army == army)
      {
        const LegioValue subtotal = number (troop->count * legio_troop_stated_cost (troop));

        compare (findings,
                 (LegioFinding){ LEGIO_FINDING_COST, troop->army, troop, troop->printed_cost,
                                 legio_troop_formula_cost (troop), NULL });
        compare (findings, (LegioFinding){ LEGIO_FINDING_SUBTOTAL, troop->army, troop,
                                           troop->printed_subtotal, subtotal, NULL });
      }

  compare (findings, (LegioFinding){ LEGIO_FINDING_UNITS, army, NULL, army->printed_units,
                                     number (legio_army_stated_units (army)), NULL });
  compare (findings, (LegioFinding){ LEGIO_FINDING_TOTAL, army, NULL, army->printed_total,
                                     number (legio_army_stated_total (army)), NULL });
}

GPtrArray *
legio_audit_army (const LegioArmy *army)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);

  audit (findings, army, TRUE);
  return findings;
}

GPtrArray *
legio_audit_list (const LegioList *list)
{
  GPtrArray *findings = g_ptr_array_new_with_free_func (finding_free);

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    audit (findings, army, FALSE);
  return findings;
}
