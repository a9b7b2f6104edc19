/* SPDX-License-Identifier: MIT */

/* What a troop is worth: its results at the price that the rules ask, and the range of prices in
 * which it breaks even. The two always agree. */

#pragma once

#include "core/playtest/break-even.h"
#include "core/playtest/price-trial.h"
#include "core/playtest/series.h"

typedef struct {
  LegioMeasure measure;
  LegioPoints price;
  LegioResults results; /* at that price, or at `cheapest` if that is more */
  LegioBreakEven break_even;
  LegioPoints cheapest; /* the span of prices that was searched */
  LegioPoints dearest;
} LegioWorth;

/* A sentence on why the unit cannot be weighed, or NULL. */
const char *legio_worth_find_refusal (const LegioUnit *unit);

/* Of LegioArmy, borrowed: the standard ones among the rule set's `lists`. Fails if it has none. */
GPtrArray *legio_worth_require_armies (const LegioRules *rules, const GPtrArray *lists,
                                       GError **error);

/* Plays the series at the rules' price, as the first half of its progress. The trial's own `price`
 * is ignored, and its unit must have no refusal. */
gboolean legio_worth_judge (const LegioPriceTrial *trial, const LegioSeries *series,
                            LegioWorth *worth, GError **error);

/* Narrows the range of what was judged, with as many of the seeds that follow, at other prices. */
gboolean legio_worth_search (const LegioPriceTrial *trial, const LegioSeries *series,
                             LegioWorth *worth, GError **error);

/* Does both. */
gboolean legio_worth_weigh (const LegioPriceTrial *trial, const LegioSeries *series,
                            LegioWorth *worth, GError **error);
