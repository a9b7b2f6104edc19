/* SPDX-License-Identifier: MIT */

/* What `backup` and `restore` print. */

#pragma once

#include "cli/command.h"

/* `outcomes` is of LegioOutcome. Gives LEGIO_EXIT_TROUBLE if a file was skipped. */
LegioExit legio_print_outcomes (const LegioInvocation *invocation, const GPtrArray *outcomes);
