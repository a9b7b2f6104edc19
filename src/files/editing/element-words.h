/* SPDX-License-Identifier: MIT */

/* An element in a few words, for its row in an editor. */

#pragma once

#include "files/editing/definition.h"

/* Strings, ending with NULL: a chip for each thing that must hold. */
GPtrArray *legio_element_describe_conditions (const LegioDefinition *definition,
                                              const LegioElement *element);

/* Troops, or the plainest unit of a type. NULL for any other element, and while there is a fault.
 */
LegioUnit *legio_element_make_unit (const LegioDefinition *definition, const LegioElement *element);

/* The line beneath its name, which may be NULL or empty. `unit` is from the last. */
char *legio_element_describe (const LegioDefinition *definition, const LegioElement *element,
                              const LegioUnit *unit);
