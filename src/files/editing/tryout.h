/* SPDX-License-Identifier: MIT */

/* The try-out beside a card: what a sample unit costs, and how it fares against an enemy. */

#pragma once

#include "files/editing/definition.h"

/* A unit as the keys of its type and options, so that it outlasts edits, even of their codes. */
typedef struct {
  guint key;
  guint amount;
} LegioUnitPart;

/* Here and below, `definition` is a built rule set with no fault. Returns LegioUnitPart. */
GArray *legio_unit_list_parts (const LegioDefinition *definition, const LegioUnit *unit);

/* The unit that `parts` give, if it has the card's `subject` and may be fielded. Otherwise, and for
 * NULL, the plainest that has it. */
LegioUnit *legio_tryout_make_unit (const LegioDefinition *definition, const LegioElement *subject,
                                   const GArray *parts);

/* Likewise, or else the first type that fights. */
LegioUnit *legio_tryout_make_enemy (const LegioDefinition *definition, const GArray *parts);

typedef struct {
  char *unit; /* both in words */
  char *enemy;
  char *cost;
  char *working; /* of the cost, or else why the unit may not be fielded */
  char *stats;
  char *duel; /* a line each for attacking, being attacked and shooting */
} LegioTryoutReport;

LegioTryoutReport *legio_tryout_report_new (const LegioUnit *unit, const LegioUnit *enemy);
void legio_tryout_report_free (LegioTryoutReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTryoutReport, legio_tryout_report_free)
