/* SPDX-License-Identifier: MIT */

#include "core/playtest/tally.h"

#include <math.h>

static void
add_value (LegioMoments *seed, gint64 value)
{
  seed->sum += value;
  seed->squares += value * value;
}

static void
add_moments (LegioMoments *moments, const LegioMoments *seed)
{
  moments->sum += seed->sum;
  moments->squares += seed->squares;
  moments->seed_squares += seed->sum * seed->sum;
}

void
legio_tally_add_seed (LegioTally *tally, const LegioOutcomePair *pairs, guint n_pairs)
{
  LegioMoments gain = { 0 };

  tally->n_seeds++;
  for (LegioEntrant entrant = 0; entrant < LEGIO_N_ENTRANTS; entrant++)
    {
      LegioMoments score = { 0 };

      for (guint i = 0; i < n_pairs; i++)
        {
          const LegioBattleOutcome outcome = pairs[i].outcomes[entrant];

          tally->results[entrant].won += outcome == LEGIO_WON;
          tally->results[entrant].drawn += outcome == LEGIO_DRAWN;
          tally->results[entrant].lost += outcome == LEGIO_LOST;
          add_value (&score, outcome);
        }
      add_moments (&tally->scores[entrant], &score);
    }

  for (guint i = 0; i < n_pairs; i++)
    add_value (&gain, pairs[i].outcomes[LEGIO_TESTED] - pairs[i].outcomes[LEGIO_RIVAL]);
  add_moments (&tally->gain, &gain);
}

guint
legio_tally_count (const LegioTally *tally)
{
  return legio_results_count (&tally->results[LEGIO_TESTED]);
}

/* How many separate battles would tell as much: their number, divided by the design effect. */
static double
count_effective (const LegioTally *tally, const LegioMoments *moments)
{
  const double n = legio_tally_count (tally);
  const double squared = (double) moments->sum * (double) moments->sum;
  const double among_battles = (double) moments->squares - squared / n;
  const double among_seeds = (double) moments->seed_squares - squared / tally->n_seeds;

  return among_seeds > among_battles ? n * among_battles / among_seeds : n;
}

LegioScore
legio_tally_score (const LegioTally *tally, LegioEntrant entrant)
{
  const LegioScore plain = legio_results_score (&tally->results[entrant]);

  return tally->n_seeds > 0
             ? legio_score_bound (plain.score, count_effective (tally, &tally->scores[entrant]))
             : plain;
}

LegioGain
legio_tally_gain (const LegioTally *tally)
{
  const double n_battles = legio_tally_count (tally);
  double n;
  double gain;
  double centre;
  double square;
  double spread;

  if (tally->n_seeds == 0)
    return (LegioGain){ 0, -1, 1 };

  n = count_effective (tally, &tally->gain);
  gain = (double) tally->gain.sum / LEGIO_WON / n_battles;
  square = (double) tally->gain.squares / (LEGIO_WON * LEGIO_WON) / n_battles;
  centre = gain * n / (n + 2);
  spread = LEGIO_Z_95 * sqrt (((square * n + 2) / (n + 2) - centre * centre) / (n + 2));
  return (LegioGain){ gain, CLAMP (centre - spread, -1, gain), CLAMP (centre + spread, gain, 1) };
}

int
legio_gain_sign (LegioGain gain)
{
  return (gain.low > 0) - (gain.high < 0);
}
