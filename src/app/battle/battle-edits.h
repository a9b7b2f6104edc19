/* SPDX-License-Identifier: MIT */

/* Edits an open battle, for the parts of the battle page. `pane` is a LegioBattlePane. */

#pragma once

#include "app/battle/battle-pane.h"

/* Each takes the outcome of an edit: either a battle, which becomes an undo step, or an error,
 * which the window shows. Each returns whether it was a battle. */
gboolean legio_battle_commit (gpointer pane, LegioBattle *edited, GError **error);

/* Edits in a row that have the same `gesture` are one step. */
gboolean legio_battle_commit_gesture (gpointer pane, LegioBattle *edited, const char *gesture,
                                      GError **error);

/* For terrain that is drawn or placed: tells the player if counters had to make way. */
gboolean legio_battle_commit_terrain (gpointer pane, LegioBattle *edited, GError **error);

/* For another table, army or rule set: tells the player what could not be kept. */
gboolean legio_battle_commit_renewal (gpointer pane, LegioBattle *edited, GError **error);
