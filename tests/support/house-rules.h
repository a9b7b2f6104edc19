/* SPDX-License-Identifier: MIT */

/* House rules for tests, made by replacing text in a built-in rule set. */

#pragma once

#include "tests/support/support.h"

/* The id of those rules, and their file in the current folder. */
#define LEGIO_TEST_HOUSE "house"
#define LEGIO_TEST_HOUSE_FILE "house.xml"

/* Writes a copy of `base` that is based on it, with every `from` replaced by `to`, and reads it
 * into legio_test_catalog(). Fails the test if there is no `from`, or the copy does not open. */
const LegioRules *legio_test_house_rules (const char *base, const char *from, const char *to);
