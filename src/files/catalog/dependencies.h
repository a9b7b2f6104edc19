/* SPDX-License-Identifier: MIT */

/* The rule sets and lists that a roster, battle or list depends on, which are what its file must
 * carry to be the same for someone else: its rule set and each that that is based on, its list,
 * that list's allies, and the lists that are open to every army. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/catalog/catalog.h"

typedef enum {
  LEGIO_CARRY_OWN, /* those that are not built in */
  LEGIO_CARRY_ALL,
} LegioCarryScope;

typedef struct {
  LegioCatalog *catalog;
  GPtrArray *rules;         /* of LegioRules, borrowed, some of which may be `missing` */
  GPtrArray *lists;         /* of LegioList, borrowed */
  GPtrArray *missing_lists; /* of ids */
} LegioDependencies;

LegioDependencies *legio_dependencies_new (LegioCatalog *catalog);
void legio_dependencies_free (LegioDependencies *dependencies);

void legio_dependencies_add_rules (LegioDependencies *dependencies, const LegioRules *rules);
void legio_dependencies_add_roster (LegioDependencies *dependencies, const LegioRoster *roster);
void legio_dependencies_add_battle (LegioDependencies *dependencies, const LegioBattle *battle);

/* Adds what the list depends on, but not the list. */
void legio_dependencies_add_list (LegioDependencies *dependencies, const LegioSource *list);

/* Of LegioSource: the rule sets, and then the lists. */
GPtrArray *legio_dependencies_list_sources (const LegioDependencies *dependencies,
                                            LegioCarryScope scope);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioDependencies, legio_dependencies_free)
