/* SPDX-License-Identifier: MIT */

/* Legio in German, which need not be installed. */

#pragma once

#include "tests/support/support.h"

/* As legio_test_cli(). */
#define legio_test_cli_in_german(...)                                                              \
  legio_test_cli_with (&(LegioTestSetting){ .german = TRUE }, __VA_ARGS__)

/* Switches this process to German until it exits. Call it first in main(). */
void legio_test_speak_german (void);

/* Copies the default rules to `path` as house rules, with each of `changes` (a text and then its
 * replacement, up to a NULL) made once. */
void legio_test_write_house_rules (const char *path, const char *const *changes);
