/* SPDX-License-Identifier: MIT */

#include "app/game/hinting.h"

#include "core/game/players/players.h"

#include <glib/gi18n.h>

/* The body of the computer's next order, which is any one if that order names none. */
static int
find_first_body (const LegioPosition *position)
{
  const LegioPlayer *player = legio_player_require (NULL, NULL);
  gpointer memory = player->new_memory (position->setup);
  const LegioOrder order = player->decide (memory, position);

  player->free_memory (memory);
  return MAX (order.body, 0);
}

/* Chooses the first body that it has an order for: of the player's chosen ones, or else of all. */
static LegioHint *
choose_and_hint (LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  const gboolean among_chosen = legio_selection_is_own (selection);
  const int first = find_first_body (position);
  LegioHint *nothing;

  for (int i = 0; i < position->n_bodies; i++)
    {
      const int body = (first + i) % position->n_bodies;
      g_autoptr (LegioHint) hint = NULL;

      if (!legio_position_has (position, body) || !legio_selection_commands (selection, body) ||
          (among_chosen && !legio_selection_has (selection, body)))
        continue;
      hint = legio_hint_new (position, body);
      if (hint->has_order)
        {
          legio_selection_choose (selection, &body, 1);
          return g_steal_pointer (&hint);
        }
    }

  nothing = g_new0 (LegioHint, 1);
  nothing->sentence =
      g_strdup (among_chosen ? _ ("The computer would leave these units as they are.")
                             : _ ("The computer would change nothing, and end this phase."));
  return nothing;
}

void
legio_hinting_ask (LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  const int body = legio_selection_get_body (selection);

  if (legio_game_model_get_cue (selection->model) != LEGIO_CUE_HERE)
    return;

  if (position->awaiting == LEGIO_AWAIT_FIRST || position->awaiting == LEGIO_AWAIT_EVASION)
    {
      legio_selection_clear (selection);
      legio_selection_set_hint (selection, legio_hint_new (position, LEGIO_NO_BODY));
    }
  else if (legio_selection_commands (selection, body))
    {
      /* Choosing it afresh drops any facing or second stand that the player had in hand. */
      legio_selection_choose (selection, &body, 1);
      legio_selection_set_hint (selection, legio_hint_new (position, body));
    }
  else
    legio_selection_set_hint (selection, choose_and_hint (selection));
}

void
legio_hinting_take (LegioSelection *selection)
{
  g_autoptr (LegioManoeuvre) manoeuvre = NULL;
  LegioOrder order;

  if (selection->hint == NULL || !selection->hint->has_order)
    return;

  order = selection->hint->order;
  manoeuvre = g_steal_pointer (&selection->manoeuvre);
  legio_selection_clear (selection);
  if (manoeuvre != NULL && manoeuvre->moves->len > 0)
    legio_game_model_carry_out (selection->model, manoeuvre);
  else
    legio_game_model_give (selection->model, order);
}
