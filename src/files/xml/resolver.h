/* SPDX-License-Identifier: MIT */

/* The interface through which a reader looks up the rule sets and armies that a file names by id.
 * The catalog provides one. Whatever a resolver returns must outlive what is read with it. */

#pragma once

#include "core/army/list.h"

typedef struct {
  /* Never fails. A NULL id gives the chosen rule set, and an unknown id one that is `missing`. */
  const LegioRules *(*find_rules) (gpointer data, const char *id);

  /* Takes "list" or "list/variant". Returns NULL if there is no such army. */
  const LegioArmy *(*find_army) (gpointer data, const LegioRules *rules, const char *id);

  /* Whether it came with Legio, and so is the same as when any file was saved. */
  gboolean (*is_built_in) (gpointer data, const LegioRules *rules);

  gpointer data;
} LegioResolver;

/* The rule set's terrain tables. One that has none uses those of the rule set that it is based on,
 * or else those of the default. */
const LegioTerrain *legio_resolver_require_terrain (const LegioResolver *resolver,
                                                    const LegioRules *rules, GError **error);
