/* SPDX-License-Identifier: MIT */

/* House rules take some tables, scales and tags from their base if they lack them (see
 * LEGIO_NEED_INHERITED), and every published paragraph. So rules that were saved before Legio had
 * those have not removed them. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* Whether house rules that lack this element of `base` inherit it. */
gboolean legio_element_is_inherited (const LegioElement *element, const LegioRules *base);

/* Whether it is a paragraph that house rules once copied from their base, and that is not used. */
gboolean legio_element_is_retired (const LegioElement *element);

/* Adds what `parent` inherits from its counterpart in `base`. Each goes after the element that it
 * follows there, so that it does not seem to have moved. */
void legio_element_inherit_children (LegioElement *parent, const LegioElement *base_parent,
                                     const LegioRules *base);

/* A copy of the rule set or list, with an element for each thing that it inherits, and none that
 * is retired. */
LegioElement *legio_element_copy_with_inherited (const LegioElement *root, LegioCatalog *catalog);
