/* SPDX-License-Identifier: MIT */

/* Taking house rules back to the built-in ones, an element at a time. Each changes an element in a
 * copy of the tree; `definition` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Makes the element as the built-in rules have it, and returns it. */
LegioElement *legio_element_reset (const LegioDefinition *definition, LegioElement *element);

/* Puts back a built-in child that was removed, with what went with it, and returns it. */
LegioElement *legio_element_restore (const LegioDefinition *definition, LegioElement *owner,
                                     const LegioElement *removed);
