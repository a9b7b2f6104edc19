/* SPDX-License-Identifier: MIT */

/* Finds the price at which a troop scores a half, from battles at other prices. A scan of the whole
 * span finds it roughly, and each later round plays on either side of the best estimate so far.
 *
 * Near that price the score is close to a straight line in the price's logarithm. The range is
 * where the 95% band of that line includes a half (Fieller's interval), and is never carried beyond
 * the prices that were played. */

#pragma once

#include "core/playtest/results.h"
#include "core/rules/points.h"

/* Stands for an open end. */
#define LEGIO_NO_PRICE ((LegioPoints) -1)

typedef struct {
  LegioPoints low;  /* the troop is known to win at this price */
  LegioPoints high; /* and to lose at this */
} LegioBreakEven;

/* Plays battles that it has not played before. */
typedef gboolean (*LegioPriceFunc) (gpointer data, LegioPoints price, guint n_battles,
                                    LegioResults *results, GError **error);

typedef struct {
  LegioPoints cheapest; /* more than 0 */
  LegioPoints dearest;  /* more than that */
  guint n_battles;
  LegioPriceFunc play;
  gpointer data;
} LegioPriceSearch;

/* Fails only if `play` does. */
gboolean legio_break_even_search (const LegioPriceSearch *search, LegioBreakEven *range,
                                  GError **error);

/* The range, changed as little as need be to agree with the results at one price: that is inside it
 * exactly when they show no difference from a half. */
LegioBreakEven legio_break_even_reconcile (LegioBreakEven range, LegioPoints price,
                                           const LegioResults *results);

/* Down to a price that a person would write, such as 2.4, 12.5 or 47. */
LegioPoints legio_price_round (LegioPoints price);
