/* SPDX-License-Identifier: MIT */

/* The question that odds answer, which is a fight between two units, and the answers: a duel or a
 * volley, with the workings behind it. */

#pragma once

#include "core/rules/working.h"

#define LEGIO_MAX_TRIALS 4

/* A chance that only some procedures have, such as that of a rally. */
typedef struct {
  const char *column; /* for --tsv */
  const char *label;
} LegioTrial;

/* What a procedure's results mean, for whatever shows them. No text here is translated yet. */
typedef struct {
  gboolean factors_only;  /* it totals the factors, and has no chances */
  gboolean drives_back;   /* a volley may drive its target back */
  gboolean counts_strips; /* and not hits */

  const char *taken;                 /* asks for `hits_taken`; NULL if it is not asked */
  const char *attack_test;           /* the label of `attacks`, if it has such a test */
  const char *scores[LEGIO_N_ROLES]; /* the labels of a duel's `hits`; NULL to leave them out */
  const char *duel_legend;           /* how a duel ends; may be NULL */
  const char *volley_legend;         /* what a heat map of shooting shows */
  const char *sheet_legend;          /* what the match-up sheet takes for granted */
  const char *sheet_note;            /* what its figures are */

  LegioTrial trials[LEGIO_N_CONTESTS][LEGIO_MAX_TRIALS]; /* those that it lacks are NULL */
} LegioDiceStyle;

typedef struct {
  LegioUnitState state;
  guint hits_taken;
} LegioFighter;

typedef struct {
  LegioFighter fighters[LEGIO_N_ROLES];
} LegioFight;

/* One unit attacks another, and they fight to a finish. */
typedef struct {
  const LegioDiceStyle *style;
  LegioValue first_factor[LEGIO_N_ROLES]; /* no number for a unit that does not fight back */
  LegioValue later_factor[LEGIO_N_ROLES]; /* no number where there is no second round */
  LegioValue last_factor[LEGIO_N_ROLES];  /* a number only where a third round has its own */

  /* The chance of each number of hits that a unit scores in the first round, if that is given. */
  guint most_hits[LEGIO_N_ROLES];
  double hits[LEGIO_N_ROLES][LEGIO_MAX_HITS + 1];

  double holds[LEGIO_N_ROLES]; /* the chance that this unit alone is left on the ground */
  double neither;
  double losses[LEGIO_N_ROLES]; /* expected, in hits */
  double rounds;                /* expected */

  /* Some units must pass a test before they attack. The figures above are for when they have. */
  gboolean has_attack_test;
  double attacks;

  double trials[LEGIO_MAX_TRIALS]; /* as the style names them; NAN where one does not arise */
} LegioDuel;

/* One unit shoots once at another. */
typedef struct {
  const LegioDiceStyle *style;
  LegioValue factor;
  guint most_hits;
  double hits[LEGIO_MAX_HITS + 1]; /* the chance of each number of hits, from none */
  double falls_back;               /* and lives */
  double destroyed;                /* by the hits alone */
  double losses;                   /* expected, in hits */
  double trials[LEGIO_MAX_TRIALS]; /* as the style names them */
} LegioVolley;

/* One of the numbers that went into a duel or a volley. */
typedef struct {
  LegioCombatRole role;
  const char *label; /* such as "First round" */
  LegioWorking *working;
} LegioFactor;
