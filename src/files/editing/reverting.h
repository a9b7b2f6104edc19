/* SPDX-License-Identifier: MIT */

/* Reverts house rules to the built-in ones, an element at a time. Each function changes a copy of
 * the tree; `definition` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Makes the element as the built-in rules have it, and returns it. */
LegioElement *legio_element_reset (const LegioDefinition *definition, LegioElement *element);

/* Restores a built-in child that was removed, and whatever was removed with it. Returns the
 * child. */
LegioElement *legio_element_restore (const LegioDefinition *definition, LegioElement *owner,
                                     const LegioElement *removed);
