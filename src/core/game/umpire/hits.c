/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/hits.h"

int
legio_umpire_roll_stand (LegioUmpire *umpire, LegioEventKind kind, int body, int target,
                         const LegioQuery *query)
{
  const int factor = legio_umpire_require (umpire, query);
  LegioEvent event = legio_umpire_event (umpire, kind, body);

  event.target = legio_umpire_refer (umpire, target);
  event.to = umpire->position->bodies[target].cell;
  event.query = *query;
  event.factor = MAX (factor, 0);
  event.roll = legio_umpire_roll (umpire, LEGIO_PERCENTILE_DIE);
  event.hits = (int) legio_stand_hits (event.factor, event.roll);
  legio_umpire_note (umpire, &event);
  if (event.hits > 0)
    legio_umpire_score (umpire, target, event.hits, query);
  return event.factor;
}

void
legio_umpire_score (LegioUmpire *umpire, int victim, int hits, const LegioQuery *query)
{
  const LegioWound wound = { victim, *query };

  if (umpire->scored == NULL)
    {
      umpire->scored = g_new0 (int, umpire->position->n_bodies);
      umpire->wounds = g_array_new (FALSE, FALSE, sizeof (LegioWound));
    }
  umpire->scored[victim] += hits;
  g_array_append_val (umpire->wounds, wound);
}

int
legio_umpire_scored (const LegioUmpire *umpire, int body)
{
  return umpire->scored != NULL ? umpire->scored[body] : 0;
}

static void
risk_general (LegioUmpire *umpire, int general, int hits)
{
  LegioEvent event = legio_umpire_event (umpire, LEGIO_EVENT_GENERAL, general);

  event.factor = legio_rulebook_killing_roll (&umpire->setup->book);
  for (int i = 0; i < hits && legio_position_has (umpire->position, general); i++)
    {
      event.roll = legio_umpire_roll (umpire, LEGIO_PERCENTILE_DIE);
      legio_umpire_note (umpire, &event);
      if (event.roll >= event.factor)
        legio_umpire_destroy (umpire, general);
    }
}

static void
take_hits (LegioUmpire *umpire, int body, int scored)
{
  LegioPosition *position = umpire->position;
  LegioBody *victim = &position->bodies[body];
  const int suffered = MIN (scored, victim->hits);
  const GArray *commanders = umpire->setup->commanders;

  for (guint i = 0; i < commanders->len; i++)
    {
      const int general = 2 * g_array_index (commanders, int, i);

      if (position->bodies[general].cell == victim->cell)
        risk_general (umpire, general, suffered);
    }

  victim->hits -= suffered;
  victim->fresh_hits += suffered;
  if (victim->hits == 0)
    legio_umpire_destroy (umpire, body);
}

void
legio_umpire_take_hits (LegioUmpire *umpire)
{
  for (int body = 0; umpire->scored != NULL && body < umpire->position->n_bodies; body++)
    if (umpire->scored[body] > 0)
      {
        take_hits (umpire, body, umpire->scored[body]);
        umpire->scored[body] = 0;
      }
}
