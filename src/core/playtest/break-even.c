/* SPDX-License-Identifier: MIT */

#include "core/playtest/break-even.h"

#include <math.h>

/* The scan and each round have an equal share of the battles. */
#define N_SCANNED 10
#define N_ROUNDS 4

/* A round plays at this ratio above and below the estimate: far enough apart to show the slope. */
#define SPREAD 1.5

/* The line is trusted to this ratio on either side. */
#define REACH 2.0

/* The most that the standard deviation of one battle's score can be. */
#define DEVIATION 0.5

typedef struct {
  LegioPoints price;
  double n_battles;
  double lead; /* the sum of their scores, less a half for each */
} Sample;

typedef struct {
  const LegioPriceSearch *search;
  Sample samples[N_SCANNED + 2 * N_ROUNDS];
  guint n_samples;
} Evidence;

/* The lead in one battle against x, the logarithm of the price, by least squares. */
typedef struct {
  double n_battles;
  double mean_x;
  double mean_lead;
  double squares; /* of x about its mean */
  double slope;
  LegioPoints cheapest; /* of the samples that it is fitted to */
  LegioPoints dearest;
} Line;

static LegioPoints
step_at (LegioPoints price)
{
  LegioPoints step = 1;

  while (price >= 100 * step)
    step *= 10;
  return step >= LEGIO_POINT && price < 30 * step ? step / 2 : step;
}

LegioPoints
legio_price_round (LegioPoints price)
{
  return price - price % step_at (price);
}

static LegioPoints
next_price (LegioPoints price)
{
  return legio_price_round (price) + step_at (price);
}

static void
add_sample (Evidence *evidence, LegioPoints price, const LegioResults *results)
{
  if (legio_results_count (results) > 0)
    evidence->samples[evidence->n_samples++] =
        (Sample){ price, legio_results_count (results),
                  ((double) results->won - results->lost) / 2 };
}

static gboolean
play_at (Evidence *evidence, double wanted, guint n_battles, GError **error)
{
  const LegioPriceSearch *search = evidence->search;
  const LegioPoints price = CLAMP (llround (wanted), search->cheapest, search->dearest);
  LegioResults results = { 0 };

  if (!search->play (search->data, price, n_battles, &results, error))
    return FALSE;
  add_sample (evidence, price, &results);
  return TRUE;
}

/* The shares add up to `total` exactly. */
static guint
share_out (guint total, guint index, guint n_shares)
{
  return (guint) ((guint64) total * (index + 1) / n_shares - (guint64) total * index / n_shares);
}

static gboolean
scan (Evidence *evidence, guint n_battles, GError **error)
{
  const double cheapest = (double) evidence->search->cheapest;
  const double span = (double) evidence->search->dearest / cheapest;

  for (guint i = 0; i < N_SCANNED; i++)
    if (!play_at (evidence, cheapest * pow (span, i / (N_SCANNED - 1.0)),
                  share_out (n_battles, i, N_SCANNED), error))
      return FALSE;
  return TRUE;
}

/* The price that best parts the wins below it from the losses above it. It assumes no shape of
 * curve, so it serves where a line does not. */
static double
find_parting (const Evidence *evidence)
{
  double parting = (double) evidence->search->cheapest;
  double best = -G_MAXDOUBLE;

  for (guint i = 0; i < evidence->n_samples; i++)
    {
      const LegioPoints price = evidence->samples[i].price;
      double merit = 0;

      for (const Sample *s = evidence->samples; s < evidence->samples + evidence->n_samples; s++)
        merit += s->lead * ((s->price < price) - (s->price > price));
      if (merit > best)
        {
          best = merit;
          parting = (double) price;
        }
    }
  return parting;
}

static gboolean
is_within_reach (double price, double centre)
{
  return price >= centre / REACH && price <= centre * REACH;
}

static Line
fit_line (const Evidence *evidence, double centre)
{
  Line line = { .cheapest = G_MAXINT64 };
  double products = 0;

  for (const Sample *s = evidence->samples; s < evidence->samples + evidence->n_samples; s++)
    if (is_within_reach ((double) s->price, centre))
      {
        /* Welford's update, with weights. */
        const double x = log ((double) s->price);
        const double from_mean = x - line.mean_x;
        const double lead = s->lead / s->n_battles;

        line.n_battles += s->n_battles;
        line.mean_x += from_mean * s->n_battles / line.n_battles;
        line.mean_lead += (lead - line.mean_lead) * s->n_battles / line.n_battles;
        line.squares += s->n_battles * from_mean * (x - line.mean_x);
        products += s->n_battles * from_mean * (lead - line.mean_lead);
        line.cheapest = MIN (line.cheapest, s->price);
        line.dearest = MAX (line.dearest, s->price);
      }
  if (line.cheapest < line.dearest)
    line.slope = products / line.squares;
  return line;
}

/* 1 or −1 if the line's whole band is above or below a half at that price, and otherwise 0. */
static int
compare_to_even (const Line *line, LegioPoints price)
{
  const double from_mean = log ((double) price) - line->mean_x;
  const double lead = line->mean_lead + line->slope * from_mean;
  const double margin =
      LEGIO_Z_95 * DEVIATION * sqrt (1 / line->n_battles + from_mean * from_mean / line->squares);

  return (lead > margin) - (lead < -margin);
}

/* Where the line near `centre` crosses a half, or else the parting. */
static double
improve_estimate (const Evidence *evidence, double centre)
{
  const Line line = fit_line (evidence, centre);
  const double crossing = line.slope < 0 ? exp (line.mean_x - line.mean_lead / line.slope) : 0;

  if (is_within_reach (crossing, centre))
    return CLAMP (crossing, (double) evidence->search->cheapest,
                  (double) evidence->search->dearest);
  return find_parting (evidence);
}

static LegioBreakEven
read_range (const Line *line)
{
  LegioBreakEven range = { LEGIO_NO_PRICE, LEGIO_NO_PRICE };

  if (line->cheapest >= line->dearest)
    return range;

  for (LegioPoints price = next_price (line->cheapest - 1); price <= line->dearest;
       price = next_price (price))
    {
      const int comparison = compare_to_even (line, price);

      /* To win at a higher price than it loses at is no evidence of either. */
      if (comparison > 0 && range.high != LEGIO_NO_PRICE)
        return (LegioBreakEven){ LEGIO_NO_PRICE, LEGIO_NO_PRICE };
      if (comparison > 0)
        range.low = price;
      if (comparison < 0 && range.high == LEGIO_NO_PRICE)
        range.high = price;
    }
  return range;
}

gboolean
legio_break_even_search (const LegioPriceSearch *search, LegioBreakEven *range, GError **error)
{
  Evidence evidence = { search };
  double centre;
  Line line;

  if (!scan (&evidence, share_out (search->n_battles, 0, N_ROUNDS + 1), error))
    return FALSE;

  centre = find_parting (&evidence);
  for (guint round = 1; round <= N_ROUNDS; round++)
    {
      const guint n_battles = share_out (search->n_battles, round, N_ROUNDS + 1);

      if (!play_at (&evidence, centre / SPREAD, share_out (n_battles, 0, 2), error) ||
          !play_at (&evidence, centre * SPREAD, share_out (n_battles, 1, 2), error))
        return FALSE;
      centre = improve_estimate (&evidence, centre);
    }

  line = fit_line (&evidence, centre);
  *range = read_range (&line);
  return TRUE;
}

LegioBreakEven
legio_break_even_reconcile (LegioBreakEven range, LegioPoints price, const LegioResults *results)
{
  const int comparison = legio_score_compare_to_even (legio_results_score (results));
  const gboolean says_wins = range.low != LEGIO_NO_PRICE && price <= range.low;
  const gboolean says_loses = range.high != LEGIO_NO_PRICE && price >= range.high;

  if (comparison > 0 && !says_wins)
    return (LegioBreakEven){ price, says_loses ? LEGIO_NO_PRICE : range.high };
  if (comparison < 0 && !says_loses)
    return (LegioBreakEven){ says_wins ? LEGIO_NO_PRICE : range.low, price };
  if (comparison == 0 && says_wins)
    range.low = price > 0 ? legio_price_round (price - 1) : LEGIO_NO_PRICE;
  if (comparison == 0 && says_loses)
    range.high = next_price (price);
  return range;
}
