/* SPDX-License-Identifier: MIT */

/* The impact of house rules on the lists: which units and armies change in price, and which are no
 * longer valid. */

#pragma once

#include "core/base/progress.h"
#include "files/editing/definition.h"

typedef struct {
  char *name;
  char *detail; /* a unit's code; empty for an army */
  LegioPoints before;
  LegioPoints after;
} LegioPriceChange;

typedef struct {
  /* Of LegioPriceChange, against the built-in rules or, for a list that was written for these house
   * rules, against their last saved version. A unit that many lists have appears once. */
  GPtrArray *units;
  GPtrArray *armies;

  GPtrArray *breakages; /* of sentences: the troops and lists that the rules no longer allow */
  GPtrArray *warnings;  /* of GError: what Legio reads of a rule set, and these rules lack */
} LegioImpact;

/* `definition` is a rule set with no fault. */
LegioImpact *legio_impact_new (const LegioDefinition *definition);
void legio_impact_free (LegioImpact *impact);

/* The same in two steps. The first borrows from the catalog each LegioArmy to compare with. The
 * second may run in a worker thread, and gives NULL if it is cancelled. */
GPtrArray *legio_impact_list_former_armies (const LegioDefinition *definition);
LegioImpact *legio_impact_compute (const LegioDefinition *definition,
                                   const GPtrArray *former_armies, LegioProgress *progress);

/* Of sentences: what would newly break if `definition`, a rule set with no fault, became `trial`.
 * It may run in a worker thread, and gives NULL if it is cancelled. */
GPtrArray *legio_impact_list_new_breakages (const LegioDefinition *definition,
                                            const LegioDefinition *trial, LegioProgress *progress);

/* Of strings: the names of the lists that were written for this rule set, as it was last saved. */
GPtrArray *legio_impact_list_dependants (const LegioDefinition *definition);

/* Such as "12 → 13 (+1)". */
char *legio_price_change_describe (const LegioPriceChange *change);

/* The name and notes of a rule set with no fault, and then its impact. */
char *legio_impact_to_text (const LegioDefinition *definition);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioImpact, legio_impact_free)
