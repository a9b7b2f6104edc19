/* SPDX-License-Identifier: MIT */

/* The arithmetic of one round of percentile combat, as Legio Quaternarius has it: hits, resolution
 * and morale. These are pure functions of numbers and of rolls from 1 to 100, and allocate nothing.
 * combat.h reads the numbers from the rule set, and docs/odds.md gives the procedure in words. */

#pragma once

#include "core/rules/dice.h"

#define LEGIO_PERCENTILE_DIE 100

/* A unit at full strength. */
typedef struct {
  guint hits;   /* 1 or more */
  guint stands; /* from 1 to `hits`, which they share equally */
} LegioStrength;

/* What the resolution of a melee does. On a draw, both totals lose. */
typedef struct {
  gboolean higher_loses;
  gboolean lower_loses;
  const LegioRung
      *rung; /* of the deviation scale: the hits on a loser, and whether it falls back */
} LegioResolution;

typedef struct {
  gboolean failed; /* and so the unit falls back */
  guint figures;   /* lost, each as a hit. Only the worst of a unit's checks counts. */
} LegioMoraleCheck;

/* A stand is removed with the last of its hits. `hits_lost` is at most the unit's hits. */
guint legio_stands_left (LegioStrength strength, guint hits_lost);

/* The chance that a roll is `score` or less. */
double legio_percentile_chance (int score);

/* The hits of one stand's roll. Each whole 100 of the factor, which is not negative, is a certain
 * hit, and a roll of legio_extra_hit_score() or less is one more. */
guint legio_stand_hits (int factor, int roll);
int legio_extra_hit_score (int factor);

/* What a unit adds to its side's total for the resolution. `factor` is the one that it rolled. */
gint64 legio_resolution_total (int factor, LegioStrength strength, guint hits_lost);

/* Looks up the quotient of the two sides' totals. Either may be 0. */
int legio_victory_score (const LegioScale *victory, gint64 higher, gint64 lower);

/* A roll under the victory score wins for the higher total, and one over it for the lower. */
LegioResolution legio_resolve (const LegioScale *deviation, int victory_score, int roll);

/* A roll over the morale fails, and the margin is looked up in the scale. */
LegioMoraleCheck legio_check_morale (const LegioScale *failure, int morale, int roll);
