/* SPDX-License-Identifier: MIT */

/* The scales that a roll is read against, each as a strip that runs across the column. They show
 * what a game does, and not what a rung's label says. */

#pragma once

#include "print/sheet/reference/phrases.h"

void legio_results_add_victory (const LegioReference *reference);
void legio_results_add_deviation (const LegioReference *reference);
void legio_results_add_failure (const LegioReference *reference);
