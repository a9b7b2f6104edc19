/* SPDX-License-Identifier: MIT */

/* The exact odds of one unit against another, by whichever dice procedure their rule set names.
 * Nothing here keeps any state, so any thread may ask. */

#pragma once

#include "core/odds/fight.h"

/* For readers: binds the procedure that the rule set names, and its needs. */
void legio_odds_bind (LegioRules *rules);

/* Front to front, in the open, at full strength. */
LegioFight legio_fight_plain (const LegioUnitState *attacker, const LegioUnitState *defender);

/* Where there are no odds, both fail with an explanation for the player. */
gboolean legio_odds_duel (const LegioFight *fight, LegioDuel *duel, GError **error);
gboolean legio_odds_volley (const LegioFight *fight, LegioVolley *volley, GError **error);

/* Whether the error, which may be NULL, is of odds that could not be worked out. The others are of
 * units to which the rules give no fight, such as a General. */
gboolean legio_odds_error_is_failure (const GError *error);

/* Returns LegioFactor, for a contest that has odds. */
GPtrArray *legio_odds_explain (const LegioFight *fight, LegioContest contest);

/* Fails, with an explanation, for a rule set that gives no odds at all. */
gboolean legio_odds_check_rules (const LegioRules *rules, GError **error);

/* NULL for such a rule set. */
const LegioDiceStyle *legio_odds_style (const LegioRules *rules);

/* The chance that a volley succeeds: that it drives the target back or destroys it or, in rules
 * where no volley drives a unit back, that it hits. */
double legio_volley_chance (const LegioVolley *volley);

/* Fails, with an explanation, if the unit never has odds in this role, whoever its foe. */
gboolean legio_odds_check_unit (const LegioUnit *unit, LegioContest contest, LegioCombatRole role,
                                GError **error);

/* How many hits the unit has when it is fresh; 0 if the rules give it none. */
guint legio_unit_state_hits (const LegioUnitState *state);
