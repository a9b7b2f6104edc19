/* SPDX-License-Identifier: MIT */

#include "core/game/score.h"

#include "core/game/reckoning.h"

LegioPoints
legio_position_unit_loss (const LegioPosition *position, int unit)
{
  const LegioPoints points = position->setup->units[unit].profile->points;
  const int body = legio_position_has (position, 2 * unit) ? 2 * unit : 2 * unit + 1;

  if (!legio_position_has (position, body))
    return points;
  if (position->bodies[body].hits == position->setup->units[unit].profile->strength.hits)
    return 0;
  return points * legio_body_read (position, body, LEGIO_GAME_POINTS_LOST).number / LEGIO_POINT;
}

LegioPoints
legio_position_loss (const LegioPosition *position, LegioSide side)
{
  const int *firsts = position->setup->first_units;
  LegioPoints loss = 0;

  for (int unit = firsts[side]; unit < firsts[side + 1]; unit++)
    loss += legio_position_unit_loss (position, unit);
  return loss;
}

LegioPoints
legio_setup_breaking_loss (const LegioSetup *setup, LegioSide side)
{
  return legio_reckon_breaking_loss (setup->points[side], setup->options.break_point);
}

static void
end_game (LegioPosition *position, LegioEnding ending, gboolean drawn, LegioSide winner)
{
  position->awaiting = LEGIO_AWAIT_NOTHING;
  position->ending = ending;
  position->drawn = drawn;
  position->winner = drawn ? LEGIO_SIDE_SOUTH : winner;
}

/* An army with nothing left but Generals has broken, whatever they cost. */
static gboolean
is_broken (const LegioPosition *position, LegioSide side)
{
  return legio_position_loss (position, side) >=
             legio_setup_breaking_loss (position->setup, side) ||
         legio_position_find_nearest (position, 0, side) == LEGIO_NO_BODY;
}

gboolean
legio_position_end_if_broken (LegioPosition *position)
{
  const gboolean south = is_broken (position, LEGIO_SIDE_SOUTH);
  const gboolean north = is_broken (position, LEGIO_SIDE_NORTH);

  if (south || north)
    end_game (position, LEGIO_ENDING_BREAK, south && north,
              south ? LEGIO_SIDE_NORTH : LEGIO_SIDE_SOUTH);
  return south || north;
}

void
legio_position_end_at_night (LegioPosition *position)
{
  const LegioSetup *setup = position->setup;
  const LegioPoints losses[] = { legio_position_loss (position, LEGIO_SIDE_SOUTH),
                                 legio_position_loss (position, LEGIO_SIDE_NORTH) };
  LegioSide winner;
  const gboolean won = legio_reckon_night (&setup->book, setup->points, losses, &winner);

  end_game (position, LEGIO_ENDING_NIGHT, !won, winner);
}

void
legio_position_concede (LegioPosition *position, LegioSide side)
{
  end_game (position, LEGIO_ENDING_CONCESSION, FALSE, legio_side_other (side));
}
