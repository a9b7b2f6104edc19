/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/morale.h"

#include "core/game/disorder.h"
#include "core/game/umpire/hits.h"
#include "core/game/umpire/retreat.h"

/* What may have changed between a hit and its check. */
#define CURRENT_FLAGS (LEGIO_STANCE_GENERAL | LEGIO_STANCE_STAND_LOST)

/* Returns the margin by which it fails, which is 0 or less if it passes. */
static int
roll_check (LegioUmpire *umpire, LegioEventKind kind, int body, const LegioQuery *query)
{
  LegioEvent event = legio_umpire_event (umpire, kind, body);

  event.query = *query;
  event.factor = legio_umpire_require (umpire, query);
  event.roll = legio_umpire_roll (umpire, LEGIO_PERCENTILE_DIE);
  legio_umpire_note (umpire, &event);
  return event.roll - event.factor;
}

/* The lowest morale against any that hit it, so it is uphill only if it is above them all. */
static LegioQuery
find_worst_morale (LegioUmpire *umpire, int body, guint hits_left)
{
  const LegioStance now = legio_body_stance_with_hits (umpire->position, body, hits_left);
  LegioQuery worst = { LEGIO_GAME_MORALE, now };
  int lowest = G_MAXINT;

  for (guint i = 0; i < umpire->wounds->len; i++)
    {
      const LegioWound *wound = &g_array_index (umpire->wounds, LegioWound, i);
      LegioQuery query = legio_query_against (LEGIO_GAME_MORALE, now, wound->query.own);
      int morale;

      if (wound->victim != body)
        continue;

      query.own.flags |= wound->query.foe.flags & ~CURRENT_FLAGS;
      query.own.disorder = wound->query.foe.disorder;
      morale = legio_umpire_require (umpire, &query);
      if (morale < lowest)
        {
          lowest = morale;
          worst = query;
        }
    }
  return worst;
}

/* Returns the worst margin. Each check counts the hit that it is for as lost. */
static int
check_body (LegioUmpire *umpire, int body)
{
  LegioBody *victim = &umpire->position->bodies[body];
  int worst = 0;

  for (; victim->fresh_hits > 0; victim->fresh_hits--)
    {
      const LegioQuery query =
          find_worst_morale (umpire, body, victim->hits + victim->fresh_hits - 1);
      const int margin = roll_check (umpire, LEGIO_EVENT_MORALE, body, &query);

      worst = MAX (worst, margin);
    }
  return worst;
}

/* A frontal first round at each friend on the way, in the state that it had as it set off. */
static void
trample (LegioUmpire *umpire, int body, LegioStance stance, const LegioWay *way)
{
  const LegioPosition *position = umpire->position;

  stance.flags |= LEGIO_STANCE_IN_MELEE | LEGIO_STANCE_ATTACKING;
  for (int i = 0; i + 1 < way->n_cells; i++)
    {
      const int friend = legio_position_body_at (position, way->cells[i]);
      LegioQuery query = legio_query_against (LEGIO_GAME_MELEE, stance, stance);

      if (friend == LEGIO_NO_BODY)
        continue;

      query.foe = legio_body_stance (position, friend);
      query.foe.flags |= LEGIO_STANCE_IN_MELEE;
      for (guint stand = 0; stand < legio_body_stands (position, body); stand++)
        legio_umpire_roll_stand (umpire, LEGIO_EVENT_STRIKE, body, friend, &query);
    }
  legio_umpire_take_hits (umpire);
}

static void
give_way (LegioUmpire *umpire, int body, int margin)
{
  const LegioRulebook *book = &umpire->setup->book;
  LegioBody *victim = &umpire->position->bodies[body];
  LegioEvent loss = legio_umpire_event (umpire, LEGIO_EVENT_LOSS, body);
  LegioStance stance;
  LegioWay way;

  loss.hits = (int) legio_rulebook_figures_lost (book, margin);
  if (loss.hits > 0)
    legio_umpire_note (umpire, &loss);
  if (loss.hits >= victim->hits)
    {
      legio_umpire_destroy (umpire, body);
      return;
    }

  victim->hits -= loss.hits;
  stance = legio_body_stance (umpire->position, body);
  legio_umpire_fall_back (umpire, body, legio_rulebook_failed_by (book, margin), &way);
  if (legio_stance_read (umpire->setup, LEGIO_GAME_TRAMPLE, stance).number > 0)
    trample (umpire, body, stance, &way);
}

void
legio_umpire_check_morale (LegioUmpire *umpire)
{
  const LegioPosition *position = umpire->position;

  while (umpire->wounds != NULL && umpire->wounds->len > 0)
    {
      g_autofree int *margins = g_new (int, position->n_bodies);

      for (int body = 0; body < position->n_bodies; body++)
        margins[body] = check_body (umpire, body);
      g_array_set_size (umpire->wounds, 0);

      for (int body = 0; body < position->n_bodies; body++)
        if (margins[body] > 0 && legio_position_has (position, body))
          give_way (umpire, body, margins[body]);
    }
}

gboolean
legio_body_find_attack_test (const LegioPosition *position, int body, int target, LegioQuery *query)
{
  g_auto (LegioCauses) causes = { 0 };

  *query = legio_query_against (LEGIO_GAME_ATTACK_TEST, legio_body_stance (position, body),
                                legio_body_stance (position, target));
  query->own.flags |= LEGIO_STANCE_IN_MELEE | LEGIO_STANCE_ATTACKING;
  query->foe.flags |= LEGIO_STANCE_IN_MELEE;
  if (position->bodies[body].passed_test || legio_query_read (position->setup, query).number <= 0)
    return FALSE;

  legio_causes_init (&causes, position, body);
  query->table = LEGIO_GAME_MORALE;
  query->own.flags |= legio_body_uphill_flag (position, body, target);
  query->own.disorder = legio_causes_read (&causes);
  return TRUE;
}

gboolean
legio_umpire_test_attack (LegioUmpire *umpire, int body, int target)
{
  LegioBody *attacker = &umpire->position->bodies[body];
  LegioQuery query;

  if (legio_body_find_attack_test (umpire->position, body, target, &query))
    {
      attacker->failed_test = roll_check (umpire, LEGIO_EVENT_ATTACK_TEST, body, &query) > 0;
      attacker->passed_test = !attacker->failed_test;
    }
  return !attacker->failed_test;
}
