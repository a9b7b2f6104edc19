/* SPDX-License-Identifier: MIT */

#include "core/game/turns.h"

static void
turn_free (gpointer data)
{
  LegioTurn *turn = data;

  g_array_unref (turn->events);
  g_clear_pointer (&turn->position, legio_position_free);
  g_free (turn);
}

/* The order that ends a turn may go on into the next one's shooting. So it is carried out in a game
 * where night falls first. */
static LegioPosition *
stop_at_end_of_turn (const LegioPosition *before, const LegioPly *ply)
{
  LegioPosition *after = legio_position_copy (before);
  LegioSetup last_turn = *before->setup;

  last_turn.options.turn_limit = before->turn;
  after->setup = &last_turn;
  legio_position_repeat (after, ply);
  after->setup = before->setup;
  return after;
}

GPtrArray *
legio_game_list_turns (const LegioGame *game)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  g_autoptr (LegioPosition) position = legio_position_new (game->setup, NULL);
  GPtrArray *list = g_ptr_array_new_with_free_func (turn_free);
  LegioTurn **turns;

  for (guint i = 0; i <= game->position->turn; i++)
    {
      const LegioTurn turn = {
        i,
        i < game->position->turn || game->position->awaiting == LEGIO_AWAIT_NOTHING,
        g_array_new (FALSE, FALSE, sizeof (LegioEvent)),
      };

      g_ptr_array_add (list, g_memdup2 (&turn, sizeof turn));
    }

  turns = (LegioTurn **) list->pdata;
  LEGIO_FOREACH (const LegioPly, ply, plies)
    {
      g_autoptr (LegioPosition) before = legio_position_copy (position);

      legio_position_repeat (position, ply);
      if (position->turn != before->turn)
        turns[before->turn]->position = stop_at_end_of_turn (before, ply);
      for (guint i = 0; i < ply->events->len; i++)
        {
          const LegioEvent *event = &g_array_index (ply->events, LegioEvent, i);

          g_array_append_vals (turns[event->turn]->events, event, 1);
        }
    }
  turns[game->position->turn]->position = legio_position_copy (game->position);
  return list;
}

GArray *
legio_game_list_events (const LegioGame *game, guint since)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  GArray *events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));

  for (guint i = since; i < plies->len; i++)
    {
      const LegioPly *ply = plies->pdata[i];

      g_array_append_vals (events, ply->events->data, ply->events->len);
    }
  return events;
}
