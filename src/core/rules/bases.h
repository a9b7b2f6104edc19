/* SPDX-License-Identifier: MIT */

#pragma once

/* How far to follow a rule set's `base`. Two players' files can be based on each other in a circle.
 */
#define LEGIO_MAX_BASES 16
