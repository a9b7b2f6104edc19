/* SPDX-License-Identifier: MIT */

/* A roster's verdict, as the commands that check one print it. */

#pragma once

#include "core/army/check.h"

/* Such as "Legal · 281 of 275 points · 29 units". */
char *legio_verdict_summarize (const LegioVerdict *verdict, const LegioRoster *roster);

/* Prints "file:line: error: …" for each problem, with legio_print_line() or
 * legio_print_message(). */
void legio_verdict_print_problems (const LegioVerdict *verdict, const LegioRoster *roster,
                                   const char *path, void (*print) (const char *format, ...));
