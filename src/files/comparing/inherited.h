/* SPDX-License-Identifier: MIT */

/* House rules take some tables, scales and tags from their base if they lack them: see
 * LEGIO_NEED_INHERITED. So rules that were saved before Legio had those have not removed them. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* A copy of the rule set or list, with an element for each thing that it inherits. */
LegioElement *legio_element_copy_with_inherited (const LegioElement *root, LegioCatalog *catalog);
