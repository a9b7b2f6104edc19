/* SPDX-License-Identifier: MIT */

/* Reads a list in any format, and spells what came of it as one string for a test to compare. */

#pragma once

#include "tests/support/support.h"

/* As in "4 HI*PK,Sh; 1 General". Rows of no units are left out. */
char *legio_test_spell_rows (const LegioRoster *roster);

/* Takes `bytes`. Returns the rows, or else the error; and then each warning on a line of its own.
 * `name` gives the format, and `sheet` may be NULL. */
char *legio_test_import (const char *name, GBytes *bytes, const char *sheet);

/* The text of the file's first extract. Takes `bytes`, and fails the test if they are refused. */
char *legio_test_extract (const char *name, GBytes *bytes);
