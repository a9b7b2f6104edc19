/* SPDX-License-Identifier: MIT */

/* A difference: one thing that is not the same in two rosters, lists or rule sets, in words. */

#pragma once

#include "core/base/arrays.h"

/* Parts the steps of a `what` that leads from the whole to the part, as in "Cost › Elite". */
#define LEGIO_PLACE_SEPARATOR " › "

typedef struct {
  char *topic;  /* what kind of thing it is about, such as a table's name */
  char *what;   /* such as "Hastati, Melee against Heavy Cavalry" */
  char *before; /* empty if it was added */
  char *after;  /* empty if it was removed */
} LegioDifference;

/* An empty array of LegioDifference. */
GPtrArray *legio_differences_new (void);

/* Copies the strings. Adds nothing if `before` and `after` are the same. */
void legio_differences_add (GPtrArray *differences, const char *topic, const char *what,
                            const char *before, const char *after);

/* For something that has moved among its fellows. The indexes count from 0. */
void legio_differences_add_move (GPtrArray *differences, const char *topic, const char *what,
                                 guint before, guint after);

/* One line, such as "Hastati, Cost: 14 → 15". */
char *legio_difference_describe (const LegioDifference *difference);

/* One sentence, which gives the first difference of every topic and counts those that it leaves
 * out. It is empty if there are none. */
char *legio_differences_summarize (const GPtrArray *differences);
