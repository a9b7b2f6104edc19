/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/skirmish.h"

/* The body's march, once it has paid to change its order. */
static LegioMarch
march_after (const LegioGait *gait)
{
  LegioMarch march = legio_gait_start (gait).march;

  march.spent += (gint32) legio_body_read (gait->position, gait->body, LEGIO_GAME_OPENING).number;
  return march;
}

static LegioRefusal
check_change (const LegioGait *gait)
{
  const LegioBody *body = &gait->position->bodies[gait->body];
  const LegioMarch march = march_after (gait);

  if (body->contacts != 0)
    return LEGIO_REFUSED_IN_MELEE;
  if (body->halted)
    return LEGIO_REFUSED_HALTED;
  return legio_gait_left (gait, &march) >= 0 ? LEGIO_ALLOWED : LEGIO_REFUSED_TOO_FAR;
}

static LegioRefusal
check_second_cell (const LegioGait *gait, int cell)
{
  const LegioPosition *position = gait->position;
  const int from = position->bodies[gait->body].cell;
  const int direction = legio_board_direction (&position->setup->board, from, cell);
  LegioRefusal refusal;

  if (legio_body_stands (position, gait->body) == 1)
    return cell == LEGIO_NO_CELL ? LEGIO_ALLOWED : LEGIO_REFUSED_LONE_STAND;
  if (cell == LEGIO_NO_CELL || direction == LEGIO_NO_FACING)
    return LEGIO_REFUSED_NOT_NEIGHBOUR;

  refusal = legio_gait_check_way (gait, from, direction);
  if (refusal == LEGIO_ALLOWED && legio_position_body_at (position, cell) != LEGIO_NO_BODY)
    return LEGIO_REFUSED_OCCUPIED;
  return refusal;
}

LegioRefusal
legio_body_check_opening (const LegioPosition *position, int body, int cell)
{
  const LegioProfile *profile = legio_body_profile (position, body);
  LegioRefusal refusal;
  LegioGait gait;

  if (position->bodies[body].open)
    return LEGIO_REFUSED_OPEN_ALREADY;
  if (profile->commander ||
      legio_body_read (position, body, LEGIO_GAME_OPENING).kind != LEGIO_VALUE_NUMBER)
    return LEGIO_REFUSED_NEVER_OPENS;
  if (profile->strength.stands > 2)
    return LEGIO_REFUSED_TOO_MANY_STANDS;

  legio_gait_init (&gait, position, body);
  refusal = check_change (&gait);
  return refusal == LEGIO_ALLOWED ? check_second_cell (&gait, cell) : refusal;
}

LegioRefusal
legio_body_check_closing (const LegioPosition *position, int body)
{
  const int twin = legio_body_twin (body);
  LegioRefusal refusal;
  LegioGait gait;

  if (!position->bodies[body].open)
    return LEGIO_REFUSED_FORMED_ALREADY;

  legio_gait_init (&gait, position, body);
  refusal = check_change (&gait);
  if (refusal != LEGIO_ALLOWED || !legio_position_has (position, twin))
    return refusal;
  if (legio_board_direction (&position->setup->board, position->bodies[body].cell,
                             position->bodies[twin].cell) == LEGIO_NO_FACING)
    return LEGIO_REFUSED_APART;

  legio_gait_init (&gait, position, twin);
  return check_change (&gait);
}

static void
pay (LegioPosition *position, int body)
{
  LegioGait gait;

  legio_gait_init (&gait, position, body);
  position->bodies[body].march = march_after (&gait);
}

void
legio_umpire_open (LegioUmpire *umpire, int body, int cell)
{
  LegioPosition *position = umpire->position;
  LegioBody *a = &position->bodies[body];
  LegioBody *b = &position->bodies[legio_body_twin (body)];

  pay (position, body);
  a->open = TRUE;
  legio_umpire_note_plain (umpire, LEGIO_EVENT_OPEN, body);
  if (cell == LEGIO_NO_CELL)
    return;

  *b = *a;
  b->cell = LEGIO_NO_CELL;
  b->hits = a->hits / 2;
  a->hits -= b->hits;
  legio_position_put (position, legio_body_twin (body), cell);
  legio_umpire_note_plain (umpire, LEGIO_EVENT_OPEN, legio_body_twin (body));
  legio_umpire_stop (umpire, legio_body_twin (body), cell);
}

/* The formed unit is under whatever holds either stand back. */
static void
merge (LegioBody *unit, const LegioBody *stand)
{
  unit->hits += stand->hits;
  unit->fell_back |= stand->fell_back;
  unit->recovering |= stand->recovering;
  unit->left_melee |= stand->left_melee;
  unit->passed_test &= stand->passed_test;
  unit->failed_test |= stand->failed_test;
  unit->march.spent = MAX (unit->march.spent, stand->march.spent);
  unit->march.crossed |= stand->march.crossed;
  unit->march.backward |= stand->march.backward;
}

void
legio_umpire_close (LegioUmpire *umpire, int body)
{
  LegioPosition *position = umpire->position;
  const int twin = legio_body_twin (body);
  const int formed = MIN (body, twin);
  LegioBody unit;

  pay (position, body);
  unit = position->bodies[body];
  if (legio_position_has (position, twin))
    {
      pay (position, twin);
      merge (&unit, &position->bodies[twin]);
    }

  legio_position_put (position, body, LEGIO_NO_CELL);
  legio_position_put (position, twin, LEGIO_NO_CELL);
  position->bodies[legio_body_twin (formed)].hits = 0;
  position->bodies[formed] = unit;
  position->bodies[formed].open = FALSE;
  legio_position_put (position, formed, unit.cell);
  legio_umpire_note_plain (umpire, LEGIO_EVENT_CLOSE, formed);
}
