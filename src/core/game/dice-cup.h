/* SPDX-License-Identifier: MIT */

/* Where a game's dice come from: a generator, or a record. */

#pragma once

#include <glib.h>

typedef struct {
  int (*roll) (gpointer data, int sides); /* from 1 to `sides` */
  gpointer data;
} LegioDiceCup;
