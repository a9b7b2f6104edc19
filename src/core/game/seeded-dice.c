/* SPDX-License-Identifier: MIT */

#include "core/game/seeded-dice.h"

/* The nth output of SplitMix64 (Steele, Lea and Flood, 2014). GRand cannot start at its nth. */
static guint64
mix (guint64 seed, guint64 n)
{
  guint64 bits = seed + n * G_GUINT64_CONSTANT (0x9E3779B97F4A7C15);

  bits = (bits ^ bits >> 30) * G_GUINT64_CONSTANT (0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 27) * G_GUINT64_CONSTANT (0x94D049BB133111EB);
  return bits ^ bits >> 31;
}

static int
roll (gpointer data, int sides)
{
  LegioSeededDice *dice = data;

  return (int) (mix (mix (dice->seed, 1), ++dice->rolled) % sides) + 1;
}

LegioDiceCup
legio_seeded_dice_cup (LegioSeededDice *dice)
{
  return (LegioDiceCup){ roll, dice };
}
