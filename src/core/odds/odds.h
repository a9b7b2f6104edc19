/* SPDX-License-Identifier: MIT */

/* The exact odds of one unit against another, by whichever dice procedure their rule set names.
 * Nothing here keeps any state, so any thread may ask. */

#pragma once

#include "core/rules/working.h"

/* The most hits that a unit may have, and that one volley may score. */
#define LEGIO_MAX_HITS 40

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
  LegioValue first_factor[LEGIO_N_ROLES]; /* no number for a side that does not fight back */
  LegioValue later_factor[LEGIO_N_ROLES]; /* no number where there is no second round */
  LegioValue last_factor[LEGIO_N_ROLES];  /* a number only where a third round has its own */

  /* The chance of each number of hits that a side scores in the first round, if that is given. */
  guint most_hits[LEGIO_N_ROLES];
  double hits[LEGIO_N_ROLES][LEGIO_MAX_HITS + 1];

  double holds[LEGIO_N_ROLES]; /* the chance that this side alone is left on the ground */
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
  double trials[LEGIO_MAX_TRIALS]; /* as for a duel */
} LegioVolley;

/* One of the numbers that went into a duel or a volley. */
typedef struct {
  LegioCombatRole role;
  const char *label; /* such as "First round" */
  LegioWorking *working;
} LegioFactor;

/* For readers: binds the procedure that the rule set names, and its needs. */
void legio_odds_bind (LegioRules *rules);

/* Front to front, in the open, at full strength. */
LegioFight legio_fight_plain (const LegioUnitState *attacker, const LegioUnitState *defender);

/* Where there are no odds, both fail with an explanation for the player. */
gboolean legio_odds_duel (const LegioFight *fight, LegioDuel *duel, GError **error);
gboolean legio_odds_volley (const LegioFight *fight, LegioVolley *volley, GError **error);

/* Returns LegioFactor, for a contest that has odds. */
GPtrArray *legio_odds_explain (const LegioFight *fight, LegioContest contest);

/* Fails, with an explanation, for a rule set that gives no odds at all. */
gboolean legio_odds_check_rules (const LegioRules *rules, GError **error);

/* NULL for such a rule set. */
const LegioDiceStyle *legio_odds_style (const LegioRules *rules);

/* The chance that a volley tells: that it drives the target back or destroys it or, where no volley
 * drives a unit back, that it hits. */
double legio_volley_chance (const LegioVolley *volley);

/* Fails, with an explanation, if the unit never has odds in this role, whoever its foe. */
gboolean legio_odds_check_unit (const LegioUnit *unit, LegioContest contest, LegioCombatRole role,
                                GError **error);

/* How many hits the unit has when it is fresh; 0 if the rules give it none. */
guint legio_unit_state_hits (const LegioUnitState *state);

static inline LegioCombatRole
legio_combat_role_other (LegioCombatRole role)
{
  return role == LEGIO_ATTACKER ? LEGIO_DEFENDER : LEGIO_ATTACKER;
}
