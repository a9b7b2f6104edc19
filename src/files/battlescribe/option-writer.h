/* SPDX-License-Identifier: MIT */

/* Writes a troop type's options into its entry in the game system. */

#pragma once

#include "files/battlescribe/type-options.h"
#include "files/xml/xml-writer.h"

/* Writes the `selectionEntryGroups` element. `plain` is the type's plainest unit, whose options are
 * the defaults where something must be selected. */
void legio_battlescribe_add_option_groups (LegioXmlWriter *writer, const LegioTypeOptions *options,
                                           const LegioUnit *plain);
