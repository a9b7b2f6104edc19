/* SPDX-License-Identifier: MIT */

/* Undo and redo: a list of states with a cursor. It knows nothing of what a state is. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

typedef struct LegioHistory LegioHistory;

/* Takes `first`, and every state that it is given later. */
LegioHistory *legio_history_new (gpointer first, GDestroyNotify free_state);
void legio_history_free (LegioHistory *history);

gconstpointer legio_history_current (const LegioHistory *history);

/* What undo would bring back, or NULL. */
gconstpointer legio_history_previous (const LegioHistory *history);

/* Forgets what could be redone. Edits in a row with the same `gesture`, such as the keystrokes of
 * one name, are undone together; NULL is always a step by itself. */
void legio_history_push (LegioHistory *history, gpointer state, const char *gesture);

/* Swaps the current state for one that is the same to the player, adding no step. */
void legio_history_amend (LegioHistory *history, gpointer state);

/* Adds a state before the first, for undo to go back to. */
void legio_history_prepend (LegioHistory *history, gpointer state);

gboolean legio_history_can_undo (const LegioHistory *history);
gboolean legio_history_can_redo (const LegioHistory *history);
void legio_history_undo (LegioHistory *history);
void legio_history_redo (LegioHistory *history);

/* The history starts out saved, and is saved whenever the cursor is back at the marked state. */
gboolean legio_history_is_saved (const LegioHistory *history);
void legio_history_mark_saved (LegioHistory *history);
void legio_history_mark_unsaved (LegioHistory *history);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioHistory, legio_history_free)
