/* SPDX-License-Identifier: MIT */

/* A fuzz target for each of Legio's readers. Each takes any bytes at all, does what the programs
 * would do with whatever the reader accepts, and aborts if an invariant does not hold. */

#pragma once

#include "files/catalog/catalog.h"

typedef struct {
  const char *name; /* also that of its folder in the corpus */

  /* Returns whether the reader accepted the input. */
  gboolean (*run) (GBytes *input, LegioCatalog *catalog);
  gboolean is_xml;
} LegioFuzzTarget;

/* Ends with one that has no name. */
extern const LegioFuzzTarget legio_fuzz_targets[];
