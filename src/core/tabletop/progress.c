/* SPDX-License-Identifier: MIT */

#include "core/tabletop/progress.h"

#include "core/game/reckoning.h"

static LegioPoints
unit_loss (const LegioLedger *ledger, int unit)
{
  const LegioMusterUnit *mustered = &ledger->muster->units[unit];
  const int body = ledger->bodies[2 * unit].hits > 0 ? 2 * unit : 2 * unit + 1;

  if (ledger->bodies[body].hits == 0)
    return mustered->points;
  if (ledger->bodies[body].hits == mustered->strength.hits)
    return 0;
  return mustered->points * legio_ledger_read (ledger, body, LEGIO_GAME_POINTS_LOST).number /
         LEGIO_POINT;
}

LegioPoints
legio_ledger_loss (const LegioLedger *ledger, LegioSide side)
{
  LegioPoints loss = ledger->corrections[side];

  for (int unit = 0; unit < ledger->muster->n_units; unit++)
    if (ledger->muster->units[unit].side == side)
      loss += unit_loss (ledger, unit);
  return CLAMP (loss, 0, ledger->muster->points[side]);
}

LegioPoints
legio_ledger_breaking_loss (const LegioLedger *ledger, LegioSide side)
{
  return legio_reckon_breaking_loss (ledger->muster->points[side], ledger->options.break_point);
}

gboolean
legio_ledger_is_broken (const LegioLedger *ledger, LegioSide side)
{
  if (!ledger->muster->refereed)
    return FALSE;

  for (int body = 0; body < ledger->n_bodies; body++)
    if (ledger->bodies[body].hits > 0 && legio_ledger_unit (ledger, body)->side == side &&
        !legio_ledger_unit (ledger, body)->commander)
      return legio_ledger_loss (ledger, side) >= legio_ledger_breaking_loss (ledger, side);
  return TRUE;
}

static gboolean
either_is_broken (const LegioLedger *ledger)
{
  return legio_ledger_is_broken (ledger, LEGIO_SIDE_SOUTH) ||
         legio_ledger_is_broken (ledger, LEGIO_SIDE_NORTH);
}

gboolean
legio_ledger_find_winner (const LegioLedger *ledger, LegioSide *winner)
{
  const LegioPoints losses[] = { legio_ledger_loss (ledger, LEGIO_SIDE_SOUTH),
                                 legio_ledger_loss (ledger, LEGIO_SIDE_NORTH) };

  if (ledger->ending == LEGIO_ENDING_NIGHT)
    return legio_reckon_night (&ledger->muster->book, ledger->muster->points, losses, winner);
  if (ledger->ending == LEGIO_ENDING_CONCESSION)
    {
      *winner = legio_side_other (ledger->conceder);
      return TRUE;
    }
  *winner = legio_ledger_is_broken (ledger, LEGIO_SIDE_SOUTH) ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH;
  return !legio_ledger_is_broken (ledger, *winner);
}

static void
enter_phase (LegioLedger *ledger, int body)
{
  LegioLedgerBody *state = &ledger->bodies[body];

  state->has_acted = state->tramples = FALSE;
  state->hits_by_shots = 0;
  state->failed_by = 0;
  if (ledger->phase == LEGIO_PHASE_SHOOT)
    state->recovering = state->passed_test = state->failed_test = state->evaded = state->reached =
        FALSE;
  if (ledger->phase == LEGIO_PHASE_MOVE && legio_ledger_unit (ledger, body)->side == ledger->mover)
    {
      state->recovering |= state->fell_back;
      state->fell_back = FALSE;
    }
}

void
legio_ledger_set_time (LegioLedger *ledger, guint turn, LegioSide mover, LegioPhase phase)
{
  const gboolean same_phase = ledger->phase == phase;

  ledger->turn = turn;
  ledger->mover = mover;
  ledger->phase = phase;
  for (int body = 0; body < ledger->n_bodies && !same_phase; body++)
    enter_phase (ledger, body);
}

static gboolean
is_last_phase (const LegioLedger *ledger)
{
  return ledger->phase == LEGIO_PHASE_MELEE && ledger->mover != ledger->first &&
         ledger->turn >= ledger->options.turn_limit;
}

void
legio_ledger_end_phase (LegioLedger *ledger)
{
  if (either_is_broken (ledger))
    ledger->ending = LEGIO_ENDING_BREAK;
  else if (is_last_phase (ledger))
    ledger->ending = LEGIO_ENDING_NIGHT;
  else if (ledger->phase != LEGIO_PHASE_MELEE)
    legio_ledger_set_time (ledger, ledger->turn, ledger->mover, ledger->phase + 1);
  else
    legio_ledger_set_time (ledger, ledger->turn + (ledger->mover != ledger->first),
                           legio_side_other (ledger->mover), LEGIO_PHASE_SHOOT);
}

void
legio_ledger_review_ending (LegioLedger *ledger)
{
  if (ledger->ending == LEGIO_ENDING_NONE || ledger->ending == LEGIO_ENDING_CONCESSION)
    return;

  if (either_is_broken (ledger))
    ledger->ending = LEGIO_ENDING_BREAK;
  else if (ledger->ending == LEGIO_ENDING_BREAK || !is_last_phase (ledger))
    ledger->ending = LEGIO_ENDING_NONE;
}
