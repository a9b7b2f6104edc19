/* SPDX-License-Identifier: MIT */

/* One unit of a duel or volley: its role and equipment, a control for each situation that its rule
 * set allows it, and the hits that it has already taken. */

#pragma once

#include "app/widgets/text-row.h"
#include "core/odds/odds.h"

#define LEGIO_TYPE_SITUATION_CONTROLS (legio_situation_controls_get_type ())
G_DECLARE_FINAL_TYPE (LegioSituationControls, legio_situation_controls, LEGIO, SITUATION_CONTROLS,
                      LegioTextRow)

/* It changes `fight`, which must outlive it or the next call, and then emits `changed`. */
void legio_situation_controls_bind (LegioSituationControls *self, LegioFight *fight,
                                    LegioContest contest, LegioCombatRole role);

/* For when the other unit's controls have changed the fight. */
void legio_situation_controls_update (LegioSituationControls *self);
