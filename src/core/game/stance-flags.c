/* SPDX-License-Identifier: MIT */

#include "core/game/stance-flags.h"

#include "core/combat/combat.h"
#include "core/game/game-needs.h"

/* In the order of LegioStanceFlags. */
static const struct {
  LegioPurpose purpose;
  guint need;
} flag_tags[] = {
  { LEGIO_PURPOSE_COMBAT, LEGIO_COMBAT_ATTACKING },
  { LEGIO_PURPOSE_COMBAT, LEGIO_COMBAT_FIRING },
  { LEGIO_PURPOSE_COMBAT, LEGIO_COMBAT_IN_MELEE },
  { LEGIO_PURPOSE_COMBAT, LEGIO_COMBAT_LATER_ROUND },
  { LEGIO_PURPOSE_COMBAT, LEGIO_COMBAT_STAND_LOST },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_LEFT_FLANK },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_RIGHT_FLANK },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_REAR },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_UPHILL },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_GENERAL },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_SKIRMISHING },
  { LEGIO_PURPOSE_GAME, LEGIO_GAME_TAG_LONG_RANGE },
};

static const LegioBinding *
binding_of (const LegioRules *rules, guint bit)
{
  return &rules->bindings[flag_tags[bit].purpose][flag_tags[bit].need];
}

void
legio_stance_flags_add_tags (guint flags, const LegioRules *rules, LegioTags *tags)
{
  for (guint bit = 0; bit < G_N_ELEMENTS (flag_tags); bit++)
    if ((flags >> bit & 1) != 0)
      legio_binding_add_to (binding_of (rules, bit), tags);
}

guint
legio_stance_flags_among (const LegioRules *rules, const LegioTags *tags)
{
  guint flags = LEGIO_STANCE_OFF_ROAD;

  for (guint bit = 0; bit < G_N_ELEMENTS (flag_tags); bit++)
    if (legio_binding_is_in (binding_of (rules, bit), tags))
      flags |= 1U << bit;
  return flags;
}
