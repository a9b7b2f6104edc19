/* SPDX-License-Identifier: MIT */

/* One group of a rule set's options, such as the weapons: a heading, a chip for each option, and
 * the reason when one is refused. It emits `activated` with the LegioOptionChip that was used. */

#pragma once

#include "app/widgets/unit/option-chip.h"

#define LEGIO_TYPE_OPTION_GROUP (legio_option_group_get_type ())
G_DECLARE_FINAL_TYPE (LegioOptionGroup, legio_option_group, LEGIO, OPTION_GROUP, GtkBox)

GtkWidget *legio_option_group_new (const LegioGroup *group);

/* See the functions of the same names in option-chip.h. */
void legio_option_group_show (LegioOptionGroup *self, const LegioUnitState *state);
void legio_option_group_show_odds (LegioOptionGroup *self, const LegioUnitState *state,
                                   const LegioLineup *opponent, double chance);
