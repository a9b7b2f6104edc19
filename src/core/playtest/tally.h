/* SPDX-License-Identifier: MIT */

/* A tally adds up battles seed by seed, for an army and for another version of it, and gives their
 * scores and the difference between them. Its size does not depend on the number of battles.
 *
 * The battles of one seed share their terrain and dice, so they may tell less than as many separate
 * battles would. Where they do vary together, each interval is widened to match. */

#pragma once

#include "core/playtest/results.h"

/* A battle's result, in half points. */
typedef enum {
  LEGIO_LOST,
  LEGIO_DRAWN,
  LEGIO_WON,
  LEGIO_N_OUTCOMES,
} LegioBattleOutcome;

typedef enum {
  LEGIO_TESTED,
  LEGIO_RIVAL, /* the version that it is compared with */
  LEGIO_N_ENTRANTS,
} LegioEntrant;

/* How each version did against one opponent, on one seed. */
typedef struct {
  guint8 outcomes[LEGIO_N_ENTRANTS]; /* of LegioBattleOutcome */
} LegioOutcomePair;

typedef struct {
  gint64 sum;
  gint64 squares;      /* of each battle's value */
  gint64 seed_squares; /* of each seed's sum */
} LegioMoments;

/* Starts as all zeros. */
typedef struct {
  LegioResults results[LEGIO_N_ENTRANTS];

  /*< private >*/
  guint n_seeds;
  LegioMoments scores[LEGIO_N_ENTRANTS];
  LegioMoments gain;
} LegioTally;

/* The tested army's score less its rival's, from −1 to 1. */
typedef struct {
  double gain;
  double low; /* these two bound it at 95% */
  double high;
} LegioGain;

/* Every seed of a tally must have the same number of pairs. */
void legio_tally_add_seed (LegioTally *tally, const LegioOutcomePair *pairs, guint n_pairs);

/* The battles that one version has played. */
guint legio_tally_count (const LegioTally *tally);

/* With one pair to a seed, this is legio_results_score(). */
LegioScore legio_tally_score (const LegioTally *tally, LegioEntrant entrant);

/* From the difference within each pair, by Bonett and Price's interval: one more pair is imagined
 * to go each way, so that a few battles that agree prove nothing. */
LegioGain legio_tally_gain (const LegioTally *tally);

/* 1 or −1 if the whole interval is above or below 0, and otherwise 0. */
int legio_gain_sign (LegioGain gain);
