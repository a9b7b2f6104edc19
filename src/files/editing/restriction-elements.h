/* SPDX-License-Identifier: MIT */

/* What the list editor must know of quotas, upgrades and allies, beyond their forms. */

#pragma once

#include "files/editing/definition.h"

/* For a new upgrade or ally: the first option or list that would make no fault and no warning, or
 * else the first that is not taken. NULL for any other element, or if all are taken. */
char *legio_restriction_propose_value (const LegioDefinition *definition,
                                       const LegioElement *element, const LegioField *field);

/* A quota or ally in words. It is empty while the list has a fault. */
char *legio_restriction_element_describe (const LegioDefinition *definition,
                                          const LegioElement *element);

/* The element that a troop, upgrade, quota or ally of the definition's list was read from; for an
 * upgrade, its troop's. For NULL it is that of `army`. */
const LegioElement *legio_definition_find_source (const LegioDefinition *definition,
                                                  const LegioArmy *army, gconstpointer part);
