/* SPDX-License-Identifier: MIT */

#include "core/playtest/results.h"

#include <math.h>

void
legio_results_add (LegioResults *results, const LegioResults *more)
{
  results->won += more->won;
  results->drawn += more->drawn;
  results->lost += more->lost;
  results->cramped += more->cramped;
}

guint
legio_results_count (const LegioResults *results)
{
  return results->won + results->drawn + results->lost;
}

LegioScore
legio_score_bound (double score, double n)
{
  const double z = LEGIO_Z_95;
  const double centre = (score * n + z * z / 2) / (n + z * z);
  const double spread = z * sqrt (score * (1 - score) * n + z * z / 4) / (n + z * z);

  return (LegioScore){ score, CLAMP (centre - spread, 0, score),
                       CLAMP (centre + spread, score, 1) };
}

LegioScore
legio_results_score (const LegioResults *results)
{
  const double n = legio_results_count (results);

  return n > 0 ? legio_score_bound ((results->won + results->drawn / 2.0) / n, n)
               : (LegioScore){ 0.5, 0, 1 };
}

int
legio_score_compare_to_even (LegioScore score)
{
  return (score.low > 0.5) - (score.high < 0.5);
}

int
legio_score_count_decimals (LegioScore score)
{
  const double clearance = MAX (score.low - 0.5, 0.5 - score.high);
  int decimals = 2;

  while (clearance > 0 && clearance * pow (10, decimals) <= 0.5)
    decimals++;
  return decimals;
}
