/* SPDX-License-Identifier: MIT */

/* What the page, the printout and the command line all say of a playtest. */

#pragma once

#include "core/playtest/playtest.h"

/* Such as "Playtest: Later Carthage". */
char *legio_playtest_describe_title (const LegioRoster *roster);

/* Such as "Later Carthage (281 points)". */
char *legio_roster_describe_with_size (const LegioRoster *roster);

/* How the army does, or how it does against its other version. */
char *legio_playtest_describe_verdict (const LegioPlaytest *playtest);

/* The sizes of the armies, and any unusual table or player. */
char *legio_playtest_describe_terms (const LegioPlaytest *playtest);

/* How many battles the figures are from and their seeds, and then the terms. */
char *legio_playtest_describe_scope (const LegioPlaytest *playtest);

/* Lines on unequal points, opponents that were left out and what the rules lack. May be empty. */
char *legio_playtest_describe_warnings (const LegioPlaytest *playtest);

/* "weaker", "no clear difference" or "stronger". */
const char *legio_score_name_verdict (LegioScore score);

/* "Lost", "Drawn" or "Won". */
const char *legio_battle_outcome_name (LegioBattleOutcome outcome);

/* Such as "0.62 (0.59 to 0.65)", and its two parts. */
char *legio_score_describe (LegioScore score);
char *legio_score_describe_figure (LegioScore score);
char *legio_score_describe_interval (LegioScore score);

/* Such as "+0.07 (+0.01 to +0.13)", or "none (−0.05 to +0.10)". */
char *legio_gain_describe (LegioGain gain);
