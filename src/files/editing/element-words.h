/* SPDX-License-Identifier: MIT */

/* Short descriptions of an element, for its row in an editor. */

#pragma once

#include "files/editing/definition.h"

/* Strings, ending with NULL: the text of a chip for each test in its condition. */
GPtrArray *legio_element_describe_conditions (const LegioDefinition *definition,
                                              const LegioElement *element);

/* The unit of a <troop>, or the default unit of a <type>. NULL for any other element, and while
 * the definition is not built, and for a type while the rule set has a fault. */
LegioUnit *legio_element_make_unit (const LegioDefinition *definition, const LegioElement *element);

/* That unit under the special rules of its troop and its list. */
LegioUnitState legio_element_unit_state (const LegioDefinition *definition,
                                         const LegioElement *element, const LegioUnit *unit);

/* Such as "14 points", or "not priced". */
char *legio_unit_state_describe_cost (const LegioUnitState *state);

/* Its subtitle, which may be NULL or empty. `unit` is from legio_element_make_unit(). */
char *legio_element_describe (const LegioDefinition *definition, const LegioElement *element,
                              const LegioUnit *unit);

/* Whether it is a list's quota or ally, which legio_element_describe() makes a sentence of. */
gboolean legio_element_is_restriction (const LegioElement *element);
