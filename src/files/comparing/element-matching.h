/* SPDX-License-Identifier: MIT */

/* Finds which elements of two versions of a rule set or list stand for the same thing. */

#pragma once

#include "core/difference/matching.h"
#include "files/editing/element.h"

/* Returns LegioCounterparts for their children with that element name. */
GArray *legio_element_match_children (const LegioElement *before, const LegioElement *after,
                                      const char *element_name);

/* The element names of their children, each once. The strings are interned. */
GPtrArray *legio_element_list_child_names (const LegioElement *before, const LegioElement *after);
