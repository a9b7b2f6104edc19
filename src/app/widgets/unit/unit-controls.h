/* SPDX-License-Identifier: MIT */

/* The controls for a unit's type and options, made from its rule set's option groups. */

#pragma once

#include "core/odds/lineup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_UNIT_CONTROLS (legio_unit_controls_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitControls, legio_unit_controls, LEGIO, UNIT_CONTROLS, GtkBox)

/* It emits `changed` when the player has changed the unit that it shows. */
void legio_unit_controls_show (LegioUnitControls *self, const LegioUnitState *state);
const LegioUnit *legio_unit_controls_get_unit (LegioUnitControls *self);

/* Shows beside each option how it changes the odds against `opponent`, which may be NULL. Returns
 * whether the unit has any, and sets its average `chance`. */
gboolean legio_unit_controls_show_odds (LegioUnitControls *self, const LegioLineup *opponent,
                                        double *chance, GError **error);
