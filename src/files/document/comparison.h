/* SPDX-License-Identifier: MIT */

/* A comparison of two rosters, two lists or two rule sets. It never changes once made, and is a
 * document itself, so it can be printed. */

#pragma once

#include "core/difference/roster-comparison.h"
#include "files/document/document.h"

typedef struct {
  char *labels[LEGIO_N_VERSIONS];
  const GPtrArray *differences;   /* of LegioDifference */
  LegioRosterComparison *rosters; /* NULL for lists and rule sets */
} LegioComparison;

/* `labels` are what the player knows the two by. Fails unless they are of one of those kinds. */
LegioComparison *legio_comparison_new (const LegioDocument *const documents[LEGIO_N_VERSIONS],
                                       const char *const labels[LEGIO_N_VERSIONS], GError **error);
LegioComparison *legio_comparison_ref (const LegioComparison *comparison);
void legio_comparison_unref (LegioComparison *comparison);

/* Such as "3 differences". */
char *legio_comparison_describe_count (const LegioComparison *comparison);

LegioDocument *legio_document_new_comparison (const LegioComparison *comparison,
                                              LegioCatalog *catalog);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioComparison, legio_comparison_unref)
