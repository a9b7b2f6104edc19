/* SPDX-License-Identifier: MIT */

#include "core/army/check.h"

#include "core/army/restriction-text.h"

#include <glib/gi18n.h>

static void
problem_free (gpointer data)
{
  LegioProblem *problem = data;

  g_free (problem->message);
  g_free (problem);
}

gboolean
legio_problem_is_error (const LegioProblem *problem)
{
  return problem->kind < LEGIO_PROBLEM_WITHIN_TOLERANCE;
}

G_GNUC_PRINTF (4, 5)
static void
report (LegioVerdict *verdict, LegioProblemKind kind, guint row, const char *format, ...)
{
  LegioProblem *problem = g_new (LegioProblem, 1);
  va_list args;

  va_start (args, format);
  *problem = (LegioProblem){ kind, row, g_strdup_vprintf (format, args) };
  va_end (args);

  g_ptr_array_add (verdict->problems, problem);
  if (legio_problem_is_error (problem))
    verdict->legal = FALSE;
}

static void
check_unit (LegioVerdict *verdict, const LegioRoster *roster, guint index)
{
  const LegioRow *row = legio_roster_row (roster, index);
  const LegioValue cost = legio_roster_cost (roster, row);
  const char *title = legio_row_title (row);

  verdict->points += row->count * cost.number;
  verdict->units += row->count;

  if (row->unit->fault != NULL)
    /* Translators: a unit's name, and a sentence on what is wrong with it. */
    report (verdict, LEGIO_PROBLEM_BAD_UNIT, index, _ ("%s: %s"), title, row->unit->fault);
  else if (cost.kind == LEGIO_VALUE_TOO_LARGE)
    report (verdict, LEGIO_PROBLEM_BAD_UNIT, index,
            _ ("%s: its price passes ±%s, which is the most that Legio can work out."), title,
            legio_points_local (LEGIO_POINTS_MAX));
  else if (cost.kind != LEGIO_VALUE_NUMBER)
    report (verdict, LEGIO_PROBLEM_BAD_UNIT, index,
            _ ("%s: the rule set gives this unit no price."), title);
  else if (row->saved_cost != LEGIO_NO_SAVED_COST && row->saved_cost != cost.number)
    report (verdict, LEGIO_PROBLEM_COST_CHANGED, index, _ ("%s: the cost was %s, and is now %s."),
            title, legio_points_local (row->saved_cost), legio_points_local (cost.number));
}

/* Whether the two have the same number of every unit, however their rows divide and name them. */
static gboolean
has_same_units (const LegioRoster *roster, const LegioArmy *army, guint units)
{
  guint published = 0;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    published += troop->count;
  if (published != units)
    return FALSE;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    {
      gint64 surplus = 0;

      LEGIO_FOREACH (const LegioRow, row, roster->rows)
        surplus += legio_unit_equal (row->unit, troop->unit) ? row->count : 0;
      LEGIO_FOREACH (const LegioTroop, alike, army->troops)
        surplus -= legio_unit_equal (alike->unit, troop->unit) ? alike->count : 0;
      if (surplus != 0)
        return FALSE;
    }
  return TRUE;
}

/* Whether the limit and the price of each of the army's units are those of the built-in rules. */
static gboolean
has_published_prices (const LegioRoster *roster, const LegioArmy *army)
{
  const LegioArmy *published = roster->rules->based_on != NULL ? army->without_house_rules : army;

  if (published == NULL || published->list->rules->limit != roster->limit ||
      published->list->rules->measure != roster->rules->measure)
    return FALSE;
  if (published == roster->army)
    return TRUE;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    {
      const LegioTroop *original = legio_army_find_troop (published, troop->id);
      const LegioUnitState now = legio_army_troop_state (roster->army, troop);
      const LegioUnitState then =
          legio_army_unit_state (published, original != NULL ? original->unit : NULL);

      if (troop->count > 0 &&
          (original == NULL ||
           !legio_value_equal (legio_unit_state_cost (&now), legio_unit_state_cost (&then))))
        return FALSE;
    }
  return TRUE;
}

static gboolean
matches_standard_army (const LegioRoster *roster, const GPtrArray *lists, gboolean in_price)
{
  const guint units = legio_roster_units (roster);

  if (lists == NULL || roster->limit != roster->rules->limit)
    return FALSE;
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->ally != NULL && row->count > 0)
      return FALSE;

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      if (list->standard && !army->core && has_same_units (roster, army, units) &&
          (!in_price || has_published_prices (roster, army)))
        return TRUE;
  return FALSE;
}

gboolean
legio_roster_is_standard (const LegioRoster *roster, const GPtrArray *lists)
{
  return matches_standard_army (roster, lists, FALSE);
}

static void
check_points (LegioVerdict *verdict, const LegioRoster *roster, const GPtrArray *lists)
{
  const LegioPoints excess = verdict->points - roster->limit;
  const char *over = legio_points_local (excess);
  const char *limit = legio_points_local (roster->limit);

  if (excess <= 0)
    return;

  verdict->as_published = matches_standard_army (roster, lists, TRUE);
  if (verdict->as_published)
    report (verdict, LEGIO_PROBLEM_AS_PUBLISHED, LEGIO_NO_ROW,
            _ ("%s over, as published. Once changed, the army must come within %s."), over, limit);
  else if (excess <= roster->tolerance)
    report (verdict, LEGIO_PROBLEM_WITHIN_TOLERANCE, LEGIO_NO_ROW,
            _ ("%s over the limit of %s, but within the tolerance of %s."), over, limit,
            legio_points_local (roster->tolerance));
  else
    report (verdict, LEGIO_PROBLEM_OVER_LIMIT, LEGIO_NO_ROW,
            _ ("%s over the limit of %s. Remove some units, or raise the limit."), over, limit);
}

/* A problem is shown at the last row that it counts. */
static void
check_restriction (LegioVerdict *verdict, const LegioRestriction *restriction)
{
  const GArray *rows = restriction->rows;
  g_autofree char *breach = NULL;

  /* Barred rows are reported one by one. */
  if (restriction->kind == LEGIO_RESTRICTION_BARRED || legio_restriction_is_met (restriction))
    return;

  breach = legio_restriction_describe_breach (restriction);
  report (verdict,
          restriction->kind == LEGIO_RESTRICTION_RULES ? LEGIO_PROBLEM_QUOTA
                                                       : LEGIO_PROBLEM_QUANTITY,
          rows->len > 0 ? g_array_index (rows, guint, rows->len - 1) : LEGIO_NO_ROW, "%s", breach);
}

static void
check_listed (LegioVerdict *verdict, const LegioRoster *roster, guint index)
{
  const LegioRow *row = legio_roster_row (roster, index);
  const LegioProblemKind kind =
      roster->army->closed ? LEGIO_PROBLEM_CLOSED : LEGIO_PROBLEM_NOT_IN_LIST;
  const LegioArmy *army = legio_roster_find_row_army (roster, row);

  if (army == NULL || row->unit->fault != NULL || legio_roster_row_is_listed (roster, row))
    return;

  LEGIO_FOREACH (const LegioAlly, ally, roster->army->allies)
    if (row->ally == NULL && ally->army != NULL &&
        legio_army_match_unit (ally->army, row->unit, NULL) != NULL)
      {
        report (verdict, kind, index,
                _ ("%s: the list “%s” has no such troops, but its ally “%s” has. Field them as "
                   "allies."),
                legio_row_title (row), army->name, ally->army->name);
        return;
      }
  report (verdict, kind, index, _ ("%s: the list “%s” has no troops of this type and equipment."),
          legio_row_title (row), army->name);
}

static void
check_row_origin (LegioVerdict *verdict, const LegioRoster *roster, guint index)
{
  const LegioRow *row = legio_roster_row (roster, index);

  if (row->count == 0 || (roster->army == NULL && (row->ally == NULL || roster->list_id != NULL)))
    return;

  if (roster->army == NULL)
    report (
        verdict, LEGIO_PROBLEM_MISSING_LIST, index,
        _ ("%s: the roster has no list, so the special rules of the ally “%s” are not applied."),
        legio_row_title (row), row->ally);
  else if (row->ally != NULL && legio_army_find_ally (roster->army, row->ally) == NULL)
    report (verdict, LEGIO_PROBLEM_ALLY, index, _ ("%s: the list “%s” has no ally “%s”."),
            legio_row_title (row), roster->army->name, row->ally);
  else
    check_listed (verdict, roster, index);
}

static guint
find_allied_row (const LegioRoster *roster, const LegioAlly *ally)
{
  guint index = 0;

  while (legio_roster_row (roster, index)->count == 0 ||
         g_strcmp0 (legio_roster_row (roster, index)->ally, ally->id) != 0)
    index++;
  return index;
}

static void
check_allies (LegioVerdict *verdict, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) allies = legio_roster_list_allies (roster);

  LEGIO_FOREACH (const LegioAlly, ally, allies)
    {
      if (ally != allies->pdata[0])
        report (verdict, LEGIO_PROBLEM_ALLY, find_allied_row (roster, ally),
                _ ("An army has at most one ally, and this one has both “%s” and “%s”."),
                legio_ally_title (allies->pdata[0]), legio_ally_title (ally));
      if (ally->army == NULL)
        report (verdict, LEGIO_PROBLEM_MISSING_LIST, find_allied_row (roster, ally),
                _ ("This rule set has no list “%s”, so the allies are not checked against it, and "
                   "its special rules are not applied."),
                ally->id);
    }
}

static void
check_army (LegioVerdict *verdict, const LegioRoster *roster, const GPtrArray *lists)
{
  g_autoptr (GPtrArray) restrictions = legio_roster_list_restrictions (roster, roster->limit);

  check_points (verdict, roster, lists);
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    check_restriction (verdict, restriction);
  for (guint i = 0; i < roster->rows->len; i++)
    check_row_origin (verdict, roster, i);
  check_allies (verdict, roster);

  if (roster->army == NULL && roster->list_id != NULL)
    report (verdict, LEGIO_PROBLEM_MISSING_LIST, LEGIO_NO_ROW,
            _ ("This rule set has no list “%s”, so its limits and special rules are not applied."),
            roster->list_id);
}

static int
compare_problems (gconstpointer a, gconstpointer b)
{
  return (int) (*(LegioProblem *const *) a)->kind - (int) (*(LegioProblem *const *) b)->kind;
}

LegioVerdict *
legio_check (const LegioRoster *roster, const GPtrArray *lists)
{
  LegioVerdict *verdict = g_new0 (LegioVerdict, 1);

  verdict->legal = TRUE;
  verdict->problems = g_ptr_array_new_with_free_func (problem_free);

  if (roster->rules->missing)
    {
      verdict->units = legio_roster_units (roster);
      report (
          verdict, LEGIO_PROBLEM_MISSING_RULES, LEGIO_NO_ROW,
          roster->rules->faulty
              ? _ ("The rule set “%s” has a fault, so nothing can be priced. The start page offers "
                   "to mend it.")
              : _ ("Legio does not have the rule set “%s”, so nothing can be priced. Ask for its "
                   "file from whoever made this roster."),
          roster->rules->id);
      return verdict;
    }

  for (guint i = 0; i < roster->rows->len; i++)
    check_unit (verdict, roster, i);
  if (roster->limit != LEGIO_NO_LIMIT)
    check_army (verdict, roster, lists);

  g_ptr_array_sort (verdict->problems, compare_problems);
  return verdict;
}

void
legio_verdict_free (LegioVerdict *verdict)
{
  g_ptr_array_unref (verdict->problems);
  g_free (verdict);
}

const char *
legio_verdict_describe_status (const LegioVerdict *verdict, const LegioRoster *roster)
{
  if (!verdict->legal)
    return _ ("Illegal");
  return roster->limit == LEGIO_NO_LIMIT ? _ ("Collection") : _ ("Legal");
}

char *
legio_verdict_describe_points (const LegioVerdict *verdict, const LegioRoster *roster)
{
  g_autofree char *limit = NULL;

  if (roster->rules->missing)
    return g_strdup (_ ("Not priced"));
  if (roster->limit == LEGIO_NO_LIMIT)
    return legio_measure_describe (roster->rules->measure, verdict->points);

  /* The measure is named unless it is points. */
  limit = roster->rules->measure == LEGIO_MEASURE_POINTS
              ? g_strdup (legio_points_local (roster->limit))
              : legio_measure_describe (roster->rules->measure, roster->limit);
  return g_strdup_printf ("%s / %s", legio_points_local (verdict->points), limit);
}

char *
legio_verdict_describe_balance (const LegioVerdict *verdict, const LegioRoster *roster)
{
  const LegioPoints excess = verdict->points - roster->limit;
  const char *difference = legio_points_local (ABS (excess));

  if (roster->limit == LEGIO_NO_LIMIT || roster->rules->missing)
    return g_strdup ("");
  if (verdict->as_published)
    /* Translators: so many points over the limit, in an army that was published that way. */
    return g_strdup_printf (_ ("%s over, as published"), difference);
  if (excess == 0)
    return g_strdup (_ ("Exactly at the limit"));
  /* Translators: so many points over the limit, or still to spend. */
  return g_strdup_printf (excess > 0 ? _ ("%s over") : _ ("%s left"), difference);
}
