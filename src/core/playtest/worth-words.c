/* SPDX-License-Identifier: MIT */

#include "core/playtest/worth-words.h"

#include <glib/gi18n.h>

/* A wider interval, as from under 60 battles, is no sign that a price is fair. */
#define WIDEST_FAIR 0.25

char *
legio_worth_describe_verdict (const LegioWorth *worth)
{
  const LegioScore score = legio_results_score (&worth->results);
  const int comparison = legio_score_compare_to_even (score);
  g_autofree char *price = legio_measure_describe (worth->measure, worth->price);

  /* Translators: here and in the next three, %s is a price, such as "14 points". */
  if (comparison > 0)
    return g_strdup_printf (_ ("A bargain at %s, as the computer plays."), price);
  if (comparison < 0)
    return g_strdup_printf (_ ("Dear at %s, as the computer plays."), price);
  if (score.high - score.low > WIDEST_FAIR)
    return g_strdup_printf (_ ("Too few battles to judge it at %s, as the computer plays."), price);
  return g_strdup_printf (_ ("Fair at %s, as the computer plays and as far as these battles show."),
                          price);
}

static char *
describe_floor (const LegioWorth *worth)
{
  g_autofree char *low = legio_measure_describe (worth->measure, worth->break_even.low);

  if (worth->break_even.low >= worth->dearest)
    return g_strdup_printf (_ ("It wins even at %s, the highest price tried."), low);
  return g_strdup_printf (_ ("It breaks even above %s, but these battles do not show where."), low);
}

static char *
describe_ceiling (const LegioWorth *worth)
{
  g_autofree char *high =
      legio_measure_describe (worth->measure, MAX (worth->break_even.high, worth->cheapest));

  if (worth->break_even.high <= worth->cheapest)
    return g_strdup_printf (_ ("It loses even at %s, the lowest price tried."), high);
  return g_strdup_printf (_ ("It breaks even below %s, if at all."), high);
}

char *
legio_worth_describe_break_even (const LegioWorth *worth)
{
  const LegioBreakEven range = worth->break_even;
  g_autofree char *high = NULL;

  if (range.low == LEGIO_NO_PRICE && range.high == LEGIO_NO_PRICE)
    return g_strdup (_ ("These battles do not show where it breaks even."));
  if (range.high == LEGIO_NO_PRICE)
    return describe_floor (worth);
  if (range.low == LEGIO_NO_PRICE)
    return describe_ceiling (worth);

  high = legio_measure_describe (worth->measure, range.high);
  /* Translators: a number, and a price such as "13 points". */
  return g_strdup_printf (_ ("It breaks even between %s and %s."), legio_points_local (range.low),
                          high);
}

char *
legio_worth_describe_caveat (const LegioWorth *worth)
{
  g_autofree char *cheapest = legio_measure_describe (worth->measure, worth->cheapest);

  if (worth->price < worth->cheapest)
    return g_strdup_printf (_ ("It was played at %s, the lowest price that can be tried."),
                            cheapest);
  if (worth->results.cramped == 0)
    return NULL;
  return g_strdup_printf (
      _ ("The table had no room for all that the points bought, in %u of the battles."),
      worth->results.cramped);
}
