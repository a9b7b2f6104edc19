/* SPDX-License-Identifier: MIT */

/* The controls for one side's situation, made from those that its rule set lists. */

#pragma once

#include "core/odds/odds.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_SITUATION_CONTROLS (legio_situation_controls_get_type ())
G_DECLARE_FINAL_TYPE (LegioSituationControls, legio_situation_controls, LEGIO, SITUATION_CONTROLS,
                      GtkBox)

/* It changes `fight`, which must outlast it or the next call, and then emits `changed`. */
void legio_situation_controls_bind (LegioSituationControls *self, LegioFight *fight,
                                    LegioContest contest, LegioCombatRole role);

/* For when the other side's controls have changed the fight. */
void legio_situation_controls_update (LegioSituationControls *self);
