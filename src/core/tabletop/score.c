/* SPDX-License-Identifier: MIT */

#include "core/tabletop/score.h"

#include "core/game/reckoning.h"

static LegioPoints
unit_loss (const LegioLedger *ledger, int unit)
{
  const LegioMusterUnit *mustered = &ledger->muster->units[unit];
  const int first = 2 * unit;
  const int body = ledger->bodies[first].hits > 0 ? first : first + 1;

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
