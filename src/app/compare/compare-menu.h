/* SPDX-License-Identifier: MIT */

/* The menu of things to compare. Its items activate `compare.pick` with the version, a
 * LegioComparedKind and an id, and `compare.pick-file` with the version. */

#pragma once

#include "app/documents/workspace.h"
#include "core/difference/version.h"

#define LEGIO_PICK_TYPE "(uus)"

/* It offers rosters, or else rule sets and lists. The lists are those of `rules`. */
GMenuModel *legio_compare_menu_new (LegioWorkspace *workspace, const LegioRules *rules,
                                    LegioVersion version, gboolean of_rosters);
