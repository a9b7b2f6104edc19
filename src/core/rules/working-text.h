/* SPDX-License-Identifier: MIT */

/* A working in words, the same on the screen, on paper and in a terminal. */

#pragma once

#include "core/rules/working.h"

/* What the step is for, such as "Elite (base under 10)". */
char *legio_step_describe (const LegioStep *step);

/* Its figure: "9" for a base, "+1" for a modifier, and an empty string for a remark. */
char *legio_step_describe_amount (const LegioStep *step);

/* All the steps, each with its figure, joined by `separator`. */
char *legio_working_describe (const LegioWorking *working, const char *separator);
