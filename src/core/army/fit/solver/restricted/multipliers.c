/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/multipliers.h"

#include <math.h>

#define MAX_SWEEPS 1000
#define MAX_PROXIMAL_STEPS 40
#define SWEEPS_PER_PROXIMAL_STEP 50

/* A sweep that moves the point by less than this many units has converged. */
#define TOLERANCE 1e-3

/* The largest multiplier for the total, and the largest of any, which leaves its sums room. */
#define SURROGATE_SCALE 0x1p30
#define MAX_MULTIPLIER 0x1p62

typedef struct {
  guint item;
  double weight;
} Entry;

/* An inequality over the items that can change. */
typedef struct {
  GArray *entries; /* of Entry */
  double slack;
  double norm; /* the sum of the squared weights */
  double multiplier;
} Row;

/* The nearest point to a centre that meets the rows, by Hildreth's method: coordinate ascent on
 * the dual. The last row is the spending. */
typedef struct {
  LegioSolver *solver;
  Row *rows;
  guint n_rows;
  gboolean spends_all; /* the last row is an equation */
  double *pulled;      /* the centre, less each row's weights times its multiplier */
} Projection;

static void
add_entry (Row *row, const LegioKnapsack *knapsack, guint item, gint64 weight)
{
  const Entry entry = { item, (double) weight };

  if (weight == 0 || knapsack->items[item].min == knapsack->items[item].max)
    return;
  g_array_append_val (row->entries, entry);
  row->norm += entry.weight * entry.weight;
}

static Projection
projection_new (LegioSolver *solver, const GPtrArray *inequalities, gint64 total)
{
  const LegioKnapsack *knapsack = solver->knapsack;
  Row *rows = g_new0 (Row, inequalities->len + 1);

  for (guint r = 0; r <= inequalities->len; r++)
    {
      const LegioInequality *inequality = r < inequalities->len ? inequalities->pdata[r] : NULL;

      rows[r].entries = g_array_new (FALSE, FALSE, sizeof (Entry));
      rows[r].slack = (double) (inequality != NULL ? inequality->leeway.slack : total);
      for (guint i = 0; i < knapsack->n_items; i++)
        add_entry (&rows[r], knapsack, i,
                   inequality != NULL ? inequality->terms[i].weight
                                      : knapsack->items[i].cost / solver->divisor);
      solver->n_steps += knapsack->n_items;
    }
  return (Projection){ solver, rows, inequalities->len + 1,
                       .pulled = g_new0 (double, knapsack->n_items + 1) };
}

static void
projection_clear (Projection *projection)
{
  for (guint r = 0; r < projection->n_rows; r++)
    g_array_unref (projection->rows[r].entries);
  g_free (projection->rows);
  g_free (projection->pulled);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Projection, projection_clear)

static double
get_units (const Projection *projection, guint index)
{
  const LegioKnapsackItem *item = &projection->solver->knapsack->items[index];

  return CLAMP (projection->pulled[index], 0, item->max - item->min);
}

static double
get_excess (const Projection *projection, const Row *row)
{
  double sum = 0;

  for (guint i = 0; i < row->entries->len; i++)
    {
      const Entry *entry = &g_array_index (row->entries, Entry, i);

      sum += entry->weight * get_units (projection, entry->item);
    }
  return sum - row->slack;
}

static void
pull (Projection *projection, const Row *row, double amount)
{
  for (guint i = 0; i < row->entries->len && amount != 0; i++)
    {
      const Entry *entry = &g_array_index (row->entries, Entry, i);

      projection->pulled[entry->item] -= amount * entry->weight;
    }
}

/* Returns whether it converged. */
static gboolean
project (Projection *projection, guint max_sweeps)
{
  for (guint sweep = 0; sweep < max_sweeps && !legio_solver_is_stopped (projection->solver);
       sweep++)
    {
      double moved = 0;

      for (guint r = 0; r < projection->n_rows; r++)
        {
          Row *row = &projection->rows[r];
          double change = row->norm > 0 ? get_excess (projection, row) / row->norm : 0;

          if (!projection->spends_all || r + 1 < projection->n_rows)
            change = MAX (change, -row->multiplier);
          row->multiplier += change;
          pull (projection, row, change);
          moved += change * change * row->norm;
          projection->solver->n_steps += 1 + row->entries->len;
        }
      if (moved < TOLERANCE * TOLERANCE)
        return TRUE;
    }
  return FALSE;
}

static LegioPenalty *
scale_multipliers (const Projection *projection, double scale)
{
  LegioPenalty *multipliers = g_new0 (LegioPenalty, projection->n_rows);

  for (guint r = 0; r + 1 < projection->n_rows; r++)
    multipliers[r] = llround (CLAMP (projection->rows[r].multiplier * scale, 0, MAX_MULTIPLIER));
  return multipliers;
}

LegioPenalty *
legio_multipliers_for_penalty (LegioSolver *solver, const GPtrArray *inequalities, gint64 total)
{
  g_auto (Projection) projection = projection_new (solver, inequalities, total);
  const double scale = (double) solver->numerator / (double) solver->denominator;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    projection.pulled[i] =
        solver->knapsack->items[i].count * scale - solver->knapsack->items[i].min;
  projection.spends_all = TRUE;
  project (&projection, MAX_SWEEPS);

  /* A projection minimizes half the squared distance. */
  return scale_multipliers (&projection, 2 * (double) solver->denominator);
}

/* The proximal point method: step towards more spending, project back, and repeat. */
LegioPenalty *
legio_multipliers_for_total (LegioSolver *solver, const GPtrArray *inequalities)
{
  g_auto (Projection) projection = projection_new (solver, inequalities, solver->capacity);
  const Row *spending = &projection.rows[inequalities->len];
  const double stride = MAX (spending->slack, 1) / MAX (spending->norm, 1);
  double largest = 0;

  for (guint step = 0; step < MAX_PROXIMAL_STEPS; step++)
    {
      for (guint i = 0; i < solver->knapsack->n_items; i++)
        projection.pulled[i] = get_units (&projection, i);
      pull (&projection, spending, -stride);
      for (guint r = 0; r < projection.n_rows; r++)
        pull (&projection, &projection.rows[r], projection.rows[r].multiplier);

      if (project (&projection, SWEEPS_PER_PROXIMAL_STEP) && spending->multiplier > 0)
        return NULL;
    }

  for (guint r = 0; r < inequalities->len; r++)
    largest = MAX (largest, projection.rows[r].multiplier);
  return largest > 0 ? scale_multipliers (&projection, SURROGATE_SCALE / largest) : NULL;
}
