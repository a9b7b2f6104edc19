/* SPDX-License-Identifier: MIT */

/* A playtest: an army against some opponents over a range of seeds, and what came of it. It is
 * immutable, and playing on gives a new one. Each seed is played against every opponent before it
 * counts, so whatever has been played is just what a run of that many seeds would give. */

#pragma once

#include "core/playtest/pairing.h"
#include "core/playtest/tally.h"

typedef struct {
  const LegioRoster *rosters[LEGIO_N_ENTRANTS]; /* the rival may be NULL */
  const GPtrArray *opponents;                   /* of LegioRoster, in the same catalog */
  const LegioPlayer *player;
  const LegioPlayer *opponent_player;
  const LegioTerrain *terrain;
  LegioTableSize size; /* all 0 for the rule set's table */
  guint32 first_seed;
  gboolean keeps_accounts; /* of each row, which takes a little longer */
  gboolean keeps_outcomes; /* of each battle, which takes memory */
  const char *caveat;      /* a sentence on the choice of opponents, or NULL */
} LegioPlaytestPlan;

typedef struct {
  LegioRoster *roster;
  guint place; /* among the plan's opponents */
  LegioTally tally;
  GError *failure; /* why it was left out, or NULL */
} LegioOpponent;

typedef struct {
  LegioRoster *rosters[LEGIO_N_ENTRANTS];
  const LegioPlayer *player;
  const LegioPlayer *opponent_player;
  const LegioTerrain *terrain;
  LegioTableSize size;
  guint32 first_seed;
  guint n_seeds;
  char *caveat;

  GPtrArray *opponents; /* of LegioOpponent */
  GPtrArray *left_out;  /* likewise: those against whom a battle could not be played */
  LegioTally overall;
  LegioTally *by_terrain;    /* for each of the terrain's types */
  LegioRowAccount *accounts; /* for each row of the tested roster, over all its battles; or NULL */
  GArray *outcomes;          /* of LegioOutcomePair, by seed and then by opponent; or NULL */
} LegioPlaytest;

/* One battle of a playtest that keeps its outcomes. */
typedef struct {
  guint32 seed;
  guint opponent; /* an index of the playtest's */
  LegioEntrant entrant;
  LegioBattleOutcome outcome;
} LegioPlayedBattle;

/* Fails if the roster has no units, or is under other rules than the army that is tested. */
gboolean legio_playtest_check_army (const LegioRoster *roster, const LegioRoster *tested,
                                    GError **error);

/* With no battles yet. Fails if the rules cannot be played, or a version has no units or is under
 * other rules. */
LegioPlaytest *legio_playtest_new (const LegioPlaytestPlan *plan, GError **error);
LegioPlaytest *legio_playtest_ref (const LegioPlaytest *playtest);
void legio_playtest_unref (LegioPlaytest *playtest);

/* Whether it has `n_seeds`, or nobody left to play. */
gboolean legio_playtest_is_done (const LegioPlaytest *playtest, guint n_seeds);

/* The playtest after some more seeds, up to `n_seeds` in all: about `n_battles` battles, on
 * `n_jobs` threads. If one cannot be played, its opponent is left out and the new playtest starts
 * from nothing, so that no figure counts that opponent. It fails only if it is cancelled. */
LegioPlaytest *legio_playtest_play_on (const LegioPlaytest *playtest, guint n_seeds,
                                       guint n_battles, guint n_jobs, LegioProgress *progress,
                                       GError **error);

/* Whether it is `earlier`, or what that gave by playing on with the same opponents. */
gboolean legio_playtest_continues (const LegioPlaytest *playtest, const LegioPlaytest *earlier);

gboolean legio_playtest_compares (const LegioPlaytest *playtest);

/* Those of both versions. Playing on leaves each battle its index. */
guint legio_playtest_count_battles (const LegioPlaytest *playtest);
LegioPlayedBattle legio_playtest_get_battle (const LegioPlaytest *playtest, guint index);

/* Plays that battle again, as a game with every order and die. */
LegioGame *legio_playtest_record (const LegioPlaytest *playtest, guint index,
                                  const LegioProgress *progress, GError **error);

/* The mean of one of a row's sums over the battles, in points. */
double legio_playtest_average (const LegioPlaytest *playtest, LegioPoints sum);

/* Whether two rosters field the same units in the same order, whatever their names and rules. */
gboolean legio_rosters_field_the_same (const LegioRoster *a, const LegioRoster *b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioPlaytest, legio_playtest_unref)
