/* SPDX-License-Identifier: MIT */

/* Every unit of one army against every unit of another, front to front in the open. */

#pragma once

#include "core/base/progress.h"
#include "core/odds/lineup.h"

typedef enum {
  LEGIO_OURS,
  LEGIO_THEIRS,
  LEGIO_N_ARMIES,
} LegioMatchupArmy;

/* What one of our units may be doing to one of theirs. */
typedef enum {
  LEGIO_ATTACKING,
  LEGIO_DEFENDING,
  LEGIO_SHOOTING,
  LEGIO_N_STANCES,
} LegioMatchupStance;

/* One unit attacking, or shooting at, another. */
typedef struct {
  gboolean has_duel;
  gboolean has_volley;
  gboolean failed[LEGIO_N_CONTESTS]; /* there is a fight, but it could not be worked out */
  LegioDuel duel;
  LegioVolley volley;
} LegioMatchupPairing;

/* A unit of the other army, and the chance that ours holds the ground against it, or its lead. */
typedef struct {
  const LegioLineupEntry *kind; /* NULL if there is none */
  double chance;
} LegioRatedFoe;

typedef struct {
  LegioLineup *armies[LEGIO_N_ARMIES];
  const LegioDiceStyle *style;
  GPtrArray *failures; /* of strings: each cause of odds that could not be worked out, once */

  /*< private >*/
  LegioMatchupPairing *pairings[LEGIO_N_ARMIES];
} LegioMatchup;

/* Fails, with an explanation, unless both have units that fight, under one rule set. */
LegioMatchup *legio_matchup_new (const LegioRoster *ours, const LegioRoster *theirs,
                                 LegioProgress *progress, GError **error);
LegioMatchup *legio_matchup_ref (const LegioMatchup *matchup);
void legio_matchup_unref (LegioMatchup *matchup);

/* The entry `own` of that army's line-up, against the entry `foe` of the other's. */
const LegioMatchupPairing *legio_matchup_pairing (const LegioMatchup *matchup,
                                                  LegioMatchupArmy whose, guint own, guint foe);

/* Whether the two have a fight that could not be worked out. */
gboolean legio_matchup_has_failed (const LegioMatchup *matchup, LegioMatchupStance stance,
                                   guint ours, guint theirs);

/* The chance that our unit holds the ground or, shooting, that its volley succeeds. Returns FALSE
 * where there are no odds. */
gboolean legio_matchup_chance (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                               guint theirs, double *chance);

/* Our unit's factor in the first round and theirs, which is nothing when ours shoots. Returns FALSE
 * where they cannot meet. */
gboolean legio_matchup_factors (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                                guint theirs, LegioValue factors[LEGIO_N_ARMIES]);

/* The chance or, in rules that have factors alone, the lead of ours over theirs. */
gboolean legio_matchup_rate (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours,
                             guint theirs, double *rating);

/* Returns LegioRatedFoe: the units against which one of ours has odds, from its best chance down.
 */
GArray *legio_matchup_rank_foes (const LegioMatchup *matchup, LegioMatchupStance stance,
                                 guint ours);

/* Whether one of ours is as likely to hold the ground as a unit of theirs, attacking or attacked.
 */
typedef enum {
  LEGIO_ANSWERED,
  LEGIO_UNANSWERED,
  LEGIO_ANSWER_FAILED,   /* none is known to be, but some duel could not be worked out */
  LEGIO_ANSWER_NO_FIGHT, /* the rules give it no duel with any of ours */
} LegioMatchupAnswer;

/* For LEGIO_UNANSWERED, `nearest` is the one of ours that does best. */
LegioMatchupAnswer legio_matchup_find_answer (const LegioMatchup *matchup, guint theirs,
                                              LegioRatedFoe *nearest);

static inline LegioMatchupArmy
legio_matchup_other_army (LegioMatchupArmy whose)
{
  return whose == LEGIO_OURS ? LEGIO_THEIRS : LEGIO_OURS;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioMatchup, legio_matchup_unref)
