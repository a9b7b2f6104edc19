/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/melee.h"

#include "core/game/engagement.h"
#include "core/game/reckoning.h"
#include "core/game/umpire/hits.h"
#include "core/game/umpire/morale.h"
#include "core/game/umpire/retreat.h"

/* One body's part in a round. */
typedef struct {
  int body;
  LegioQuery query; /* against its first target */
  LegioPoints factor;
  int rolled[LEGIO_MAX_HITS]; /* each stand's factor */
  int hits_taken;
} Combatant;

typedef struct {
  LegioUmpire *umpire;
  const LegioEngagement *engagement;
  guint8 *contacts; /* by body: those of the next round */

  /* For the melee that is being fought. */
  Combatant *combatants;
  guint n_combatants;
  gint32 *disorders;  /* by body */
  gboolean *standing; /* by body: it is in this melee, and the hits rolled so far leave it alive */
} Round;

static LegioQuery
query_for (const Round *round, int body, int foe)
{
  return legio_engagement_query (round->engagement, body, round->disorders[body], foe,
                                 round->disorders[foe]);
}

static int
compare_factors (gconstpointer a, gconstpointer b)
{
  const Combatant *first = a;
  const Combatant *second = b;

  if (first->factor != second->factor)
    return first->factor > second->factor ? -1 : 1;
  return first->body - second->body;
}

static void
list_combatants (Round *round, const GArray *bodies)
{
  round->n_combatants = bodies->len;
  for (guint i = 0; i < bodies->len; i++)
    {
      const int body = g_array_index (bodies, int, i);
      g_auto (LegioCauses) causes = { 0 };

      legio_engagement_find_causes (round->engagement, body, &causes);
      round->disorders[body] = legio_causes_read (&causes);
      round->standing[body] = TRUE;
    }

  for (guint i = 0; i < bodies->len; i++)
    {
      const int body = g_array_index (bodies, int, i);
      const LegioQuery query = query_for (round, body, round->engagement->targets[body]);

      round->combatants[i] =
          (Combatant){ body, query, legio_query_read (round->umpire->setup, &query).number };
    }
  qsort (round->combatants, bodies->len, sizeof (Combatant), compare_factors);
}

static void
make_contact (Round *round, int body, int foe)
{
  const LegioPosition *position = round->umpire->position;
  const LegioBoard *board = &position->setup->board;
  const int direction =
      legio_board_direction (board, position->bodies[body].cell, position->bodies[foe].cell);

  g_return_if_fail (direction != LEGIO_NO_FACING);
  round->contacts[body] |= 1U << direction;
  round->contacts[foe] |= 1U << legio_board_opposite (board, direction);
}

static void
strike (Round *round, Combatant *combatant)
{
  const LegioPosition *position = round->umpire->position;
  const int body = combatant->body;
  int target = round->engagement->targets[body];
  LegioQuery query = combatant->query;

  for (guint stand = 0; stand < legio_body_stands (position, body); stand++)
    {
      if (!round->standing[target] && legio_body_side (position, body) != position->mover)
        {
          const int next = legio_engagement_choose (round->engagement, body, round->standing);

          target = next != LEGIO_NO_BODY ? next : target;
          query = query_for (round, body, target);
        }

      combatant->rolled[stand] =
          legio_umpire_roll_stand (round->umpire, LEGIO_EVENT_STRIKE, body, target, &query);
      round->standing[target] =
          legio_umpire_scored (round->umpire, target) < position->bodies[target].hits;
      make_contact (round, body, target);
    }
}

static int
compare_hits_taken (gconstpointer a, gconstpointer b)
{
  const Combatant *first = a;
  const Combatant *second = b;

  return first->hits_taken != second->hits_taken ? second->hits_taken - first->hits_taken
                                                 : first->body - second->body;
}

static void
deal_hits (Round *round, LegioSide loser, guint hits)
{
  const LegioPosition *position = round->umpire->position;
  g_autofree guint *left = g_new (guint, round->n_combatants);
  g_autofree guint *dealt = g_new0 (guint, round->n_combatants);

  for (guint i = 0; i < round->n_combatants; i++)
    left[i] = legio_body_side (position, round->combatants[i].body) == loser
                  ? position->bodies[round->combatants[i].body].hits
                  : 0;
  legio_reckon_dealing (hits, left, dealt, round->n_combatants);

  for (guint i = 0; i < round->n_combatants; i++)
    {
      const Combatant *victim = &round->combatants[i];
      const LegioQuery blow =
          legio_query_against (LEGIO_GAME_MELEE, victim->query.foe, victim->query.own);

      if (dealt[i] > 0)
        legio_umpire_score (round->umpire, victim->body, (int) dealt[i], &blow);
    }
}

static void
note_losses (Round *round)
{
  for (guint i = 0; i < round->n_combatants; i++)
    {
      LegioEvent loss =
          legio_umpire_event (round->umpire, LEGIO_EVENT_LOSS, round->combatants[i].body);

      loss.hits = legio_umpire_scored (round->umpire, round->combatants[i].body);
      if (loss.hits > 0)
        legio_umpire_note (round->umpire, &loss);
    }
}

/* Returns FALSE if a side has no survivors. */
static gboolean
total_factors (const Round *round, gint64 totals[LEGIO_N_SIDES])
{
  const LegioPosition *position = round->umpire->position;
  gboolean survivors[LEGIO_N_SIDES] = { FALSE };

  for (guint i = 0; i < round->n_combatants; i++)
    {
      const Combatant *combatant = &round->combatants[i];
      const LegioSide side = legio_body_side (position, combatant->body);

      for (guint stand = 0; stand < legio_body_stands (position, combatant->body); stand++)
        {
          totals[side] += combatant->rolled[stand];
          survivors[side] = TRUE;
        }
    }
  return survivors[LEGIO_SIDE_SOUTH] && survivors[LEGIO_SIDE_NORTH];
}

static void
resolve (Round *round)
{
  LegioUmpire *umpire = round->umpire;
  const LegioRulebook *book = &umpire->setup->book;
  LegioEvent event = legio_umpire_event (umpire, LEGIO_EVENT_RESOLVE, LEGIO_NO_BODY);
  LegioMeleeResult result;
  LegioWay way;

  if (!total_factors (round, event.totals))
    return;

  if (event.totals[LEGIO_SIDE_SOUTH] == event.totals[LEGIO_SIDE_NORTH])
    event.side = legio_umpire_roll (umpire, LEGIO_COIN) == 1 ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH;
  else if (event.totals[LEGIO_SIDE_NORTH] > event.totals[LEGIO_SIDE_SOUTH])
    event.side = LEGIO_SIDE_NORTH;
  event.factor =
      legio_victory_score (legio_rulebook_scale (book, LEGIO_GAME_VICTORY),
                           event.totals[event.side], event.totals[legio_side_other (event.side)]);
  event.roll = legio_umpire_roll (umpire, LEGIO_PERCENTILE_DIE);
  legio_umpire_note (umpire, &event);

  result = legio_reckon_resolution (book, event.side, event.factor, event.roll);
  qsort (round->combatants, round->n_combatants, sizeof (Combatant), compare_hits_taken);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (result.loses[side])
      deal_hits (round, side, result.hits);
  note_losses (round);
  legio_umpire_take_hits (umpire);

  for (guint i = 0; i < round->n_combatants && result.falls_back; i++)
    {
      const int body = round->combatants[i].body;

      if (legio_position_has (umpire->position, body) &&
          result.loses[legio_body_side (umpire->position, body)])
        legio_umpire_fall_back (umpire, body, result.fall_back, &way);
    }
}

/* From here on, a body that is destroyed or falls back breaks its own contacts. */
static void
keep_contacts (Round *round)
{
  for (guint i = 0; i < round->n_combatants; i++)
    {
      Combatant *combatant = &round->combatants[i];
      LegioBody *body = &round->umpire->position->bodies[combatant->body];

      combatant->hits_taken = legio_umpire_scored (round->umpire, combatant->body);
      round->standing[combatant->body] = FALSE;
      body->contacts = round->contacts[combatant->body];
      if (body->attacked != LEGIO_NO_FACING && (body->contacts >> body->attacked & 1) == 0)
        body->attacked = LEGIO_NO_FACING;
    }
}

static void
fight (Round *round, const GArray *bodies)
{
  g_autofree Combatant *combatants = g_new (Combatant, bodies->len);

  round->combatants = combatants;
  list_combatants (round, bodies);
  for (guint i = 0; i < bodies->len; i++)
    strike (round, &combatants[i]);
  keep_contacts (round);
  legio_umpire_take_hits (round->umpire);
  resolve (round);
  round->combatants = NULL;
}

/* Those that cannot fight die before anyone chooses an opponent. */
static void
overrun (LegioUmpire *umpire)
{
  const LegioPosition *position = umpire->position;
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  LEGIO_FOREACH_BODY (body, position, position->mover)
    {
      const int target = engagement->targets[body];

      if (legio_position_has (position, target) &&
          legio_body_defensive_fire (position, target, body).kind == LEGIO_VALUE_NUMBER)
        legio_umpire_destroy (umpire, target);
    }
}

/* Of GArray: each melee's bodies, in the order of their lowest number, and the south's on a tie. */
static GPtrArray *
list_melees (const LegioEngagement *engagement)
{
  const int *firsts = engagement->position->setup->first_units;
  GPtrArray *melees = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree gboolean *listed = g_new0 (gboolean, engagement->position->n_bodies);

  for (int number = 0; number < firsts[LEGIO_N_SIDES]; number++)
    for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
      for (int body = 2 * (firsts[side] + number);
           body / 2 == firsts[side] + number && body / 2 < firsts[side + 1]; body++)
        if (engagement->targets[body] != LEGIO_NO_BODY && !listed[body])
          {
            GArray *melee = legio_engagement_list_melee (engagement, body);

            for (guint i = 0; i < melee->len; i++)
              listed[g_array_index (melee, int, i)] = TRUE;
            g_ptr_array_add (melees, melee);
          }
  return melees;
}

static void
fight_melees (LegioUmpire *umpire)
{
  const int n_bodies = umpire->position->n_bodies;
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (umpire->position);
  g_autoptr (GPtrArray) melees = list_melees (engagement);
  g_autofree guint8 *contacts = g_new0 (guint8, n_bodies);
  g_autofree gint32 *disorders = g_new0 (gint32, n_bodies);
  g_autofree gboolean *standing = g_new0 (gboolean, n_bodies);
  Round round = { umpire, engagement, contacts, .disorders = disorders, .standing = standing };

  LEGIO_FOREACH (const GArray, melee, melees)
    fight (&round, melee);
}

void
legio_umpire_fight_all (LegioUmpire *umpire)
{
  overrun (umpire);
  fight_melees (umpire);
  legio_umpire_check_morale (umpire);
}
