/* SPDX-License-Identifier: MIT */

/* The two sides of a comparison, as the index of a pair. */

#pragma once

typedef enum {
  LEGIO_BEFORE,
  LEGIO_AFTER,
  LEGIO_N_VERSIONS,
} LegioVersion;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_VERSION(version)                                                             \
  for (LegioVersion version = 0; version < LEGIO_N_VERSIONS; version++)
/* NOLINTEND(bugprone-macro-parentheses) */
