/* SPDX-License-Identifier: MIT */

/* Writes random rosters as people type them, in mixed styles, for the test of the text reader. It
 * knows the rule set's words, and nothing of how they are read. */

#pragma once

#include "tests/support/support.h"

/* Only the line with a planted ambiguity has this name. */
#define LEGIO_TEST_AMBIGUOUS_NAME "Undecided"

#define legio_test_one_of(dice, ...)                                                               \
  legio_test_pick_word (dice, (const char *[]){ __VA_ARGS__ },                                     \
                        G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))
const char *legio_test_pick_word (GRand *dice, const char *const *words, guint n_words);
gboolean legio_test_one_in (GRand *dice, int n);

/* If `from_list`, it has troops of one of the rule set's lists, under their own names. */
LegioRoster *legio_test_random_roster (const LegioRules *rules, gboolean from_list, GRand *dice);

/* Typed lines. If `ambiguous`, one more line has no single meaning. */
char *legio_test_type_lines (const LegioRoster *roster, gboolean ambiguous, GRand *dice);

/* Tab-separated lines with headings, perhaps under a title. */
char *legio_test_type_table (const LegioRoster *roster, GRand *dice);
