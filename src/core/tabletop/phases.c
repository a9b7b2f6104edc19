/* SPDX-License-Identifier: MIT */

#include "core/tabletop/phases.h"

#include "core/tabletop/score.h"

static gboolean
either_is_broken (const LegioLedger *ledger)
{
  return legio_ledger_is_broken (ledger, LEGIO_SIDE_SOUTH) ||
         legio_ledger_is_broken (ledger, LEGIO_SIDE_NORTH);
}

static void
forget_phase (LegioLedgerBody *state)
{
  state->has_acted = state->tramples = FALSE;
  state->by_engines = state->by_shots = (LegioVolleyToll){ 0 };
}

static void
enter_phase (LegioLedger *ledger, LegioSide mover, LegioPhase phase)
{
  ledger->mover = mover;
  ledger->phase = phase;
  for (int body = 0; body < ledger->n_bodies; body++)
    {
      LegioLedgerBody *state = &ledger->bodies[body];

      forget_phase (state);
      if (phase == LEGIO_PHASE_SHOOT)
        state->recovering = state->passed_test = state->failed_test = state->evaded =
            state->reached = FALSE;
      if (phase == LEGIO_PHASE_MOVE && legio_ledger_unit (ledger, body)->side == mover)
        {
          state->recovering |= state->fell_back;
          state->fell_back = FALSE;
        }
    }
}

static void
enter_next_phase (LegioLedger *ledger)
{
  if (ledger->phase != LEGIO_PHASE_MELEE)
    enter_phase (ledger, ledger->mover, ledger->phase + 1);
  else
    {
      ledger->turn += ledger->mover != ledger->first;
      enter_phase (ledger, legio_side_other (ledger->mover), LEGIO_PHASE_SHOOT);
    }
}

/* The move was not made after all, so those who were to sit it out have yet to. */
static void
begin_half_again (LegioLedger *ledger, LegioSide mover)
{
  for (int body = 0; body < ledger->n_bodies; body++)
    ledger->bodies[body].fell_back |= ledger->bodies[body].recovering;
  enter_phase (ledger, mover, LEGIO_PHASE_SHOOT);
}

static gboolean
is_past (const LegioLedger *ledger, LegioTableTime time)
{
  if (time.turn != ledger->turn)
    return time.turn < ledger->turn;
  return time.mover != ledger->mover ? time.mover == ledger->first : time.phase < ledger->phase;
}

void
legio_ledger_set_time (LegioLedger *ledger, LegioTableTime time)
{
  const gboolean same_mover = time.mover == ledger->mover;

  if (is_past (ledger, time) && same_mover && time.phase == LEGIO_PHASE_MOVE &&
      ledger->phase == LEGIO_PHASE_MELEE)
    {
      ledger->phase = LEGIO_PHASE_MOVE;
      for (int body = 0; body < ledger->n_bodies; body++)
        forget_phase (&ledger->bodies[body]);
    }
  else if (is_past (ledger, time) && (!same_mover || time.phase < ledger->phase))
    begin_half_again (ledger, time.mover);

  while (ledger->mover != time.mover || ledger->phase != time.phase)
    enter_next_phase (ledger);
  ledger->turn = time.turn;
}

void
legio_ledger_set_first (LegioLedger *ledger, LegioSide first)
{
  const LegioTableTime time = { ledger->turn, legio_side_other (ledger->mover), ledger->phase };

  if (first == ledger->first)
    return;

  /* Both sides shoot, so the shots so far stand whoever is to move. */
  ledger->first = first;
  if (ledger->phase == LEGIO_PHASE_SHOOT)
    ledger->mover = time.mover;
  else
    begin_half_again (ledger, time.mover);
  legio_ledger_set_time (ledger, time);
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
  else
    enter_next_phase (ledger);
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
