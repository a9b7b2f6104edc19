/* SPDX-License-Identifier: MIT */

/* What differs between two rule sets, or two lists, as they are written: one difference for each
 * field or cell that changed, and for each element that was added, removed or moved. */

#pragma once

#include "core/difference/difference.h"
#include "core/difference/version.h"
#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* Takes two roots of the same kind, which may have faults, and the catalog of each. Returns
 * LegioDifference, whose `what` starts with its topic unless that is the root's own. */
GPtrArray *legio_definitions_list_differences (const LegioElement *const roots[LEGIO_N_VERSIONS],
                                               LegioCatalog *const catalogs[LEGIO_N_VERSIONS]);
