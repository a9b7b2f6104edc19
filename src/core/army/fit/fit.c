/* SPDX-License-Identifier: MIT */

#include "core/army/fit/fit.h"

#include "core/army/fit/constraints.h"
#include "core/army/fit/solver/solve.h"
#include "core/army/row-names.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

/* A conflict names no more restrictions than this. */
#define MAX_REASONS 8

static gboolean
has_restrictions (const LegioKnapsack *knapsack)
{
  LEGIO_FOREACH (const LegioBound, bound, knapsack->bounds)
    if (bound->restriction)
      return TRUE;
  return FALSE;
}

static const char *
suggest_remedy (LegioFitDirection direction)
{
  if (direction == LEGIO_FIT_ONLY_REMOVE)
    return _ ("Let Fit add units too, or try another limit.");
  if (direction == LEGIO_FIT_ONLY_ADD)
    return _ ("Let Fit remove units too, or try another limit.");
  return _ ("Try another limit, add a row of other troops, or unlock a row.");
}

static char *
describe_conflict (const LegioKnapsack *knapsack, const LegioFitOptions *options)
{
  g_autoptr (GPtrArray) bounds = legio_knapsack_find_conflict (knapsack, options->progress);
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);

  /* Translators: the list's restrictions that stand in the way follow, a sentence each. */
  g_string_printf (text, _ ("No army of these rows can meet the following within the limit of %s."),
                   legio_points_local (knapsack->limit));
  LEGIO_FOREACH (const LegioBound, bound, bounds)
    if (bound->reason != NULL && !g_hash_table_contains (given, bound->reason))
      {
        if (g_hash_table_size (given) <= MAX_REASONS)
          g_string_append_printf (text, " %s",
                                  g_hash_table_size (given) < MAX_REASONS ? bound->reason : "…");
        g_hash_table_add (given, bound->reason);
      }
  g_string_append_printf (text, " %s", suggest_remedy (options->direction));
  return g_string_free (text, FALSE);
}

static gboolean
solve (const LegioKnapsack *knapsack, const LegioFitOptions *options, guint *counts, GError **error)
{
  const LegioKnapsackResult result = legio_knapsack_solve (knapsack, counts, options->progress);
  g_autofree char *conflict = result == LEGIO_KNAPSACK_INFEASIBLE && has_restrictions (knapsack)
                                  ? describe_conflict (knapsack, options)
                                  : NULL;

  if (!legio_progress_check (options->progress, error))
    return FALSE;

  legio_progress_report (options->progress, 1);
  if (conflict != NULL)
    g_set_error_literal (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER, conflict);
  else if (result == LEGIO_KNAPSACK_INFEASIBLE)
    g_set_error (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER,
                 _ ("Each minimum can be met, but not all together within the limit of %s and the "
                    "units allowed. Raise the limit, or allow more units."),
                 legio_points_local (knapsack->limit));
  else if (result == LEGIO_KNAPSACK_STOPPED)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                         _ ("This roster can be fitted in too many ways to compare them all. Lock "
                            "some rows, merge rows that are alike, or try another limit."));
  return result == LEGIO_KNAPSACK_SOLVED;
}

LegioRoster *
legio_roster_fit (const LegioRoster *roster, const LegioFitOptions *options, GError **error)
{
  g_autoptr (LegioKnapsack) knapsack = legio_knapsack_new_for_roster (roster, options, error);
  g_autofree guint *counts = g_new0 (guint, roster->rows->len);
  LegioRoster *fitted;

  if (knapsack == NULL || !solve (knapsack, options, counts, error))
    return NULL;

  fitted = legio_roster_copy (roster);
  fitted->limit = options->limit;
  fitted->tolerance = 0;
  for (guint i = 0; i < roster->rows->len; i++)
    if (legio_roster_row (roster, i)->count != counts[i])
      legio_roster_edit_row (fitted, i)->count = counts[i];
  return fitted;
}

/* Adds the removals, or the additions. Rows that are alike in name and equipment are told as one.
 */
static void
list_changes (GPtrArray *changes, const LegioRoster *before, const LegioRoster *after,
              char *const *names, int sign)
{
  g_autoptr (GHashTable) sums = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; names[i] != NULL; i++)
    {
      const gint64 change =
          (gint64) legio_roster_row (after, i)->count - legio_roster_row (before, i)->count;
      const guint sum = GPOINTER_TO_UINT (g_hash_table_lookup (sums, names[i]));

      if (change * sign > 0)
        g_hash_table_insert (sums, names[i], GUINT_TO_POINTER (sum + (guint) ABS (change)));
    }
  for (guint i = 0; names[i] != NULL; i++)
    {
      const gint64 sum = GPOINTER_TO_UINT (g_hash_table_lookup (sums, names[i]));

      if (g_hash_table_remove (sums, names[i]))
        g_ptr_array_add (
            changes,
            g_strdup_printf ("%s %s", legio_points_signed (sign * sum * LEGIO_POINT), names[i]));
    }
}

char *
legio_fit_describe_changes (const LegioRoster *before, const LegioRoster *after)
{
  g_auto (GStrv) names = legio_roster_name_rows_apart (before);
  g_autoptr (GPtrArray) changes = g_ptr_array_new_with_free_func (g_free);
  const char *separator = ", ";

  list_changes (changes, before, after, names, -1);
  list_changes (changes, before, after, names, 1);
  LEGIO_FOREACH (const char, change, changes)
    if (strchr (change, ',') != NULL)
      separator = "; ";
  return legio_text_join (changes, separator);
}
