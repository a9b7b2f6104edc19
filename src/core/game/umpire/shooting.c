/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/shooting.h"

#include "core/game/umpire/hits.h"
#include "core/game/umpire/morale.h"

static void
roll_shot (LegioUmpire *umpire, const LegioShot *shot)
{
  for (guint stand = 0; stand < legio_body_stands (umpire->position, shot->shooter); stand++)
    legio_umpire_roll_stand (umpire, LEGIO_EVENT_SHOOT, shot->shooter, shot->target, &shot->query);
}

static void
shoot_together (LegioUmpire *umpire, gboolean engines)
{
  const LegioPosition *position = umpire->position;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    LEGIO_FOREACH_BODY (body, position, side)
      {
        const gboolean shoots_now = legio_body_profile (position, body)->weapons->len > 0 &&
                                    legio_body_is_engine (position, body) == engines;
        const int target = shoots_now ? legio_body_choose_target (position, body) : LEGIO_NO_BODY;

        if (target != LEGIO_NO_BODY)
          {
            const LegioShot shot = legio_shot_new (position, body, target);

            roll_shot (umpire, &shot);
          }
      }
  legio_umpire_take_hits (umpire);
  legio_umpire_check_morale (umpire);
}

void
legio_umpire_shoot_all (LegioUmpire *umpire)
{
  shoot_together (umpire, TRUE);
  shoot_together (umpire, FALSE);
}

void
legio_umpire_shoot (LegioUmpire *umpire, const LegioShot *shot)
{
  roll_shot (umpire, shot);
  legio_umpire_take_hits (umpire);
  legio_umpire_check_morale (umpire);
}
