/* SPDX-License-Identifier: MIT */

#include "app/documents/history.h"

#define NEVER_SAVED G_MAXUINT

struct LegioHistory {
  GPtrArray *states;
  guint cursor;
  guint saved;
  char *gesture; /* of the current state, while more of it may follow */
};

LegioHistory *
legio_history_new (gpointer first, GDestroyNotify free_state)
{
  LegioHistory *history = g_new0 (LegioHistory, 1);

  history->states = g_ptr_array_new_with_free_func (free_state);
  g_ptr_array_add (history->states, first);
  return history;
}

void
legio_history_free (LegioHistory *history)
{
  g_ptr_array_unref (history->states);
  g_free (history->gesture);
  g_free (history);
}

gconstpointer
legio_history_current (const LegioHistory *history)
{
  return g_ptr_array_index (history->states, history->cursor);
}

gconstpointer
legio_history_previous (const LegioHistory *history)
{
  return history->cursor > 0 ? g_ptr_array_index (history->states, history->cursor - 1) : NULL;
}

static void
end_gesture (LegioHistory *history)
{
  g_clear_pointer (&history->gesture, g_free);
}

void
legio_history_push (LegioHistory *history, gpointer state, const char *gesture)
{
  if (gesture == NULL || g_strcmp0 (gesture, history->gesture) != 0)
    history->cursor++;
  if (history->saved >= history->cursor)
    history->saved = NEVER_SAVED;

  g_ptr_array_set_size (history->states, (int) history->cursor);
  g_ptr_array_add (history->states, state);
  end_gesture (history);
  history->gesture = g_strdup (gesture);
}

void
legio_history_amend (LegioHistory *history, gpointer state)
{
  g_ptr_array_remove_index (history->states, history->cursor);
  g_ptr_array_insert (history->states, (int) history->cursor, state);
}

void
legio_history_prepend (LegioHistory *history, gpointer state)
{
  g_ptr_array_insert (history->states, 0, state);
  history->cursor++;
  if (history->saved != NEVER_SAVED)
    history->saved++;
}

gboolean
legio_history_can_undo (const LegioHistory *history)
{
  return history->cursor > 0;
}

gboolean
legio_history_can_redo (const LegioHistory *history)
{
  return history->cursor + 1 < history->states->len;
}

void
legio_history_undo (LegioHistory *history)
{
  if (legio_history_can_undo (history))
    history->cursor--;
  end_gesture (history);
}

void
legio_history_redo (LegioHistory *history)
{
  if (legio_history_can_redo (history))
    history->cursor++;
  end_gesture (history);
}

gboolean
legio_history_is_saved (const LegioHistory *history)
{
  return history->saved == history->cursor;
}

void
legio_history_mark_saved (LegioHistory *history)
{
  history->saved = history->cursor;
  end_gesture (history);
}

void
legio_history_mark_unsaved (LegioHistory *history)
{
  history->saved = NEVER_SAVED;
}
