/* SPDX-License-Identifier: MIT */

/* One option of a unit: a button that shows what choosing it would add or save, with a spin
 * button if it has an amount. */

#pragma once

#include "core/odds/lineup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_OPTION_CHIP (legio_option_chip_get_type ())
G_DECLARE_FINAL_TYPE (LegioOptionChip, legio_option_chip, LEGIO, OPTION_CHIP, GtkBox)

/* It emits `activated` when the player toggles it or changes its amount. */
GtkWidget *legio_option_chip_new (const LegioOption *option);

void legio_option_chip_show (LegioOptionChip *self, const LegioUnitState *state);

/* Adds how the option would change `chance`, the unit's average against `opponent`, which may be
 * NULL. */
void legio_option_chip_show_odds (LegioOptionChip *self, const LegioUnitState *state,
                                  const LegioLineup *opponent, double chance);

/* Why the unit last shown may not have the option, or NULL if it may. */
const char *legio_option_chip_get_refusal (LegioOptionChip *self);

/* Returns `unit` with the option added, removed or changed to match the chip. */
LegioUnit *legio_option_chip_apply (LegioOptionChip *self, const LegioUnit *unit);
