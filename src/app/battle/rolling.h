/* SPDX-License-Identifier: MIT */

/* Rolls terrain for the app. A large table takes seconds, so each roll is an errand. */

#pragma once

#include "app/battle/battle-pane.h"
#include "core/battlefield/random-terrain.h"

/* Each changes the battle of `pane`, a LegioBattlePane, as its namesake in random-terrain.h does.
 * If the battle has changed by the time that the roll is done, the player is told instead. */
void legio_pane_roll_afresh (gpointer pane, const LegioTerrainType *type, LegioGridShape shape,
                             guint32 seed);
void legio_pane_set_size (gpointer pane, const LegioTableSize *size);
void legio_pane_reroll (gpointer pane, guint section);

/* Takes `document`. */
typedef void (*LegioRolledFunc) (gpointer window, LegioDocument *document, const char *army_id);

/* A new battle on the player's own table, with terrain of the first type from a random seed. The
 * window shows any failure. `army_id`, which is an open document's or NULL, is only handed on. */
void legio_roll_new_battle (GtkWidget *window, LegioCatalog *catalog, const LegioRules *rules,
                            const char *army_id, LegioRolledFunc rolled);
