/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/umpire.h"

void
legio_umpire_clear (LegioUmpire *umpire)
{
  g_clear_pointer (&umpire->scored, g_free);
  g_clear_pointer (&umpire->wounds, g_array_unref);
  g_clear_error (&umpire->error);
}

int
legio_umpire_require (LegioUmpire *umpire, const LegioQuery *query)
{
  LegioPoints number;

  if (!legio_query_require (umpire->setup, query, &number,
                            umpire->error == NULL ? &umpire->error : NULL))
    return 0;
  return (int) (number / LEGIO_POINT);
}

LegioEvent
legio_umpire_event (const LegioUmpire *umpire, LegioEventKind kind, int body)
{
  const LegioPosition *position = umpire->position;
  LegioEvent event = { kind,
                       position->turn,
                       position->mover,
                       position->phase,
                       .unit = legio_umpire_refer (umpire, body),
                       .target = { LEGIO_NO_BODY },
                       .from = LEGIO_NO_CELL,
                       .to = LEGIO_NO_CELL,
                       .facing = LEGIO_NO_FACING };

  if (body != LEGIO_NO_BODY)
    {
      event.side = legio_body_side (position, body);
      event.from = event.to = position->bodies[body].cell;
      event.facing = position->bodies[body].facing;
    }
  return event;
}

void
legio_umpire_note (LegioUmpire *umpire, const LegioEvent *event)
{
  if (umpire->events != NULL)
    g_array_append_vals (umpire->events, event, 1);
}

void
legio_umpire_note_plain (LegioUmpire *umpire, LegioEventKind kind, int body)
{
  const LegioEvent event = legio_umpire_event (umpire, kind, body);

  legio_umpire_note (umpire, &event);
}

void
legio_umpire_note_step (LegioUmpire *umpire, LegioEventKind kind, int body, int from, int to)
{
  LegioEvent event = legio_umpire_event (umpire, kind, body);

  event.from = from;
  event.to = to;
  legio_umpire_note (umpire, &event);
}

void
legio_umpire_turn (LegioUmpire *umpire, int body, int facing)
{
  if (umpire->position->bodies[body].facing == facing)
    return;

  umpire->position->bodies[body].facing = facing;
  legio_umpire_note_plain (umpire, LEGIO_EVENT_TURN, body);
}

/* With no unit left to go to, he is taken. */
static void
send_away (LegioUmpire *umpire, int general)
{
  LegioPosition *position = umpire->position;
  const int from = position->bodies[general].cell;
  const int unit =
      legio_position_find_nearest (position, from, legio_body_side (position, general));

  if (unit == LEGIO_NO_BODY)
    {
      legio_umpire_destroy (umpire, general);
      return;
    }
  legio_umpire_note_step (umpire, LEGIO_EVENT_FALL_BACK, general, from,
                          position->bodies[unit].cell);
  legio_position_put (position, general, position->bodies[unit].cell);
}

void
legio_umpire_stop (LegioUmpire *umpire, int body, int cell)
{
  const LegioSide enemy = legio_side_other (legio_body_side (umpire->position, body));

  legio_position_put (umpire->position, body, cell);
  for (int general = legio_position_general_at (umpire->position, cell, enemy);
       general != LEGIO_NO_BODY;
       general = legio_position_general_at (umpire->position, cell, enemy))
    send_away (umpire, general);
}

void
legio_umpire_destroy (LegioUmpire *umpire, int body)
{
  LegioBody *lost = &umpire->position->bodies[body];

  legio_umpire_note_plain (umpire, LEGIO_EVENT_DESTROYED, body);
  legio_position_disengage (umpire->position, body);
  legio_position_put (umpire->position, body, LEGIO_NO_CELL);
  lost->hits = lost->fresh_hits = 0;
}
