/* SPDX-License-Identifier: MIT */

#include "core/game/playable.h"

#include "core/game/figures.h"

static gboolean
require (const LegioSetup *setup, LegioQuery query, GError **error)
{
  LegioPoints number;

  return legio_query_require (setup, &query, &number, error);
}

/* For a table that may have nothing for the unit. */
static gboolean
accept (const LegioSetup *setup, LegioQuery query, GError **error)
{
  const LegioValueKind kind = legio_query_read (setup, &query).kind;

  return kind == LEGIO_VALUE_NONE || require (setup, query, error);
}

static gboolean
check_moving (const LegioSetup *setup, guint profile, GError **error)
{
  static const guint required[] = { LEGIO_GAME_MOVE, LEGIO_GAME_TURNING, LEGIO_GAME_BACKWARD,
                                    LEGIO_GAME_FALL_BACK };
  static const guint optional[] = { LEGIO_GAME_OPENING, LEGIO_GAME_MAY_ATTACK, LEGIO_GAME_CATAPULT,
                                    LEGIO_GAME_TRAMPLE, LEGIO_GAME_DISORDER_RANGE };
  LegioStance stance = legio_plain_stance (profile, 0);

  for (guint i = 0; i < G_N_ELEMENTS (required); i++)
    if (!require (setup, (LegioQuery){ required[i], stance }, error))
      return FALSE;
  for (guint i = 0; i < G_N_ELEMENTS (optional); i++)
    if (!accept (setup, (LegioQuery){ optional[i], stance }, error))
      return FALSE;

  for (; stance.surface < setup->n_surfaces; stance.surface++)
    if (legio_stance_read (setup, LEGIO_GAME_MOVE, stance).kind != LEGIO_VALUE_IMPASSABLE &&
        !require (setup, (LegioQuery){ LEGIO_GAME_MOVE, stance }, error))
      return FALSE;

  return accept (
      setup,
      (LegioQuery){ LEGIO_GAME_POINTS_LOST, legio_plain_stance (profile, LEGIO_STANCE_STAND_LOST) },
      error);
}

static gboolean
check_shooting (const LegioSetup *setup, guint profile, guint foe, GError **error)
{
  const GPtrArray *weapons = setup->profiles[profile].weapons;
  const LegioStance own = legio_plain_stance (profile, LEGIO_STANCE_FIRING);
  const gboolean engine =
      legio_stance_read (setup, LEGIO_GAME_CATAPULT, own).kind != LEGIO_VALUE_NONE;

  for (guint i = 0; i < weapons->len; i++)
    {
      const LegioQuery shot = { LEGIO_GAME_SHOOTING, own, legio_plain_stance (foe, 0), TRUE,
                                weapons->pdata[i] };

      if (!require (setup, (LegioQuery){ LEGIO_GAME_RANGE, own, .weapon = shot.weapon }, error) ||
          !require (setup, (LegioQuery){ LEGIO_GAME_ARC_LEFT, own, .weapon = shot.weapon },
                    error) ||
          !require (setup, (LegioQuery){ LEGIO_GAME_ARC_RIGHT, own, .weapon = shot.weapon },
                    error) ||
          (!engine && !require (setup, shot, error)))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_melee (const LegioSetup *setup, guint profile, guint foe, GError **error)
{
  LegioQuery query =
      legio_query_against (LEGIO_GAME_MORALE, legio_plain_stance (profile, LEGIO_STANCE_IN_MELEE),
                           legio_plain_stance (foe, LEGIO_STANCE_IN_MELEE));

  if (!require (setup, query, error))
    return FALSE;

  /* One that dies if it is attacked needs a factor only if it may attack. */
  query.table = LEGIO_GAME_DEFENSIVE_FIRE;
  if (legio_query_read (setup, &query).kind == LEGIO_VALUE_NUMBER &&
      legio_stance_read (setup, LEGIO_GAME_MAY_ATTACK, legio_plain_stance (profile, 0)).number <= 0)
    return TRUE;

  query.table = LEGIO_GAME_MELEE;
  return require (setup, query, error);
}

gboolean
legio_setup_check_figures (const LegioSetup *setup, GError **error)
{
  for (guint i = 0; i < setup->n_profiles; i++)
    {
      const LegioProfile *own = &setup->profiles[i];

      if (!check_moving (setup, i, error))
        return FALSE;

      for (guint foe = 0; foe < setup->n_profiles && !own->commander; foe++)
        if (setup->profiles[foe].side != own->side && !setup->profiles[foe].commander &&
            (!check_melee (setup, i, foe, error) || !check_shooting (setup, i, foe, error)))
          return FALSE;
    }
  return TRUE;
}
