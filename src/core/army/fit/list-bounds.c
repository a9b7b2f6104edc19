/* SPDX-License-Identifier: MIT */

#include "core/army/fit/list-bounds.h"

#include "core/army/fit/fit-options.h"
#include "core/army/restriction-text.h"

#include <glib/gi18n.h>

/* The sums that a restriction's rows can have, in its own measure. */
typedef struct {
  gint64 fixed; /* in the rows that Fit leaves alone */
  gint64 least;
  gint64 most;
  gboolean any_changeable;
} Amounts;

static Amounts
sum_rows (const LegioKnapsack *knapsack, const LegioRestriction *restriction)
{
  Amounts amounts = { 0 };

  for (guint i = 0; i < restriction->rows->len; i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[g_array_index (restriction->rows, guint, i)];
      const gint64 each = restriction->in_points ? item->cost : 1;

      amounts.fixed += item->fixed ? each * item->count : 0;
      amounts.least += each * item->min;
      amounts.most += each * item->max;
      amounts.any_changeable |= !item->fixed;
    }
  return amounts;
}

/* What keeps the rows from meeting it, and what to do; or NULL. */
static const char *
find_obstacle (const LegioKnapsack *knapsack, const LegioRestriction *restriction)
{
  const Amounts amounts = sum_rows (knapsack, restriction);

  /* The rows that a ratio depends on may change too, so those are for the solver. */
  if (restriction->per > 0)
    return NULL;

  if (amounts.fixed > restriction->max)
    return _ ("The General and locked rows have more. Unlock a row, or lower its count.");
  if (amounts.least > restriction->max)
    return _ ("The army has more already. Let Fit remove units too.");
  if (restriction->min == 0 || amounts.most >= restriction->min)
    return NULL;
  if (restriction->rows->len == 0)
    return _ ("The roster has no row for them. Add one.");
  return amounts.any_changeable
             ? _ ("The army has too few. Let Fit add units too.")
             : _ ("The General and locked rows have too few. Unlock a row, or raise its count.");
}

static char *
describe (const LegioKnapsack *knapsack, const LegioRoster *roster,
          const LegioRestriction *restriction)
{
  guint named = 0;

  if (restriction->kind == LEGIO_RESTRICTION_RULES)
    return g_strdup (restriction->rules_quota->reason);
  if (restriction->kind != LEGIO_RESTRICTION_BARRED)
    return legio_restriction_describe (restriction);

  /* The first row that Fit may not empty, or else the first. */
  for (guint i = restriction->rows->len; i-- > 0;)
    if (knapsack->items[g_array_index (restriction->rows, guint, i)].min > 0)
      named = i;
  named = g_array_index (restriction->rows, guint, named);
  return g_strdup_printf (_ ("%s: the list allows none of these."),
                          legio_row_title (legio_roster_row (roster, named)));
}

gboolean
legio_knapsack_add_restriction (LegioKnapsack *knapsack, const LegioRoster *roster,
                                const LegioRestriction *restriction, GError **error)
{
  const char *obstacle = find_obstacle (knapsack, restriction);
  g_autofree char *reason = NULL;
  LegioBound *bound;

  if (restriction->rows->len == 0 && restriction->min == 0)
    return TRUE;

  reason = describe (knapsack, roster, restriction);
  if (obstacle != NULL)
    {
      g_set_error (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER, "%s %s", reason, obstacle);
      return FALSE;
    }

  bound = legio_knapsack_add_bound (knapsack, restriction->rows, MIN (restriction->min, G_MAXUINT),
                                    MIN (restriction->max, G_MAXUINT));
  bound->reason = g_steal_pointer (&reason);
  bound->restriction = TRUE;
  bound->in_points = restriction->in_points;
  bound->per = restriction->per;
  bound->of = g_array_ref (restriction->of_rows);
  return TRUE;
}

void
legio_knapsack_allow_one_ally (LegioKnapsack *knapsack, const GPtrArray *restrictions)
{
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->kind == LEGIO_RESTRICTION_ALLY && restriction->rows->len > 0)
      {
        LegioBound *bound = legio_knapsack_add_bound (knapsack, restriction->rows, 0, 0);

        bound->reason = g_strdup (_ ("An army has at most one ally."));
        bound->restriction = TRUE;
        g_ptr_array_add (knapsack->exclusions, bound);
      }
}
