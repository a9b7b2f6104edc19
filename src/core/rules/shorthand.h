/* SPDX-License-Identifier: MIT */

/* A unit as text: the shorthand of the published lists, and the same thing in words. */

#pragma once

#include "core/rules/unit.h"

/* Reads a type and then options, split by asterisks or commas. Always gives a unit; look at its
 * `fault` to learn whether the code was any good. */
LegioUnit *legio_shorthand_read (const LegioRules *rules, const char *code);

/* Skips a count such as the "3 " or "3 × " before a code or name. Without one, `count` is 1. */
const char *legio_shorthand_take_count (const char *text, guint *count);

/* The one spelling that Legio writes. Reading it gives an equal unit. */
char *legio_shorthand_write (const LegioUnit *unit);

/* The unit in words, such as "Heavy Cavalry, short spear, shield · Elite". */
char *legio_unit_describe (const LegioUnit *unit);

/* The same, leaving out the options that have the tag. */
char *legio_unit_describe_without (const LegioUnit *unit, LegioArmyNeed tag);

/* What the option is called in this unit's hands. */
const char *legio_unit_option_name (const LegioUnit *unit, const LegioOption *option);
