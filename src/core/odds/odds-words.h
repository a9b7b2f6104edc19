/* SPDX-License-Identifier: MIT */

/* Odds in words, the same on the screen and in a terminal. */

#pragma once

#include "core/base/percent.h"
#include "core/odds/matchup.h"

/* Each gives lines of "what: how much". */
char *legio_duel_describe (const LegioDuel *duel);
char *legio_volley_describe (const LegioVolley *volley);

const char *legio_combat_role_name (LegioContest contest, LegioCombatRole role);

/* What the numbers of a heat map are. */
const char *legio_stance_explain (const LegioMatchup *matchup, LegioMatchupStance stance);

/* In place of a figure that could not be worked out. */
#define LEGIO_SIGN_FAILED "!"

/* One of them: a percentage, two factors such as "5:2", that sign, or a dash for no fight. */
char *legio_matchup_describe_cell (const LegioMatchup *matchup, LegioMatchupStance stance,
                                   guint ours, guint theirs);

/* Such as "Best against Archers (91%), worst against Phalanx (20%)", or NULL if it has no fights.
 * It says so where some could not be worked out. */
char *legio_matchup_describe_extremes (const LegioMatchup *matchup, LegioMatchupStance stance,
                                       guint ours);

/* A line for each enemy unit that beats all of ours in melee or is not known to be matched, or
 * one that says that there are none. In rules with no odds, it says that. */
char *legio_matchup_describe_unanswered (const LegioMatchup *matchup);

/* A line that explains LEGIO_SIGN_FAILED, and one for each cause. Empty if nothing failed. */
char *legio_matchup_describe_failures (const LegioMatchup *matchup);

char *legio_matchup_describe_title (const LegioMatchup *matchup);

const char *legio_odds_caveat (void);
