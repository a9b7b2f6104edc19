/* SPDX-License-Identifier: MIT */

/* The arithmetic of the percentile procedure, once the tables have been read. docs/odds.md gives
 * the procedure in words. */

#pragma once

#include "core/odds/odds.h"

/* As many as rules.xsd allows in a scale. */
#define LEGIO_MAX_RUNGS 20

typedef enum {
  LEGIO_FIRST_ROUND, /* and a volley */
  LEGIO_LATER_ROUND,
  LEGIO_N_ROUNDS,
} LegioRound;

/* A side's numbers in one kind of round, all in whole percent. */
typedef struct {
  int factor;
  int morale;
  int shaken_morale; /* once it has lost a stand */
} LegioPercentileRound;

typedef struct {
  guint hits;   /* from 1 to LEGIO_MAX_HITS */
  guint stands; /* from 1 to `hits` */
  guint taken;  /* fewer than `hits` */
  LegioPercentileRound rounds[LEGIO_N_ROUNDS];
} LegioPercentileSide;

typedef struct {
  const LegioScale *victory;
  const LegioScale *deviation; /* every rung gives a hit or more, so every duel ends */
  const LegioScale *failure;
  LegioPercentileSide sides[LEGIO_N_ROLES];
} LegioPercentileFight;

/* The chance that a roll from 1 to 100 is no more than `score`. */
double legio_percentile_chance (int score);

/* Both add their chances and expectations to a result that starts at zero. */
void legio_percentile_duel (const LegioPercentileFight *fight, LegioDuel *duel);
void legio_percentile_volley (const LegioPercentileFight *fight, LegioVolley *volley);
