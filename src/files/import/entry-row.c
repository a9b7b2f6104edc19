/* SPDX-License-Identifier: MIT */

#include "files/import/entry-row.h"

#include "core/army/list.h"
#include "core/rules/shorthand.h"
#include "files/import/pattern.h"

#include <glib/gi18n.h>

static const LegioTroop *
find_troop (const LegioArmy *army, const char *name, const LegioUnit *unit)
{
  return army != NULL && name != NULL ? legio_army_match_name (army, name, unit) : NULL;
}

static LegioUnit *
read_unit (LegioImportResult *result, const LegioEntry *entry, gboolean keep_unknown)
{
  const LegioTroop *troop =
      find_troop (result->roster->army, entry->name != NULL ? entry->name : entry->code, NULL);
  g_autoptr (LegioUnit) unit = NULL;

  /* The name of one of the list's troops is as good as its code. */
  if (troop != NULL && (entry->code == NULL || entry->name == NULL))
    return legio_unit_ref (troop->unit);
  if (entry->code == NULL)
    {
      legio_import_result_fail (
          result, entry->line,
          _ ("This may be a unit, but it has no code. Add its type and equipment, "
             "as in HI*LS,Sh, or remove the line."));
      return NULL;
    }

  unit = legio_shorthand_read (result->roster->rules, entry->code);
  if (!unit->known && !keep_unknown)
    {
      legio_import_result_fail (result, entry->line, "%s", unit->fault);
      return NULL;
    }
  if (unit->fault != NULL && !unit->rules->missing)
    legio_import_result_warn (result, entry->line, "%s", unit->fault);
  return g_steal_pointer (&unit);
}

static gboolean
read_figure (const char *text, LegioPoints *points)
{
  g_autoptr (GString) figure = g_string_new (text);

  legio_pattern_cut (" *(?:x|×|" LEGIO_POINTS ")\\.?$", figure, NULL, NULL);
  legio_pattern_cut ("^[x×'] *", figure, NULL, NULL);
  return legio_points_parse (figure->str, points);
}

/* In a table with no headings, the cost may stand before the count. */
static gboolean
has_swapped_figures (const LegioEntry *entry, LegioPoints cost)
{
  LegioPoints first;
  LegioPoints second;

  return entry->in_table && entry->count != NULL && entry->cost != NULL &&
         read_figure (entry->count, &first) && read_figure (entry->cost, &second) &&
         first == cost && second != cost && second != first * cost / LEGIO_POINT;
}

/* A bare whole number after a unit with no count is its count, unless it could as well be its cost.
 */
static gboolean
read_count (LegioImportResult *result, const LegioEntry *entry, LegioPoints cost, guint *count)
{
  LegioPoints number = LEGIO_POINT;
  const gboolean bare = entry->count == NULL && entry->figure != NULL &&
                        read_figure (entry->figure, &number) && number % LEGIO_POINT == 0;
  const char *text = bare ? entry->figure : entry->count;

  *count = 1;
  if (entry->count_missing)
    legio_import_result_warn (result, entry->line,
                              _ ("This row has no count, so it is taken as 1."));
  if (text == NULL)
    return TRUE;

  if (entry->notes != NULL && !entry->in_table &&
      legio_pattern_matches ("^[0-9]+ " LEGIO_UNITS "$", entry->notes))
    legio_import_result_fail (result, entry->line,
                              _ ("This line has two counts. Keep the number of units."));
  else if ((bare && cost > LEGIO_POINT && number > 0 && number % cost == 0) ||
           has_swapped_figures (entry, cost))
    legio_import_result_fail (
        result, entry->line,
        result->roster->rules->measure == LEGIO_MEASURE_POINTS
            ? _ ("%s may be this unit’s count or its cost. Write “x%s” or “%s pts”.")
            : _ ("%s may be this unit’s count or its cost. Write “x%s” or “@ %s”."),
        text, text, text);
  else if (!read_figure (text, &number) || number < 0 || number % LEGIO_POINT != 0 ||
           number > LEGIO_MAX_COUNT * LEGIO_POINT)
    legio_import_result_fail (
        result, entry->line, _ ("“%s” is not a number of units. Give a whole number from 0 to %d."),
        text, LEGIO_MAX_COUNT);
  else
    {
      *count = number / LEGIO_POINT;
      return TRUE;
    }
  return FALSE;
}

static gboolean
read_cost (LegioImportResult *result, const LegioEntry *entry, const char *text,
           LegioPoints *points)
{
  if (text == NULL || read_figure (text, points))
    return text != NULL;
  legio_import_result_warn (
      result, entry->line, _ ("The cost “%s” cannot be read. Legio prices the unit itself."), text);
  return FALSE;
}

static void
audit_costs (LegioImportResult *result, const LegioEntry *entry, const LegioRow *row,
             LegioPoints cost)
{
  const char *figure = entry->count != NULL ? entry->figure : NULL;
  LegioPoints given;

  /* A figure by itself may be for one unit or for all. */
  if (read_cost (result, entry, entry->cost != NULL ? entry->cost : figure, &given) &&
      given != cost && (entry->subtotal != NULL || given != cost * row->count))
    legio_import_result_warn (result, entry->line, _ ("%s: the cost is %s, not %s."),
                              legio_row_title (row), legio_points_local (cost),
                              legio_points_local (given));
  else if (read_cost (result, entry, entry->subtotal, &given) && given != cost * row->count)
    legio_import_result_warn (result, entry->line, _ ("%s: the subtotal is %s, not %s."),
                              legio_row_title (row), legio_points_local (cost * row->count),
                              legio_points_local (given));
}

void
legio_import_result_add_entry (LegioImportResult *result, const LegioEntry *entry,
                               gboolean keep_unknown)
{
  const LegioArmy *army = result->roster->army;
  g_autoptr (LegioUnit) unit = read_unit (result, entry, keep_unknown);
  const LegioUnitState state = legio_army_unit_state (army, unit);
  const LegioTroop *troop;
  LegioValue cost;
  LegioRow *row;
  guint count;

  if (unit == NULL)
    return;
  cost = legio_unit_state_cost (&state);
  row = read_count (result, entry, cost.number, &count)
            ? legio_import_result_add_row (result, unit, entry->line)
            : NULL;
  if (row == NULL)
    return;

  troop = find_troop (army, entry->name != NULL ? entry->name : entry->code, unit);
  row->count = count;
  if (entry->name != NULL || troop != NULL)
    legio_set_text (&row->name, entry->name != NULL ? entry->name : troop->name);
  if (entry->notes != NULL)
    legio_set_text (&row->notes, entry->notes);
  if (troop != NULL && troop->army->list == army->list)
    legio_set_text (&row->entry, troop->id);
  if (cost.kind == LEGIO_VALUE_NUMBER)
    audit_costs (result, entry, row, cost.number);
}

void
legio_import_result_audit_total (LegioImportResult *result, const LegioEntry *entry)
{
  const LegioPoints total = legio_roster_points (result->roster);
  LegioPoints given;

  if (result->n_faults == 0 && entry->subtotal != NULL && read_figure (entry->subtotal, &given) &&
      given != total)
    legio_import_result_warn (result, entry->line, _ ("The total is %s, not %s."),
                              legio_points_local (total), legio_points_local (given));
}
