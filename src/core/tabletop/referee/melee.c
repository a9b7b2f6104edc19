/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/melee.h"

#include "core/game/reckoning.h"
#include "core/tabletop/referee/harm.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioParty *party;
  int rank;                   /* the highest goes first: its factor, and then its hits taken */
  int rolled[LEGIO_MAX_HITS]; /* each stand's factor */
} Fighter;

/* One of the melees in a declaration. */
typedef struct {
  LegioReferee *referee;
  Fighter *fighters;
  guint n_fighters;
} Melee;

static int
compare_ranks (gconstpointer a, gconstpointer b)
{
  const Fighter *first = a;
  const Fighter *second = b;

  return first->rank != second->rank ? second->rank - first->rank
                                     : first->party->body - second->party->body;
}

static const LegioParty *
target_of (const LegioReferee *referee, const LegioParty *party)
{
  return legio_declaration_find (referee->clash.declaration, party->target);
}

static LegioSide
side_of (const LegioReferee *referee, const LegioParty *party)
{
  return legio_ledger_unit (referee->ledger, party->body)->side;
}

static gboolean
is_standing (const LegioReferee *referee, const LegioParty *party)
{
  return referee->tolls[party->body].scored < referee->ledger->bodies[party->body].hits;
}

/* Of those still standing who fight it: front, flank and then rear, and the lowest number. */
static const LegioParty *
choose_next (const LegioReferee *referee, const LegioParty *party, const LegioParty *otherwise)
{
  const LegioParty *best = otherwise;
  int least = G_MAXINT;

  LEGIO_FOREACH_PARTY (foe, referee->clash.declaration)
    {
      const int order =
          legio_party_approach (foe, referee->ledger->muster) * referee->ledger->n_bodies +
          foe->body;

      if (foe->target == party->body && is_standing (referee, foe) && order < least)
        {
          best = foe;
          least = order;
        }
    }
  return best;
}

static void
strike (LegioReferee *referee, Fighter *fighter)
{
  LegioLedger *ledger = referee->ledger;
  const LegioParty *party = fighter->party;
  const LegioParty *foe = target_of (referee, party);
  LegioLedgerBody *body = &ledger->bodies[party->body];

  for (guint stand = 0; stand < legio_ledger_stands (ledger, party->body, body->hits); stand++)
    {
      if (!is_standing (referee, foe) && side_of (referee, party) != ledger->mover)
        foe = choose_next (referee, party, foe);
      fighter->rolled[stand] = legio_referee_roll_stand (referee, party, stand, foe);
      legio_ledger_make_contact (ledger, party->body, foe->body);
    }
  body->target = party->target;
  body->attacking = party->attacking;
  body->situation = party->situation;
  body->has_acted = TRUE;
}

static void
deal_hits (const Melee *melee, LegioSide loser, guint hits)
{
  LegioReferee *referee = melee->referee;
  g_autofree guint *left = g_new (guint, melee->n_fighters);
  g_autofree guint *dealt = g_new0 (guint, melee->n_fighters);

  for (guint i = 0; i < melee->n_fighters; i++)
    left[i] = side_of (referee, melee->fighters[i].party) == loser
                  ? referee->ledger->bodies[melee->fighters[i].party->body].hits
                  : 0;
  legio_reckon_dealing (hits, left, dealt, melee->n_fighters);

  for (guint i = 0; i < melee->n_fighters; i++)
    {
      const LegioParty *victim = melee->fighters[i].party;
      const guint share = dealt[i];
      LegioSubject blow;

      if (share == 0)
        continue;

      blow = legio_clash_subject (&referee->clash, target_of (referee, victim), victim);
      legio_referee_score (referee, victim->body, share, &blow);
      legio_referee_tell (referee, ngettext ("%s takes %u hit.", "%s takes %u hits.", share),
                          legio_referee_name (referee, victim->body), share);
    }
}

static void
log_losses (const Melee *melee)
{
  for (guint i = 0; i < melee->n_fighters; i++)
    {
      const int body = melee->fighters[i].party->body;
      const int hits = (int) melee->referee->tolls[body].scored;

      if (hits > 0)
        legio_referee_log (melee->referee, legio_event_kind_id (LEGIO_EVENT_LOSS), body)->hits =
            hits;
    }
}

/* Returns FALSE if a side has no survivors. */
static gboolean
total_factors (const Melee *melee, gint64 totals[LEGIO_N_SIDES])
{
  const LegioLedger *ledger = melee->referee->ledger;
  gboolean survivors[LEGIO_N_SIDES] = { FALSE };

  for (const Fighter *fighter = melee->fighters; fighter < melee->fighters + melee->n_fighters;
       fighter++)
    {
      const int body = fighter->party->body;

      for (guint stand = 0; stand < legio_ledger_stands (ledger, body, ledger->bodies[body].hits);
           stand++)
        {
          totals[side_of (melee->referee, fighter->party)] += fighter->rolled[stand];
          survivors[side_of (melee->referee, fighter->party)] = TRUE;
        }
    }
  return survivors[LEGIO_SIDE_SOUTH] && survivors[LEGIO_SIDE_NORTH];
}

/* Fills in the higher side, its victory score and the roll. */
static LegioLogRow
roll_resolution (LegioReferee *referee, const gint64 totals[LEGIO_N_SIDES])
{
  char *const *names = referee->ledger->muster->names;
  LegioSide higher = totals[LEGIO_SIDE_NORTH] > totals[LEGIO_SIDE_SOUTH];
  LegioSide lower;
  LegioLogRow *row;

  if (totals[LEGIO_SIDE_SOUTH] == totals[LEGIO_SIDE_NORTH])
    higher = legio_referee_roll (referee, LEGIO_NO_BODY, LEGIO_COIN,
                                 _ ("The totals are equal. Toss a coin for the higher side: give "
                                    "1 for %s, or 2 for %s."),
                                 names[LEGIO_SIDE_SOUTH], names[LEGIO_SIDE_NORTH]) -
             1;
  lower = legio_side_other (higher);

  row = legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_RESOLVE), LEGIO_NO_BODY);
  row->side = higher;
  row->factor = legio_victory_score (legio_rulebook_scale (referee->book, LEGIO_GAME_VICTORY),
                                     totals[higher], totals[lower]);
  legio_referee_tell (referee, _ ("The stands left total %s for %s and %s for %s: a score of %d."),
                      legio_points_local (totals[higher] * LEGIO_POINT), names[higher],
                      legio_points_local (totals[lower] * LEGIO_POINT), names[lower], row->factor);
  row->roll = legio_referee_roll (referee, LEGIO_NO_BODY, LEGIO_PERCENTILE_DIE,
                                  _ ("Roll the resolution: under %d wins for %s, and over it for "
                                     "%s."),
                                  row->factor, names[higher], names[lower]);
  if (row->roll == row->factor)
    legio_referee_tell (referee, _ ("The resolution rolls %d: a draw."), row->roll);
  else
    legio_referee_tell (referee, _ ("The resolution rolls %d: %s wins by %d."), row->roll,
                        names[row->roll < row->factor ? higher : lower],
                        ABS (row->roll - row->factor));
  return *row;
}

static void
resolve (const Melee *melee)
{
  LegioReferee *referee = melee->referee;
  gint64 totals[LEGIO_N_SIDES] = { 0 };
  LegioMeleeResult result;
  LegioLogRow rolled;

  if (!total_factors (melee, totals))
    return;

  rolled = roll_resolution (referee, totals);
  result = legio_reckon_resolution (referee->book, rolled.side, rolled.factor, rolled.roll);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (result.loses[side])
      deal_hits (melee, side, result.hits);
  log_losses (melee);
  legio_referee_take_hits (referee);

  for (guint i = 0; i < melee->n_fighters && result.falls_back; i++)
    {
      const LegioParty *party = melee->fighters[i].party;

      if (referee->ledger->bodies[party->body].hits > 0 && result.loses[side_of (referee, party)])
        legio_referee_fall_back (referee, party->body, result.fall_back);
    }
}

static void
fight (const Melee *melee)
{
  LegioReferee *referee = melee->referee;
  Fighter *const end = melee->fighters + melee->n_fighters;

  for (Fighter *fighter = melee->fighters; fighter < end; fighter++)
    {
      const LegioParty *party = fighter->party;
      const LegioSubject blow =
          legio_clash_subject (&referee->clash, party, target_of (referee, party));

      fighter->rank =
          legio_referee_require (referee, LEGIO_GAME_MELEE, &blow) + party->factor_change;
      legio_ledger_break_contacts (referee->ledger, party->body);
    }
  qsort (melee->fighters, melee->n_fighters, sizeof (Fighter), compare_ranks);
  for (Fighter *fighter = melee->fighters; fighter < end; fighter++)
    strike (referee, fighter);

  for (Fighter *fighter = melee->fighters; fighter < end; fighter++)
    fighter->rank = (int) referee->tolls[fighter->party->body].scored;
  qsort (melee->fighters, melee->n_fighters, sizeof (Fighter), compare_ranks);
  legio_referee_take_hits (referee);
  resolve (melee);
}

/* Fights the melee of all who are linked to `first` by who fights whom, and marks them by body. */
static void
fight_linked (LegioReferee *referee, const LegioParty *first, gboolean *fought)
{
  g_autofree Fighter *fighters = g_new0 (Fighter, referee->clash.declaration->parties->len);
  Melee melee = { referee, fighters, 1 };

  fighters[0].party = first;
  fought[first->body] = TRUE;
  for (guint i = 0; i < melee.n_fighters; i++)
    LEGIO_FOREACH_PARTY (other, referee->clash.declaration)
      if (!fought[other->body] &&
          (other->target == fighters[i].party->body || other->body == fighters[i].party->target))
        {
          fighters[melee.n_fighters++].party = other;
          fought[other->body] = TRUE;
        }
  fight (&melee);
}

/* In the order of their lowest number, and the south's on a tie. */
static const LegioParty *
find_next_melee (const LegioReferee *referee, const gboolean *fought)
{
  const LegioParty *next = NULL;
  guint least = G_MAXUINT;

  LEGIO_FOREACH_PARTY (party, referee->clash.declaration)
    {
      const guint order = 4 * legio_ledger_unit (referee->ledger, party->body)->number +
                          2 * side_of (referee, party) + party->body % 2;

      if (!fought[party->body] && order < least)
        {
          next = party;
          least = order;
        }
    }
  return next;
}

/* Those that cannot fight die before anyone strikes. Whoever fought one turns to another foe, or
 * has no part in the round. */
static LegioDeclaration *
overrun (LegioReferee *referee)
{
  LegioDeclaration *rest = legio_declaration_copy (referee->clash.declaration);
  const LegioLedgerBody *bodies = referee->ledger->bodies;

  LEGIO_FOREACH_PARTY (party, rest)
    {
      const gboolean caught = legio_party_charges (party) && bodies[party->target].evaded;

      if (bodies[party->target].hits == 0 ||
          (!caught &&
           legio_clash_defensive_fire (&referee->clash, party).kind != LEGIO_VALUE_NUMBER))
        continue;

      legio_referee_tell (referee,
                          caught ? _ ("%s has evaded already in this phase, so it is destroyed.")
                                 : _ ("%s cannot fight, and is overrun."),
                          legio_referee_name (referee, party->target));
      legio_referee_destroy (referee, party->target);
    }

  LEGIO_FOREACH_PARTY (party, rest)
    if (bodies[party->target].hits == 0)
      legio_party_aim (party, referee->ledger->muster,
                       choose_next (referee, party, target_of (referee, party))->body);
  for (guint i = rest->parties->len; i-- > 0;)
    if (bodies[legio_declaration_party (rest, i)->body].hits == 0 ||
        bodies[legio_declaration_party (rest, i)->target].hits == 0)
      g_array_remove_index (rest->parties, i);
  return rest;
}

void
legio_referee_fight (LegioReferee *referee)
{
  const LegioDeclaration *declared = referee->clash.declaration;
  g_autoptr (LegioDeclaration) rest = overrun (referee);
  g_autofree gboolean *fought = g_new0 (gboolean, referee->ledger->n_bodies);

  referee->clash.declaration = rest;
  for (const LegioParty *next = find_next_melee (referee, fought); next != NULL;
       next = find_next_melee (referee, fought))
    fight_linked (referee, next, fought);
  legio_referee_check_morale (referee);
  referee->clash.declaration = declared;
}
