/* SPDX-License-Identifier: MIT */

#include "core/playtest/worth.h"

#include <glib/gi18n.h>

/* The search runs from the price at which a fifth of an army buys this many, which more than fills
 * the table, to that at which it buys half of one. */
#define MOST_BOUGHT 64

/* The short series of one weighing, which share its seeds and its progress. */
typedef struct {
  LegioPriceTrial trial;
  const LegioSeries *whole;
  guint32 next_seed;
  int n_played; /* atomic */
} Weighing;

const char *
legio_worth_find_refusal (const LegioUnit *unit)
{
  LegioValue cost;

  if (unit->fault != NULL)
    return unit->fault;
  if (legio_unit_is_commander (unit))
    return _ ("Every army has its General already, so his price cannot be tested.");

  cost = legio_unit_state_cost (&(LegioUnitState){ unit });
  if (cost.kind != LEGIO_VALUE_NUMBER)
    return _ ("The rule set gives this unit no price.");
  return cost.number < 0 ? _ ("Its price is below 0, so it cannot be tested.") : NULL;
}

GPtrArray *
legio_worth_require_armies (const LegioRules *rules, const GPtrArray *lists, GError **error)
{
  g_autoptr (GPtrArray) all = legio_lists_armies (lists);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();

  LEGIO_FOREACH (LegioArmy, army, all)
    if (army->list->standard)
      g_ptr_array_add (armies, army);
  if (armies->len > 0)
    return g_steal_pointer (&armies);

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
               _ ("“%s” has no standard armies to try a troop in."), rules->name);
  return NULL;
}

/* Of the average army. The troop's own type is left out, so that its price has no say. */
static LegioPoints
measure_fifth (const LegioPriceTrial *trial)
{
  LegioPoints points = 0;

  LEGIO_FOREACH (const LegioArmy, army, trial->armies)
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

      roster->trial_type = trial->unit->type;
      roster->trial_price = 0;
      points += legio_roster_points (roster);
    }
  return MAX (points / trial->armies->len / LEGIO_TRIAL_SHARE, LEGIO_POINT);
}

static gboolean
play_battle (gconstpointer data, guint32 seed, LegioResults *results, GError **error)
{
  Weighing *weighing = (Weighing *) data;
  const LegioSeries *whole = weighing->whole;

  if (!legio_progress_check (whole->progress, error) ||
      !legio_price_trial_play (&weighing->trial, seed, results, error))
    return FALSE;

  legio_progress_report (whole->progress, (g_atomic_int_add (&weighing->n_played, 1) + 1) /
                                              (2.0 * whole->n_battles));
  return TRUE;
}

static gboolean
play_at (gpointer data, LegioPoints price, guint n_battles, LegioResults *results, GError **error)
{
  Weighing *weighing = data;
  const LegioSeries series = { weighing->next_seed, n_battles, weighing->whole->n_jobs };

  weighing->trial.price = price;
  weighing->next_seed += n_battles;
  return legio_series_play (&series, play_battle, weighing, results, error);
}

gboolean
legio_worth_judge (const LegioPriceTrial *trial, const LegioSeries *series, LegioWorth *worth,
                   GError **error)
{
  const LegioPoints fifth = measure_fifth (trial);
  Weighing weighing = { *trial, series, series->first_seed };

  *worth = (LegioWorth){
    .measure = trial->unit->rules->measure,
    .price = legio_unit_state_cost (&(LegioUnitState){ trial->unit }).number,
    .cheapest = legio_price_round (fifth / MOST_BOUGHT),
    .dearest = legio_price_round (2 * fifth),
  };

  /* A lower price would field no more, and the computer takes a free unit for a useless one. */
  if (!play_at (&weighing, worth->price < worth->cheapest ? worth->cheapest : LEGIO_LISTED_PRICE,
                series->n_battles, &worth->results, error))
    return FALSE;

  worth->break_even = legio_break_even_reconcile (
      (LegioBreakEven){ LEGIO_NO_PRICE, LEGIO_NO_PRICE }, worth->price, &worth->results);
  return TRUE;
}

gboolean
legio_worth_search (const LegioPriceTrial *trial, const LegioSeries *series, LegioWorth *worth,
                    GError **error)
{
  Weighing weighing = { *trial, series, series->first_seed + series->n_battles,
                        (int) series->n_battles };
  const LegioPriceSearch search = { worth->cheapest, worth->dearest, series->n_battles, play_at,
                                    &weighing };
  LegioBreakEven range;

  if (!legio_break_even_search (&search, &range, error))
    return FALSE;

  worth->break_even = legio_break_even_reconcile (range, worth->price, &worth->results);
  return TRUE;
}

gboolean
legio_worth_weigh (const LegioPriceTrial *trial, const LegioSeries *series, LegioWorth *worth,
                   GError **error)
{
  return legio_worth_judge (trial, series, worth, error) &&
         legio_worth_search (trial, series, worth, error);
}
