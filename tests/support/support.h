/* SPDX-License-Identifier: MIT */

/* The one header that a test needs: cmocka, scratch files, programs to run, and the built-in rules
 * and lists. A test program is a table of cmocka_unit_test() and a call of legio_test_run(). */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"
#include "tests/support/asserts.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

/* Returns main()'s exit status. A test with no setup of its own starts in a new, empty folder. */
#define legio_test_run(tests) legio_test_run_all (tests, G_N_ELEMENTS (tests))
int legio_test_run_all (const struct CMUnitTest *tests, gsize n_tests);

/* How many random samples a test takes: `quick` in the quick suite, which sets LEGIO_QUICK, and
 * otherwise `full`. */
guint legio_test_samples (guint quick, guint full);

/* The step of a sweep over every case: 1, but `long_step` in the quick suite and under the
 * sanitizers, where the whole sweep would take many minutes to run the same code again. */
guint legio_test_step (guint long_step);

/* Shared by the whole program, and never to be freed. It has none of a player's own files. */
LegioCatalog *legio_test_catalog (void);
const LegioRules *legio_test_rules (void);
const LegioArmy *legio_test_army (const char *id);

/* Fails the test if the default rules refuse the code. */
LegioUnit *legio_test_unit (const char *code);

/* A roster of the standard army with that id, or an empty one for NULL. */
LegioRoster *legio_test_roster (const char *army_id);

/* Appends a row, whether or not the roster's rules allow the code. */
LegioRow *legio_test_add (LegioRoster *roster, guint count, const char *code);

/* Under the rule set with that id: two of `first`, named "Guards", and one of `second`. */
LegioRoster *legio_test_small_roster (const char *rules, const char *first, const char *second);

/* A table's result, as assert_value() spells it. `situation` is tags split by spaces; it and `foe`
 * may be NULL. */
char *legio_test_read_table (const LegioRules *rules, const char *table, const char *code,
                             const char *situation, const char *foe);

/* The readers name the file "test.xml" in their messages. */
LegioRoster *legio_test_roster_from_bytes (GBytes *bytes, LegioCatalog *catalog, GError **error);
LegioRoster *legio_test_roster_from_text (const char *xml, GError **error);
char *legio_test_roster_to_text (const LegioRoster *roster);
void legio_test_save_roster (const LegioRoster *roster, const char *path);
