/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/traits.h"

#include "core/game/reckoning.h"

/* In per cent. It keeps a way over slow ground from looking endless. */
#define SLOWEST 300

static int
read_figure (const LegioSetup *setup, guint table, LegioStance stance)
{
  return (int) legio_stance_read (setup, table, stance).number;
}

static void
read_ground (LegioTraits *traits, const LegioSetup *setup, LegioStance stance)
{
  for (stance.surface = 0; stance.surface < setup->n_surfaces; stance.surface++)
    {
      const LegioValue move = legio_stance_read (setup, LEGIO_GAME_MOVE, stance);
      const LegioPoints slowness =
          100 * (LegioPoints) traits->allowances[LEGIO_OPEN_GROUND] / MAX (move.number, 1);

      traits->allowances[stance.surface] = (int) move.number;
      if (setup->surfaces[stance.surface].impassable || move.kind != LEGIO_VALUE_NUMBER)
        {
          traits->impassable |= 1U << stance.surface;
          continue;
        }
      traits->slowness[stance.surface] = (int) CLAMP (slowness, 100, SLOWEST);
      traits->degrees[stance.surface] =
          (double) read_figure (setup, LEGIO_GAME_TERRAIN_DISORDER, stance) / LEGIO_POINT;
    }
}

static int
read_arc (const LegioSetup *setup, guint table, LegioStance stance)
{
  const int arc = read_figure (setup, table, stance);

  return (int) (CLAMP (arc, 0, 180 * LEGIO_POINT) * LEGIO_DEGREE / LEGIO_POINT);
}

void
legio_traits_read (LegioTraits *traits, const LegioSetup *setup, guint profile, gboolean open)
{
  LegioStance stance = legio_plain_stance (profile, open ? LEGIO_STANCE_SKIRMISHING : 0);

  *traits = (LegioTraits){
    .known = TRUE,
    .may_attack = !setup->profiles[profile].commander &&
                  read_figure (setup, LEGIO_GAME_MAY_ATTACK, stance) > 0,
    .may_open = legio_stance_read (setup, LEGIO_GAME_OPENING, stance).kind == LEGIO_VALUE_NUMBER,
    .overhead = legio_stance_read (setup, LEGIO_GAME_CATAPULT, stance).kind == LEGIO_VALUE_NUMBER,
    .turning = read_figure (setup, LEGIO_GAME_TURNING, stance),
  };
  read_ground (traits, setup, stance);
  traits->evasion =
      (int) LEGIO_POINT * legio_reckon_cells (traits->allowances[LEGIO_OPEN_GROUND],
                                              read_figure (setup, LEGIO_GAME_FALL_BACK, stance));
  if (setup->profiles[profile].weapons->len == 0)
    return;

  stance.flags |= LEGIO_STANCE_FIRING;
  traits->range = read_figure (setup, LEGIO_GAME_RANGE, stance);
  traits->arcs[0] = read_arc (setup, LEGIO_GAME_ARC_LEFT, stance);
  traits->arcs[1] = read_arc (setup, LEGIO_GAME_ARC_RIGHT, stance);
}
