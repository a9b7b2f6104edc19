/* SPDX-License-Identifier: MIT */

/* The situations that a game works out from a position, as bits. */

#pragma once

#include "core/rules/rules.h"

/* Each stands for a tag. */
typedef enum {
  LEGIO_STANCE_ATTACKING = 1 << 0,
  LEGIO_STANCE_FIRING = 1 << 1,
  LEGIO_STANCE_IN_MELEE = 1 << 2,
  LEGIO_STANCE_LATER_ROUND = 1 << 3,
  LEGIO_STANCE_STAND_LOST = 1 << 4,
  LEGIO_STANCE_LEFT_FLANK = 1 << 5, /* this and the next two: where it stands to its foe */
  LEGIO_STANCE_RIGHT_FLANK = 1 << 6,
  LEGIO_STANCE_REAR = 1 << 7,
  LEGIO_STANCE_UPHILL = 1 << 8,
  LEGIO_STANCE_GENERAL = 1 << 9,
  LEGIO_STANCE_SKIRMISHING = 1 << 10,
  LEGIO_STANCE_LONG_RANGE = 1 << 11,
  LEGIO_STANCE_OFF_ROAD = 1 << 12, /* takes the road's tag away, for a move that leaves it */
} LegioStanceFlags;

void legio_stance_flags_add_tags (guint flags, const LegioRules *rules, LegioTags *tags);

/* The flags that could change whether any of these tags is set. */
guint legio_stance_flags_among (const LegioRules *rules, const LegioTags *tags);
