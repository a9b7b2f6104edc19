/* SPDX-License-Identifier: MIT */

/* A part in a few words, for its row in an editor. */

#pragma once

#include "files/editing/definition.h"

/* Strings, ending with NULL: a chip for each thing that must hold. */
GPtrArray *legio_part_describe_conditions (const LegioSource *source, const LegioPart *part);

/* Troops, or the plainest unit of a type. NULL for any other part, and while there is a fault. */
LegioUnit *legio_part_make_unit (const LegioSource *source, const LegioPart *part);

/* The line beneath its name, which may be NULL or empty. `unit` is from the last. */
char *legio_part_describe (const LegioSource *source, const LegioPart *part, const LegioUnit *unit);
