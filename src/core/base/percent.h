/* SPDX-License-Identifier: MIT */

/* Percentages for people, as their language writes them: "58%", or "58 %" in German. */

#pragma once

#include <glib.h>

#define LEGIO_PERCENT_SIZE 48

/* Takes a printf() format for the figure alone, as in LEGIO_PERCENT ("%.1f", 41.6). The string
 * lasts to the end of the enclosing block. */
#define LEGIO_PERCENT(...) legio_percent_print ((char[LEGIO_PERCENT_SIZE]){ 0 }, __VA_ARGS__)

const char *legio_percent_print (char buffer[LEGIO_PERCENT_SIZE], const char *format, ...)
    G_GNUC_PRINTF (2, 3);

/* A chance as a whole percentage, which is 0 or 100 only for what is impossible or certain. */
int legio_percent (double chance);

/* The same with its sign, to the end of the enclosing block. */
#define LEGIO_CHANCE(chance) LEGIO_PERCENT ("%d", legio_percent (chance))

/* Likewise to one decimal, with "under 0.1%" and "over 99.9%" at the ends. */
#define LEGIO_FINE_CHANCE(chance) legio_chance_print ((char[LEGIO_PERCENT_SIZE]){ 0 }, chance)

const char *legio_chance_print (char buffer[LEGIO_PERCENT_SIZE], double chance);
