/* SPDX-License-Identifier: MIT */

/* The situations that a rule set lets a player ask about, and the ones that they chose. */

#pragma once

#include "core/odds/odds.h"

/* Whether the unit in this role can be in the situation. */
gboolean legio_situation_applies (const LegioSituation *situation, const LegioFight *fight,
                                  LegioContest contest, LegioCombatRole role);

/* `class` may be NULL. Takes the situation from the other unit if only one can have it. */
void legio_situation_set (const LegioSituation *situation, LegioFight *fight, LegioCombatRole role,
                          const LegioClass *class);

/* Puts a unit in the situation that a player named by its tag. Fails, saying why, if the tag is not
 * known, is not for that role, or contradicts one that was named before. */
gboolean legio_fight_add_situation (LegioFight *fight, LegioContest contest, LegioCombatRole role,
                                    const char *tag, GError **error);
