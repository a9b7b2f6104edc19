/* SPDX-License-Identifier: MIT */

/* Fights in any rule set. A fighter is written as its code and then its situation, split by spaces:
 * "Inf*Heavy,Pike flank hits=1". Each function fails the test if the rules refuse any of that. */

#pragma once

#include "core/odds/odds.h"
#include "tests/support/support.h"

#define assert_chance(got, expected) assert_near (got, expected, 1e-9)

const LegioRules *legio_test_rule_set (const char *id);

/* This one also checks that the outcomes add up to 1, where the rules have odds. */
LegioDuel legio_test_duel (const char *rules, const char *attacker, const char *defender);
LegioVolley legio_test_volley (const char *rules, const char *shooter, const char *target);

/* The chance in one of a style's columns, or NaN if it has no such column. */
#define legio_test_trial(result, contest, column)                                                  \
  legio_test_find_trial ((result).style->trials[contest], (result).trials, column)
double legio_test_find_trial (const LegioTrial *trials, const double *chances, const char *column);
