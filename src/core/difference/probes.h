/* SPDX-License-Identifier: MIT */

/* Probes: the foes and situations in which to read two versions of a table, so that each of their
 * rows, columns and modifiers has a chance to apply. */

#pragma once

#include "core/difference/version.h"
#include "core/rules/working.h"

/* The situations of a unit and its foe, in each version's tags. */
typedef struct {
  LegioTags own[LEGIO_N_VERSIONS];
  LegioTags foe[LEGIO_N_VERSIONS];
  char *label; /* such as "Attacking, foe: In cover"; empty for no situation */
} LegioProbeSituation;

typedef struct {
  LegioUnit *units[LEGIO_N_VERSIONS]; /* both NULL for no foe */
  char *label;
} LegioProbeFoe;

/* One version of a table. */
typedef struct {
  const LegioRules *rules;
  const LegioTable *table;    /* NULL if this version lacks it */
  const GPtrArray *modifiers; /* of LegioModifier, from lists, for any table */
} LegioProbed;

/* Of LegioProbeSituation. The first is no situation at all. */
GPtrArray *legio_probe_list_situations (const LegioProbed tables[LEGIO_N_VERSIONS]);

/* Of LegioProbeFoe: no foe, and then all that either table can tell apart, the plainest first. Sets
 * `complete` to FALSE if there were too many to try. */
GPtrArray *legio_probe_list_foes (const LegioProbed tables[LEGIO_N_VERSIONS], gboolean *complete);
