/* SPDX-License-Identifier: MIT */

/* Reads the lists that a rule set can use: the standard ones, and the player's own. House rules
 * also inherit the lists of the rule set that they are based on. */

#pragma once

#include "core/army/list.h"
#include "files/catalog/file-registry.h"

/* An empty array that owns its LegioLists. */
GPtrArray *legio_lists_new (void);

/* Returns them sorted, and records each one's file, or its fault, in the registry. */
GPtrArray *legio_lists_load (LegioFileRegistry *registry, const LegioRules *rules);

/* The same, less those of the player's lists that house rules inherit from a base that can read
 * them. It is empty if none of the player's lists is left. */
GPtrArray *legio_lists_load_uninherited (LegioFileRegistry *registry, const LegioRules *rules);

/* Records nothing. See legio_catalog_try_lists(). */
GPtrArray *legio_lists_try (const LegioFileRegistry *registry, const LegioRules *rules,
                            GPtrArray *refusals);

/* A sentence that names the standard lists that house rules cannot read, or NULL. `lists` are those
 * that they can. */
char *legio_lists_describe_left_out (const LegioRules *rules, const GPtrArray *lists);

const LegioArmy *legio_lists_find_army (const GPtrArray *lists, const char *id);

/* Lets `list` take troops from those of `lists` that it names as allies, or that are open. */
void legio_list_add_allies (LegioList *list, const GPtrArray *lists);

/* Whether one of the rule set's suggestions has that id. It reads none of them. */
gboolean legio_lists_suggest (const LegioRules *rules, const char *id);

/* Reads the suggestions whose ids the `others` leave free. `all` gains both, borrowed and in order.
 */
GPtrArray *legio_lists_load_suggestions (LegioFileRegistry *registry, const LegioRules *rules,
                                         const GPtrArray *others, GPtrArray *all);
