/* SPDX-License-Identifier: MIT */

#include "core/game/advice/timeline.h"

#include "core/game/summary.h"

guint
legio_games_count_shared (const LegioGame *a, const LegioGame *b)
{
  const LegioPly *first = a->last;
  const LegioPly *second = b->last;
  guint n_first = a->n_plies;

  for (guint n_second = b->n_plies; first != second && first != NULL && second != NULL;)
    if (n_first > n_second)
      {
        first = first->previous;
        n_first--;
      }
    else
      {
        second = second->previous;
        n_second--;
      }
  return first == second ? n_first : 0;
}

static gboolean
ends_phase (const LegioPly *ply)
{
  return ply->order.kind == LEGIO_ORDER_END || ply->order.kind == LEGIO_ORDER_GO_FIRST;
}

char *
legio_game_describe_news (const LegioGame *game)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));
  const LegioSide side = game->position->asked;
  const LegioPly *ply = game->last;

  /* A side's own orders are no news, but the dice that end its phase are. */
  while (ply != NULL && ply->side == side && !ends_phase (ply))
    ply = ply->previous;
  for (; ply != NULL; ply = ply->side == side && ends_phase (ply) ? NULL : ply->previous)
    if ((ply->side != side || ends_phase (ply)) && ply->events->len > 0 &&
        g_array_index (ply->events, LegioEvent, 0).phase != LEGIO_PHASE_DEPLOY)
      g_array_prepend_vals (events, ply->events->data, ply->events->len);
  return events->len > 0 ? legio_events_summarize (game->setup, events) : NULL;
}

GArray *
legio_game_list_stops (const LegioGame *game)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  GArray *stops = g_array_new (FALSE, TRUE, sizeof (guint));
  gboolean has_moves = FALSE; /* since the last stop */

  g_array_set_size (stops, 1);
  for (guint done = 1; done <= plies->len; done++)
    {
      const LegioPly *ply = plies->pdata[done - 1];

      has_moves |= ply->events->len > 0 &&
                   g_array_index (ply->events, LegioEvent, 0).phase == LEGIO_PHASE_MOVE;
      if (done == plies->len || (ply->order.kind == LEGIO_ORDER_END && ply->events->len > 0) ||
          (has_moves && ((const LegioPly *) plies->pdata[done])->order.kind == LEGIO_ORDER_END))
        {
          g_array_append_val (stops, done);
          has_moves = FALSE;
        }
    }
  return stops;
}

char *
legio_game_summarize_last_stretch (const LegioGame *game)
{
  g_autoptr (GArray) stops = legio_game_list_stops (game);

  return stops->len > 1 ? legio_game_summarize (game, g_array_index (stops, guint, stops->len - 2))
                        : NULL;
}
