/* SPDX-License-Identifier: MIT */

#include "core/army/fit/constraints.h"

#include "core/army/fit/collection.h"
#include "core/army/fit/list-bounds.h"
#include "core/army/restriction-text.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioRoster *roster;
  const LegioFitOptions *options;
  LegioKnapsack *knapsack;
  guint *owned;         /* for each row, the most that the collection leaves it */
  LegioPoints minimums; /* the least that the list's minimums add to the items' own */
} Builder;

/* The sums of the counts that some rows can have. */
typedef struct {
  guint fixed; /* in the rows that Fit leaves alone */
  guint least;
  guint most;
  guint owned;
  gboolean any_changeable;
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
sum_rows (const Builder *builder, const GArray *rows)
{
  Range range = { .cheapest = LEGIO_POINTS_MAX };

  for (guint i = 0; i < rows->len; i++)
    {
      const guint row = g_array_index (rows, guint, i);
      const LegioKnapsackItem *item = &builder->knapsack->items[row];

      range.least += item->min;
      range.most += item->max;
      range.owned += builder->owned[row];
      range.any_changeable |= !item->fixed;
      if (item->fixed)
        range.fixed += item->count;
      else
        range.cheapest = MIN (range.cheapest, item->cost);
    }
  return range;
}

static gboolean
add_items (Builder *builder, GError **error)
{
  const LegioFitDirection direction = builder->options->direction;

  for (guint i = 0; i < builder->roster->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (builder->roster, i);
      const LegioValue cost = legio_roster_cost (builder->roster, row);
      const gboolean priced = cost.kind == LEGIO_VALUE_NUMBER;
      const gboolean fixed = legio_fit_keeps_row (row) || !priced || cost.number < 0;
      /* Fit adds no more of a unit that the rules refuse. */
      const gboolean may_add = direction != LEGIO_FIT_ONLY_REMOVE && row->unit->fault == NULL;

      if (!priced && row->count > 0)
        return refuse (
            error,
            _ ("“%s” has no price, so the army’s total is not known. Change or remove that row."),
            legio_row_title (row));

      builder->knapsack->items[i] = (LegioKnapsackItem){
        .cost = cost.number,
        .count = row->count,
        .min = fixed || direction == LEGIO_FIT_ONLY_ADD ? row->count : 0,
        .max = fixed || !may_add ? row->count : LEGIO_MAX_COUNT,
        .fixed = fixed,
      };
      builder->owned[i] = builder->knapsack->items[i].max;
    }
  return TRUE;
}

/* The title of the first of the rows that Fit may not empty. */
static const char *
name_required_row (const Builder *builder, const GArray *rows)
{
  guint i = 0;

  while (builder->knapsack->items[g_array_index (rows, guint, i)].min == 0)
    i++;
  return legio_row_title (legio_roster_row (builder->roster, g_array_index (rows, guint, i)));
}

static gboolean
add_demand (Builder *builder, const LegioDemand *demand, GError **error)
{
  const Range range = sum_rows (builder, demand->rows);
  const LegioRow *first =
      legio_roster_row (builder->roster, g_array_index (demand->rows, guint, 0));

  if (range.fixed > demand->owned)
    return refuse (error,
                   _ ("%s: the collection has figures for %u, and the General and locked rows need "
                      "%u. Add them to the collection, or fit without it."),
                   name_required_row (builder, demand->rows), demand->owned, range.fixed);
  if (range.least > demand->owned)
    return refuse (error,
                   _ ("%s: the collection has figures for %u, and the army has %u already. Let Fit "
                      "remove units too."),
                   name_required_row (builder, demand->rows), demand->owned, range.least);

  for (guint i = 0; i < demand->rows->len; i++)
    {
      const guint row = g_array_index (demand->rows, guint, i);
      const LegioKnapsackItem *item = &builder->knapsack->items[row];

      builder->owned[row] = MIN (item->max, item->min + demand->owned - range.least);
    }
  legio_knapsack_add_bound (builder->knapsack, demand->rows, 0, demand->owned)->reason =
      g_strdup_printf (_ ("%s: the collection has figures for %u."), legio_row_title (first),
                       demand->owned);
  return TRUE;
}

static gboolean
add_collection (Builder *builder, GError **error)
{
  const LegioRoster *collection = builder->options->collection;
  g_autoptr (GPtrArray) demands = NULL;

  if (collection == NULL)
    return TRUE;
  if (!legio_collection_serves (collection, builder->roster, error))
    return FALSE;

  demands = legio_collection_match (collection, builder->roster);
  LEGIO_FOREACH (const LegioDemand, demand, demands)
    if (!add_demand (builder, demand, error))
      return FALSE;
  return TRUE;
}

static gboolean
add_troop (Builder *builder, const LegioRestriction *restriction, GError **error)
{
  const Range range = sum_rows (builder, restriction->rows);
  const char *name = restriction->troop->name;
  const guint min = MIN (restriction->min, G_MAXUINT);
  const guint max = MIN (restriction->max, G_MAXUINT);

  if (restriction->rows->len == 0)
    return min == 0 || refuse (error,
                               _ ("%s: the list asks for at least %u, and the roster has no "
                                  "row for them. Add one."),
                               name, min);

  if (range.fixed > max)
    return refuse (error,
                   _ ("%s: the list allows at most %u, and the General and locked rows have %u. "
                      "Unlock the row, or lower its count."),
                   name, max, range.fixed);
  if (range.least > max)
    return refuse (error,
                   _ ("%s: the list allows at most %u, and the army has %u already. Let Fit remove "
                      "units too."),
                   name, max, range.least);
  if (range.most < min && !range.any_changeable)
    return refuse (error,
                   _ ("%s: the list asks for at least %u, and the General and locked rows have %u. "
                      "Unlock the row, or raise its count."),
                   name, min, range.most);
  if (range.most < min)
    return refuse (
        error,
        _ ("%s: the list asks for at least %u, and the army has only %u. Let Fit add units too."),
        name, min, range.most);
  if (range.owned < min)
    return refuse (error,
                   _ ("%s: the list asks for at least %u, and the collection has figures for %u. "
                      "Add more to the collection."),
                   name, min, range.owned);

  if (min > range.least)
    builder->minimums += (min - range.least) * range.cheapest;
  legio_knapsack_add_bound (builder->knapsack, restriction->rows, min, max)->reason =
      legio_restriction_describe (restriction);
  return TRUE;
}

/* A quota that no change of counts could meet, as when there is no General, is left to the check.
 */
static void
add_rules_quota (Builder *builder, const LegioRestriction *restriction)
{
  const LegioQuota *quota = restriction->rules_quota;
  const Range range = sum_rows (builder, restriction->rows);

  if (range.any_changeable)
    legio_knapsack_add_bound (builder->knapsack, restriction->rows, MIN (quota->min, range.owned),
                              MAX (quota->max, range.least));
}

/* Under a list with restrictions, nothing is left to the check. */
static gboolean
add_restrictions (Builder *builder, GError **error)
{
  const LegioRoster *roster = builder->roster;
  const gboolean restricted = roster->army != NULL && legio_army_is_restricted (roster->army);
  g_autoptr (GPtrArray) all = legio_roster_list_restrictions (roster, builder->options->limit);

  LEGIO_FOREACH (const LegioRestriction, restriction, all)
    if (restriction->kind == LEGIO_RESTRICTION_TROOP && !add_troop (builder, restriction, error))
      return FALSE;

  LEGIO_FOREACH (const LegioRestriction, restriction, all)
    if (restriction->kind == LEGIO_RESTRICTION_RULES && !restricted)
      add_rules_quota (builder, restriction);
    else if (restriction->kind != LEGIO_RESTRICTION_TROOP &&
             !legio_knapsack_add_restriction (builder->knapsack, roster, restriction, error))
      return FALSE;

  legio_knapsack_allow_one_ally (builder->knapsack, all);
  return TRUE;
}

static gboolean
check_limit (const Builder *builder, GError **error)
{
  const LegioKnapsack *knapsack = builder->knapsack;
  const char *limit = legio_points_local (knapsack->limit);
  LegioPoints fixed = 0;
  LegioPoints least = 0;

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[i];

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
  if (least + builder->minimums > knapsack->limit)
    return refuse (error,
                   _ ("With the list’s minimums the army costs at least %s, which is over the "
                      "limit of %s. Raise the limit."),
                   legio_points_local (least + builder->minimums), limit);
  return TRUE;
}

LegioKnapsack *
legio_knapsack_new_for_roster (const LegioRoster *roster, const LegioFitOptions *options,
                               GError **error)
{
  g_autoptr (LegioKnapsack) knapsack = legio_knapsack_new (options->limit, roster->rows->len);
  g_autofree guint *owned = g_new (guint, roster->rows->len);
  Builder builder = { roster, options, knapsack, owned };

  if (!add_items (&builder, error) || !add_collection (&builder, error) ||
      !add_restrictions (&builder, error) || !check_limit (&builder, error))
    return NULL;
  return g_steal_pointer (&knapsack);
}
