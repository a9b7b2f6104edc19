/* SPDX-License-Identifier: MIT */

#include "core/game/players/players.h"

#include "core/base/text.h"
#include "core/game/players/computer/computer.h"

#include <glib/gi18n.h>

const LegioPlayer *const legio_players[] = { &legio_computer_player, &legio_cautious_player,
                                             &legio_bold_player,     &legio_rush_player,
                                             &legio_hold_player,     NULL };

const LegioPlayer *
legio_player_require (const char *id, GError **error)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; legio_players[i] != NULL; i++)
    {
      if (id == NULL || g_ascii_strcasecmp (id, legio_players[i]->id) == 0 ||
          (legio_players[i]->style != NULL &&
           g_ascii_strcasecmp (id, legio_players[i]->style) == 0))
        return legio_players[i];
      legio_text_add (ids, ", ", "%s", legio_players[i]->id);
    }
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
               _ ("There is no player “%s”. Choose one of: %s."), id, ids->str);
  return NULL;
}

typedef struct {
  const LegioPlayer *player;
  gpointer memory;
} Seat;

static gboolean
take_seat (Seat *seat, const LegioGame *game, GError **error)
{
  if (seat->player != NULL)
    return TRUE;

  seat->player = legio_player_require (game->seating.players[game->position->asked], error);
  if (seat->player != NULL && seat->player->new_memory != NULL)
    seat->memory = seat->player->new_memory (game->setup);
  return seat->player != NULL;
}

gboolean
legio_game_awaits_program (const LegioGame *game)
{
  return game->position->awaiting != LEGIO_AWAIT_NOTHING &&
         game->seating.players[game->position->asked][0] != '\0';
}

LegioGame *
legio_game_play_programs (const LegioGame *game, const LegioProgress *progress, GError **error)
{
  LegioGame *latest = legio_game_ref (game);
  Seat seats[LEGIO_N_SIDES] = { { NULL } };

  while (latest != NULL && legio_game_awaits_program (latest))
    {
      g_autoptr (LegioGame) before = g_steal_pointer (&latest);
      Seat *seat = &seats[before->position->asked];

      if (legio_progress_check (progress, error) && take_seat (seat, before, error))
        {
          const LegioOrder order = seat->player->decide (seat->memory, before->position);

          latest = legio_game_play (before, &order, error);
        }
    }

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (seats[side].memory != NULL)
      seats[side].player->free_memory (seats[side].memory);
  return latest;
}
