/* SPDX-License-Identifier: MIT */

/* Dice from a seed. The nth die depends only on the seed and on n, so orders that are undone and
 * given again meet the same dice. */

#pragma once

#include "core/game/dice-cup.h"

typedef struct {
  guint32 seed;
  guint rolled; /* how many dice have been rolled already */
} LegioSeededDice;

/* The cup borrows `dice`, and counts its rolls there. */
LegioDiceCup legio_seeded_dice_cup (LegioSeededDice *dice);
