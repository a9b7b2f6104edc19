/* SPDX-License-Identifier: MIT */

/* One side’s army: the button that chooses it, and notes on it.
 *
 * Properties: `side`, a LegioSide that a template sets; and, read-only, `news`, a sentence while
 * the roster that the army was copied from differs from it. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_ARMY_SLOT (legio_army_slot_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmySlot, legio_army_slot, LEGIO, ARMY_SLOT, LegioBattlePane)

/* Looks at that roster again. */
void legio_army_slot_check (LegioArmySlot *self);

/* Takes it as it is now. */
void legio_army_slot_take_roster (LegioArmySlot *self);

/* Gives a new battle the roster of that tab, as no undo step, or tells the player why not. */
void legio_army_slot_start_with (LegioArmySlot *self, LegioOpenDocument *tab);
