/* SPDX-License-Identifier: MIT */

#include "core/game/disorder.h"

static gboolean
stances_equal (const LegioStance *a, const LegioStance *b)
{
  return a->profile == b->profile && a->surface == b->surface && a->flags == b->flags &&
         a->hits_lost == b->hits_lost;
}

/* A special rule takes back the degree that one foe gives, as for horses that are used to
 * elephants. Such a foe is no cause, or the rule would take back the camels' degree too. */
static gboolean
is_shrugged_off (const LegioCauses *causes, const LegioQuery *query)
{
  const LegioSetup *setup = causes->position->setup;
  const LegioUnitState *state = &legio_body_profile (causes->position, causes->body)->state;

  return query->has_foe && (state->modifiers != NULL || state->troop_modifiers != NULL) &&
         legio_query_read (setup, query).number ==
             legio_body_read (causes->position, causes->body, LEGIO_GAME_DISORDER).number;
}

static void
add_query (LegioCauses *causes, LegioQuery query)
{
  if (is_shrugged_off (causes, &query))
    return;

  for (guint i = 0; i < causes->queries->len; i++)
    {
      const LegioQuery *known = &g_array_index (causes->queries, LegioQuery, i);

      if (known->has_foe == query.has_foe && stances_equal (&known->own, &query.own) &&
          stances_equal (&known->foe, &query.foe))
        return;
    }
  g_array_append_val (causes->queries, query);
}

static LegioPoints
disorder_range (const LegioCauses *causes, int other)
{
  const LegioProfile *profile = legio_body_profile (causes->position, other);

  return profile->side == legio_body_side (causes->position, causes->body)
             ? profile->disorders_friends
             : profile->disorders_enemies;
}

static gboolean
is_within_range (const LegioCauses *causes, int other)
{
  const LegioPosition *position = causes->position;

  return legio_board_distance (&position->setup->board, position->bodies[causes->body].cell,
                               position->bodies[other].cell) <= disorder_range (causes, other);
}

void
legio_causes_init (LegioCauses *causes, const LegioPosition *position, int body)
{
  const GArray *disorderers = position->setup->disorderers;
  const LegioStance own = legio_body_stance (position, body);

  *causes =
      (LegioCauses){ position, body, g_array_sized_new (FALSE, FALSE, sizeof (LegioQuery), 8) };
  add_query (causes, (LegioQuery){ LEGIO_GAME_DISORDER, own });
  for (guint i = 0; i < 2 * disorderers->len; i++)
    {
      const int other = 2 * g_array_index (disorderers, int, i / 2) + (int) (i % 2);

      if (other / 2 != body / 2 && legio_position_has (position, other) &&
          is_within_range (causes, other))
        add_query (causes, legio_query_against (LEGIO_GAME_DISORDER, own,
                                                legio_body_stance (position, other)));
    }
}

void
legio_causes_clear (LegioCauses *causes)
{
  g_clear_pointer (&causes->queries, g_array_unref);
}

void
legio_causes_add_march (LegioCauses *causes)
{
  const guint32 crossed = causes->position->bodies[causes->body].march.crossed;
  LegioStance own = legio_body_stance (causes->position, causes->body);

  for (own.surface = LEGIO_OPEN_GROUND + 1; own.surface < causes->position->setup->n_surfaces;
       own.surface++)
    if ((crossed >> own.surface & 1) != 0)
      add_query (causes, (LegioQuery){ LEGIO_GAME_DISORDER, own });
}

void
legio_causes_add_foe (LegioCauses *causes, int foe, guint own_flags, guint foe_flags)
{
  LegioQuery query =
      legio_query_against (LEGIO_GAME_DISORDER, legio_body_stance (causes->position, causes->body),
                           legio_body_stance (causes->position, foe));

  /* The table takes an elephant that is shot at to be near. Here its distance is known. */
  if (disorder_range (causes, foe) > 0 && !is_within_range (causes, foe) &&
      (own_flags & LEGIO_STANCE_IN_MELEE) == 0)
    return;

  query.own.flags |= own_flags;
  query.foe.flags |= foe_flags;
  add_query (causes, query);
}

static const LegioTable *
table_of (const LegioCauses *causes)
{
  return causes->position->setup->book.bindings[LEGIO_GAME_DISORDER]->table;
}

gint32
legio_causes_read (const LegioCauses *causes)
{
  const LegioValue degrees = legio_queries_read_among (
      causes->position->setup, (const LegioQuery *) causes->queries->data, causes->queries->len);

  /* Without a number, the tables that count disorder read it for themselves, and fail as they do
   * in the odds. */
  return degrees.kind == LEGIO_VALUE_NUMBER ? (gint32) degrees.number : LEGIO_DISORDER_UNREAD;
}

LegioWorking *
legio_causes_explain (const LegioCauses *causes)
{
  g_autofree LegioSubject *subjects = legio_queries_expand (
      causes->position->setup, (const LegioQuery *) causes->queries->data, causes->queries->len);

  return legio_table_evaluate_among (table_of (causes), subjects, causes->queries->len);
}

guint
legio_body_approach_flag (const LegioPosition *position, int one, int another)
{
  static const guint flags[] = { [LEGIO_APPROACH_LEFT] = LEGIO_STANCE_LEFT_FLANK,
                                 [LEGIO_APPROACH_RIGHT] = LEGIO_STANCE_RIGHT_FLANK,
                                 [LEGIO_APPROACH_REAR] = LEGIO_STANCE_REAR };
  const LegioBody *other = &position->bodies[another];

  return flags[legio_board_approach (&position->setup->board, other->cell, other->facing,
                                     position->bodies[one].cell)];
}

guint
legio_body_uphill_flag (const LegioPosition *position, int one, int another)
{
  return legio_setup_uphill_flag (position->setup, position->bodies[one].cell,
                                  position->bodies[another].cell);
}
