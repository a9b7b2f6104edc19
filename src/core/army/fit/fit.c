/* SPDX-License-Identifier: MIT */

#include "core/army/fit/fit.h"

#include "core/army/fit/constraints.h"
#include "core/army/fit/solver/solve.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

/* A conflict names no more restrictions than this. */
#define MAX_REASONS 8

struct LegioFit {
  LegioKnapsack *knapsack;
  guint *counts;
  LegioFitDirection direction;
  LegioProgress *progress;
};

LegioFit *
legio_fit_new (const LegioRoster *roster, const LegioFitOptions *options, GError **error)
{
  LegioKnapsack *knapsack = legio_knapsack_new_for_roster (roster, options, error);
  LegioFit *fit;

  if (knapsack == NULL)
    return NULL;

  fit = g_new (LegioFit, 1);
  *fit = (LegioFit){ knapsack, g_new0 (guint, knapsack->n_items), options->direction,
                     options->progress };
  return fit;
}

void
legio_fit_free (LegioFit *fit)
{
  legio_knapsack_free (fit->knapsack);
  g_free (fit->counts);
  g_free (fit);
}

static gboolean
has_restrictions (const LegioKnapsack *knapsack)
{
  LEGIO_FOREACH (const LegioBound, bound, knapsack->bounds)
    if (bound->restriction)
      return TRUE;
  return FALSE;
}

static const char *
suggest_remedy (const LegioFit *fit)
{
  if (fit->direction == LEGIO_FIT_ONLY_REMOVE)
    return _ ("Let Fit add units too, or try another limit.");
  if (fit->direction == LEGIO_FIT_ONLY_ADD)
    return _ ("Let Fit remove units too, or try another limit.");
  return _ ("Try another limit, add a row of other troops, or unlock a row.");
}

static char *
describe_conflict (const LegioFit *fit)
{
  g_autoptr (GPtrArray) bounds = legio_knapsack_find_conflict (fit->knapsack, fit->progress);
  g_autoptr (GHashTable) given = g_hash_table_new (g_str_hash, g_str_equal);
  GString *text = g_string_new (NULL);

  /* Translators: the list's restrictions that stand in the way follow, a sentence each. */
  g_string_printf (text, _ ("No army of these rows can meet the following within the limit of %s."),
                   legio_points_local (fit->knapsack->limit));
  LEGIO_FOREACH (const LegioBound, bound, bounds)
    if (bound->reason != NULL && !g_hash_table_contains (given, bound->reason))
      {
        if (g_hash_table_size (given) <= MAX_REASONS)
          g_string_append_printf (text, " %s",
                                  g_hash_table_size (given) < MAX_REASONS ? bound->reason : "…");
        g_hash_table_add (given, bound->reason);
      }
  g_string_append_printf (text, " %s", suggest_remedy (fit));
  return g_string_free (text, FALSE);
}

gboolean
legio_fit_solve (LegioFit *fit, GError **error)
{
  const LegioKnapsackResult result =
      legio_knapsack_solve (fit->knapsack, fit->counts, fit->progress);
  g_autofree char *conflict =
      result == LEGIO_KNAPSACK_INFEASIBLE && has_restrictions (fit->knapsack)
          ? describe_conflict (fit)
          : NULL;

  if (!legio_progress_check (fit->progress, error))
    return FALSE;

  legio_progress_report (fit->progress, 1);
  if (conflict != NULL)
    g_set_error_literal (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER, conflict);
  else if (result == LEGIO_KNAPSACK_INFEASIBLE)
    g_set_error (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER,
                 _ ("Each minimum can be met, but not all together within the limit of %s and the "
                    "units allowed. Raise the limit, or allow more units."),
                 legio_points_local (fit->knapsack->limit));
  else if (result == LEGIO_KNAPSACK_STOPPED)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                         _ ("This roster can be fitted in too many ways to compare them all. Lock "
                            "some rows, merge rows that are alike, or try another limit."));
  return result == LEGIO_KNAPSACK_SOLVED;
}

LegioRoster *
legio_fit_apply (const LegioFit *fit, const LegioRoster *roster)
{
  LegioRoster *fitted = legio_roster_copy (roster);

  fitted->limit = fit->knapsack->limit;
  fitted->tolerance = 0;
  for (guint i = 0; i < roster->rows->len; i++)
    if (legio_roster_row (roster, i)->count != fit->counts[i])
      legio_roster_edit_row (fitted, i)->count = fit->counts[i];
  return fitted;
}

LegioRoster *
legio_roster_fit (const LegioRoster *roster, const LegioFitOptions *options, GError **error)
{
  g_autoptr (LegioFit) fit = legio_fit_new (roster, options, error);

  return fit != NULL && legio_fit_solve (fit, error) ? legio_fit_apply (fit, roster) : NULL;
}

char *
legio_fit_describe_changes (const LegioRoster *before, const LegioRoster *after)
{
  GString *text = g_string_new (NULL);

  /* Removals first, then additions. */
  for (int sign = -1; sign <= 1; sign += 2)
    for (guint i = 0; i < before->rows->len; i++)
      {
        const LegioRow *row = legio_roster_row (before, i);
        const gint64 change = (gint64) legio_roster_row (after, i)->count - row->count;

        if (change * sign > 0)
          legio_text_add (text, ", ", "%s %s", legio_points_signed (change * LEGIO_POINT),
                          legio_row_title (row));
      }
  return g_string_free (text, FALSE);
}
