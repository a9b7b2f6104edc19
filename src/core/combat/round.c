/* SPDX-License-Identifier: MIT */

#include "core/combat/round.h"

guint
legio_stands_left (LegioStrength strength, guint hits_lost)
{
  return strength.stands - hits_lost * strength.stands / strength.hits;
}

double
legio_percentile_chance (int score)
{
  return CLAMP (score, 0, LEGIO_PERCENTILE_DIE) / (double) LEGIO_PERCENTILE_DIE;
}

int
legio_extra_hit_score (int factor)
{
  return factor % LEGIO_PERCENTILE_DIE;
}

guint
legio_stand_hits (int factor, int roll)
{
  return factor / LEGIO_PERCENTILE_DIE + (roll <= legio_extra_hit_score (factor));
}

gint64
legio_resolution_total (int factor, LegioStrength strength, guint hits_lost)
{
  return (gint64) factor * legio_stands_left (strength, hits_lost);
}

/* The quotient is compared in integers, so 3.4 is never 3.3999. */
int
legio_victory_score (const LegioScale *victory, gint64 higher, gint64 lower)
{
  const LegioRung *rungs = (const LegioRung *) victory->rungs->data;
  guint i = victory->rungs->len - 1;

  if (higher == lower)
    higher = lower = 1;
  while (i > 0 && higher * LEGIO_POINT < rungs[i].from * lower + (rungs[i].above ? 1 : 0))
    i--;
  return (int) rungs[i].value;
}

LegioResolution
legio_resolve (const LegioScale *deviation, int victory_score, int roll)
{
  const LegioRung *rung =
      roll != victory_score ? legio_scale_find_rung (deviation, ABS (roll - victory_score)) : NULL;

  return (LegioResolution){
    .higher_loses = roll >= victory_score,
    .lower_loses = roll <= victory_score,
    .rung = rung != NULL ? rung : &g_array_index (deviation->rungs, LegioRung, 0),
  };
}

LegioMoraleCheck
legio_check_morale (const LegioScale *failure, int morale, int roll)
{
  const LegioRung *rung = roll > morale ? legio_scale_find_rung (failure, roll - morale) : NULL;

  return (LegioMoraleCheck){ roll > morale, rung != NULL ? rung->value : 0 };
}
