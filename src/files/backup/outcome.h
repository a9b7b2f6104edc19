/* SPDX-License-Identifier: MIT */

/* What a backup or a restore did with each file. */

#pragma once

#include "core/base/arrays.h"

typedef enum {
  LEGIO_OUTCOME_SAVED,     /* it is in the backup */
  LEGIO_OUTCOME_RESTORED,  /* it was missing */
  LEGIO_OUTCOME_SAME,      /* it was there already */
  LEGIO_OUTCOME_KEPT_BOTH, /* another was in its place, so it has a new name or id */
  LEGIO_OUTCOME_SKIPPED,   /* it could not be read or written, or has no place */
  LEGIO_N_OUTCOMES
} LegioOutcomeKind;

typedef struct {
  LegioOutcomeKind kind;
  char *file;
  char *note; /* what the player must be told of it; may be NULL */
} LegioOutcome;

/* An empty array of them. */
GPtrArray *legio_outcomes_new (void);

/* Copies both strings. */
LegioOutcome *legio_outcomes_add (GPtrArray *outcomes, LegioOutcomeKind kind, const char *file,
                                  const char *note);

/* Records the error's file as skipped. */
void legio_outcomes_add_error (GPtrArray *outcomes, const GError *error);

guint legio_outcomes_count (const GPtrArray *outcomes, LegioOutcomeKind kind);

/* Such as "12 files restored · 3 already there". */
char *legio_outcomes_summarize (const GPtrArray *outcomes);

/* As --tsv spells it. */
const char *legio_outcome_kind_id (LegioOutcomeKind kind);
