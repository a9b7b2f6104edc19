/* SPDX-License-Identifier: MIT */

/* Taking house rules back to the built-in ones, a part at a time. Each changes a part in a copy of
 * the tree; `source` is the state that was copied. */

#pragma once

#include "files/editing/definition.h"

/* Makes the part as the built-in rules have it, and returns it. */
LegioPart *legio_part_reset (const LegioSource *source, LegioPart *part);

/* Puts back a built-in child that was removed, with what went with it, and returns it. */
LegioPart *legio_part_restore (const LegioSource *source, LegioPart *owner,
                               const LegioPart *removed);
