/* SPDX-License-Identifier: MIT */

/* The codes and ids that an edit of a rule set has changed, and the repair of the player's lists,
 * rosters and battles that still use the old ones. */

#pragma once

#include "core/base/progress.h"
#include "files/editing/definition.h"

typedef struct {
  guint key;                /* of the type, option, class, group or table */
  const char *element_name; /* which of those it is */
  char *from;
  char *to;
} LegioRenaming;

/* Of LegioRenaming: how `after` differs from `before`, an earlier state of the same rule set. */
GPtrArray *legio_definition_list_renamings (const LegioDefinition *before,
                                            const LegioDefinition *after);

/* Gives the XML of a list, roster or battle with the new codes, and its comments kept. It returns
 * NULL with no error for a file that has none of the old ones, or is for other rules than those
 * with the id `rules_id`. */
GBytes *legio_renamings_apply (const GPtrArray *renamings, const char *rules_id, GBytes *xml,
                               const char *name, GError **error);

/* Of LegioRenaming, borrowed: those of types and options that the lists of `base`, which may be
 * NULL, know by the old code. */
GPtrArray *legio_renamings_list_inherited (const GPtrArray *renamings, const LegioRules *base);

/* Makes each old code another spelling of its type or option in `root`, unless `rules`, which were
 * built from that, know the word. `kept` gains each, to be freed. */
void legio_renamings_keep_spellings (const GPtrArray *renamings, const LegioRules *rules,
                                     LegioElement *root, GPtrArray *kept);
