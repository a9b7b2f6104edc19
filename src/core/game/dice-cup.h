/* SPDX-License-Identifier: MIT */

/* Where a game's dice come from: a generator, a record, or a player's own hand. */

#pragma once

#include <glib.h>

typedef struct {
  int (*roll) (gpointer data, int sides); /* from 1 to `sides` */
  gpointer data;
} LegioDiceCup;
