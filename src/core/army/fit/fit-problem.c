/* SPDX-License-Identifier: MIT */

#include "core/army/fit/fit-problem.h"

#include "core/army/fit/collection.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioRoster *roster;
  const LegioFitOptions *options;
  LegioKnapsack *knapsack;
  guint *owned;         /* for each row, the most that the collection leaves it */
  LegioPoints minimums; /* the least that the list's minimums add to the items' own */
} Problem;

/* What some rows can have between them. */
typedef struct {
  guint fixed; /* in the rows that Fit leaves alone */
  guint least;
  guint most;
  guint owned;
  gboolean any_free;
  LegioPoints cheapest; /* of the others */
} Range;

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error,
                     g_error_new_valist (LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER, format, args));
  va_end (args);
  return FALSE;
}

static Range
measure (const Problem *problem, const GArray *rows)
{
  Range range = { .cheapest = LEGIO_POINTS_MAX };

  for (guint i = 0; i < rows->len; i++)
    {
      const guint row = g_array_index (rows, guint, i);
      const LegioItem *item = &problem->knapsack->items[row];

      range.least += item->min;
      range.most += item->max;
      range.owned += problem->owned[row];
      range.any_free |= !item->fixed;
      if (item->fixed)
        range.fixed += item->count;
      else
        range.cheapest = MIN (range.cheapest, item->cost);
    }
  return range;
}

static gboolean
add_items (Problem *problem, GError **error)
{
  const LegioFitDirection direction = problem->options->direction;

  for (guint i = 0; i < problem->roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (problem->roster, i);
      const LegioValue cost = legio_roster_cost (problem->roster, row);
      const gboolean priced = cost.kind == LEGIO_VALUE_NUMBER;
      const gboolean fixed = legio_fit_keeps_row (row) || !priced || cost.number < 0;
      /* Fit adds no more of a unit that the rules refuse. */
      const gboolean may_add = direction != LEGIO_FIT_ONLY_REMOVE && row->unit->fault == NULL;

      if (!priced && row->count > 0)
        return refuse (
            error,
            _ ("“%s” has no price, so the army’s total is not known. Change or remove that row."),
            legio_row_title (row));

      problem->knapsack->items[i] = (LegioItem){
        .cost = cost.number,
        .count = row->count,
        .min = fixed || direction == LEGIO_FIT_ONLY_ADD ? row->count : 0,
        .max = fixed || !may_add ? row->count : LEGIO_MAX_COUNT,
        .fixed = fixed,
      };
      problem->owned[i] = problem->knapsack->items[i].max;
    }
  return TRUE;
}

/* Names the first of the rows that Fit may not empty. */
static const char *
name_stubborn_row (const Problem *problem, const GArray *rows)
{
  guint i = 0;

  while (problem->knapsack->items[g_array_index (rows, guint, i)].min == 0)
    i++;
  return legio_row_title (legio_roster_row (problem->roster, g_array_index (rows, guint, i)));
}

static gboolean
add_need (Problem *problem, const LegioDemand *need, GError **error)
{
  const Range range = measure (problem, need->rows);

  if (range.fixed > need->owned)
    return refuse (error,
                   _ ("%s: the collection has figures for %u, and the General and locked rows need "
                      "%u. Add them to the collection, or fit without it."),
                   name_stubborn_row (problem, need->rows), need->owned, range.fixed);
  if (range.least > need->owned)
    return refuse (error,
                   _ ("%s: the collection has figures for %u, and the army has %u already. Let Fit "
                      "remove units too."),
                   name_stubborn_row (problem, need->rows), need->owned, range.least);

  for (guint i = 0; i < need->rows->len; i++)
    {
      const guint row = g_array_index (need->rows, guint, i);
      const LegioItem *item = &problem->knapsack->items[row];

      problem->owned[row] = MIN (item->max, item->min + need->owned - range.least);
    }
  legio_knapsack_add_bound (problem->knapsack, need->rows, 0, need->owned);
  return TRUE;
}

static gboolean
add_collection (Problem *problem, GError **error)
{
  const LegioRoster *collection = problem->options->collection;
  g_autoptr (GPtrArray) needs = NULL;

  if (collection == NULL)
    return TRUE;
  if (!legio_collection_serves (collection, problem->roster, error))
    return FALSE;

  needs = legio_collection_match (collection, problem->roster);
  LEGIO_FOREACH (const LegioDemand, need, needs)
    if (!add_need (problem, need, error))
      return FALSE;
  return TRUE;
}

/* `rows` is NULL if the roster has none for the troop. */
static gboolean
add_troop (Problem *problem, const LegioTroop *troop, GArray *rows, GError **error)
{
  Range range;

  if (rows == NULL)
    return troop->min == 0 || refuse (error,
                                      _ ("%s: the list asks for at least %u, and the roster has no "
                                         "row for them. Add one."),
                                      troop->name, troop->min);

  range = measure (problem, rows);
  if (range.fixed > troop->max)
    return refuse (error,
                   _ ("%s: the list allows at most %u, and the General and locked rows have %u. "
                      "Unlock the row, or lower its count."),
                   troop->name, troop->max, range.fixed);
  if (range.least > troop->max)
    return refuse (error,
                   _ ("%s: the list allows at most %u, and the army has %u already. Let Fit remove "
                      "units too."),
                   troop->name, troop->max, range.least);
  if (range.most < troop->min && !range.any_free)
    return refuse (error,
                   _ ("%s: the list asks for at least %u, and the General and locked rows have %u. "
                      "Unlock the row, or raise its count."),
                   troop->name, troop->min, range.most);
  if (range.most < troop->min)
    return refuse (
        error,
        _ ("%s: the list asks for at least %u, and the army has only %u. Let Fit add units too."),
        troop->name, troop->min, range.most);
  if (range.owned < troop->min)
    return refuse (error,
                   _ ("%s: the list asks for at least %u, and the collection has figures for %u. "
                      "Add more to the collection."),
                   troop->name, troop->min, range.owned);

  if (troop->min > range.least)
    problem->minimums += (troop->min - range.least) * range.cheapest;
  legio_knapsack_add_bound (problem->knapsack, rows, troop->min, troop->max);
  return TRUE;
}

static gboolean
add_list (Problem *problem, GError **error)
{
  const LegioRoster *roster = problem->roster;
  g_autoptr (GHashTable) by_troop =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref);

  if (roster->army == NULL)
    return TRUE;

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioTroop *troop = legio_roster_find_troop (roster, legio_roster_row (roster, i));

      if (!g_hash_table_contains (by_troop, troop))
        g_hash_table_insert (by_troop, (gpointer) troop, g_array_new (FALSE, FALSE, sizeof i));
      g_array_append_val (g_hash_table_lookup (by_troop, troop), i);
    }

  LEGIO_FOREACH (const LegioTroop, troop, roster->army->troops)
    if (!add_troop (problem, troop, g_hash_table_lookup (by_troop, troop), error))
      return FALSE;
  return TRUE;
}

/* A quota that no change of counts could meet, as when there is no General, is left to the check.
 */
static void
add_quota (Problem *problem, const LegioQuota *quota)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
  Range range;

  for (guint i = 0; i < problem->roster->rows->len; i++)
    {
      const LegioUnit *unit = legio_roster_row (problem->roster, i)->unit;

      if (unit->known && legio_condition_holds (&quota->when, &unit->tags, NULL))
        g_array_append_val (rows, i);
    }

  range = measure (problem, rows);
  if (range.any_free)
    legio_knapsack_add_bound (problem->knapsack, rows, MIN (quota->min, range.owned),
                              MAX (quota->max, range.least));
}

static gboolean
check_limit (const Problem *problem, GError **error)
{
  const LegioKnapsack *knapsack = problem->knapsack;
  const char *limit = legio_points_local (knapsack->limit);
  LegioPoints fixed = 0;
  LegioPoints least = 0;

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioItem *item = &knapsack->items[i];

      fixed += item->fixed ? item->count * item->cost : 0;
      least += item->min * item->cost;
    }

  if (fixed > knapsack->limit)
    return refuse (error,
                   _ ("The General and any locked rows cost %s, which is over the limit of %s. "
                      "Raise the limit, or unlock a row."),
                   legio_points_local (fixed), limit);
  if (least > knapsack->limit)
    return refuse (error,
                   _ ("The army costs %s, which is over the limit of %s already. Let Fit remove "
                      "units too, or raise the limit."),
                   legio_points_local (least), limit);
  if (least + problem->minimums > knapsack->limit)
    return refuse (error,
                   _ ("With the list’s minimums the army costs at least %s, which is over the "
                      "limit of %s. Raise the limit."),
                   legio_points_local (least + problem->minimums), limit);
  return TRUE;
}

LegioKnapsack *
legio_fit_pose (const LegioRoster *roster, const LegioFitOptions *options, GError **error)
{
  g_autoptr (LegioKnapsack) knapsack = legio_knapsack_new (options->limit, roster->rows->len);
  g_autofree guint *owned = g_new (guint, roster->rows->len);
  Problem problem = { roster, options, knapsack, owned };

  if (!add_items (&problem, error) || !add_collection (&problem, error) ||
      !add_list (&problem, error) || !check_limit (&problem, error))
    return NULL;

  LEGIO_FOREACH (const LegioQuota, quota, roster->rules->quotas)
    add_quota (&problem, quota);
  return g_steal_pointer (&knapsack);
}
