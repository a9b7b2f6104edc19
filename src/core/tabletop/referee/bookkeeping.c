/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/bookkeeping.h"

#include "core/game/story.h"
#include "core/tabletop/phases.h"
#include "core/tabletop/referee/harm.h"
#include "core/tabletop/score.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

/* The functions that return words return what has happened to the body, or to the game. */

static char *
open_order (LegioLedger *ledger, int body)
{
  LegioLedgerBody *a = &ledger->bodies[body];
  LegioLedgerBody *b = &ledger->bodies[legio_body_twin (body)];
  const gboolean lone = legio_ledger_stands (ledger, body, a->hits) == 1;

  legio_ledger_disengage (ledger, body);
  a->open = TRUE;
  if (legio_ledger_unit (ledger, body)->strength.stands > 1)
    *b = *a;
  b->hits = lone ? 0 : a->hits / 2;
  a->hits -= b->hits;
  return g_strdup (lone ? _ ("opens into skirmish order")
                        : _ ("opens into skirmish order, as stands a and b"));
}

/* The formed unit is under whatever holds either stand back. */
static char *
close_order (LegioLedger *ledger, int body)
{
  const int formed = body - body % 2;
  LegioLedgerBody *a = &ledger->bodies[formed];
  LegioLedgerBody *b = &ledger->bodies[formed + 1];

  for (int general = 0; general < ledger->n_bodies; general += 2)
    if (ledger->bodies[general].with == formed + 1)
      ledger->bodies[general].with = formed;
  legio_ledger_disengage (ledger, formed);
  legio_ledger_disengage (ledger, formed + 1);
  if (a->hits == 0)
    *a = *b;
  else if (b->hits > 0)
    {
      a->hits = MIN (a->hits + b->hits, legio_ledger_unit (ledger, body)->strength.hits);
      a->fell_back |= b->fell_back;
      a->recovering |= b->recovering;
      a->failed_test |= b->failed_test;
    }
  a->open = FALSE;
  *b = (LegioLedgerBody){ .with = LEGIO_NO_BODY, .target = LEGIO_NO_BODY };
  return g_strdup (_ ("closes up"));
}

static char *
evade (LegioReferee *referee, int body)
{
  LegioLedgerBody *evader = &referee->ledger->bodies[body];

  if (evader->evaded)
    {
      legio_referee_destroy (referee, body);
      return g_strdup (_ ("attacked again after evading, destroyed"));
    }
  evader->evaded = TRUE;
  evader->reached = FALSE;
  legio_referee_fall_back (referee, body, (LegioFallBack){ 1 });
  return g_strdup (_ ("evades, back 1 move, keeping its facing"));
}

static char *
join (LegioReferee *referee, const LegioParty *general)
{
  referee->ledger->bodies[general->body].with = general->target;
  if (general->target == LEGIO_NO_BODY)
    return g_strdup (_ ("is on his own"));
  return g_strdup_printf (_ ("joins %s"), legio_referee_name (referee, general->target));
}

static char *
correct_hits (LegioLedger *ledger, int body, guint hits)
{
  const guint whole = legio_ledger_strength (ledger, body).hits;

  legio_ledger_set_hits (ledger, body, hits);
  if (hits == 0)
    return g_strdup (_ ("marked as lost"));
  return g_strdup_printf (ngettext ("marked as having %u hit left, of %u",
                                    "marked as having %u hits left, of %u", hits),
                          hits, whole);
}

/* In its own side's move phase the bar is for that move, and otherwise for its next. */
static char *
correct_bar (LegioLedger *ledger, int body, gboolean barred)
{
  LegioLedgerBody *state = &ledger->bodies[body];
  const gboolean moving =
      ledger->phase == LEGIO_PHASE_MOVE && ledger->mover == legio_ledger_unit (ledger, body)->side;

  state->recovering = barred && moving;
  state->fell_back = barred && !moving;
  state->passed_test |= state->failed_test && !barred;
  state->failed_test = FALSE;
  return g_strdup (barred ? _ ("may not attack") : _ ("may attack"));
}

static char *
change_unit (LegioReferee *referee, const LegioParty *party)
{
  const LegioDeclaration *declaration = referee->clash.declaration;
  LegioLedger *ledger = referee->ledger;
  const int body = party->body;

  switch (declaration->kind)
    {
    case LEGIO_DECLARE_OPEN:
      return open_order (ledger, body);
    case LEGIO_DECLARE_CLOSE:
      return close_order (ledger, body);
    case LEGIO_DECLARE_EVADE:
      return evade (referee, body);
    case LEGIO_DECLARE_LEAVE:
      legio_ledger_disengage (ledger, body);
      ledger->bodies[body].recovering = TRUE;
      return g_strdup (_ ("leaves the melee, and may not attack"));
    case LEGIO_DECLARE_SURRENDER:
      legio_referee_destroy (referee, body);
      return g_strdup (_ ("cannot get away, destroyed"));
    case LEGIO_DECLARE_JOIN:
      return join (referee, party);
    case LEGIO_DECLARE_HITS:
      return correct_hits (ledger, body, declaration->value);
    default:
      return correct_bar (ledger, body, declaration->value != 0);
    }
}

static char *
correct_loss (LegioLedger *ledger, LegioSide side, LegioPoints loss)
{
  ledger->corrections[side] = 0;
  ledger->corrections[side] = loss - legio_ledger_loss (ledger, side);
  return legio_ledger_describe_loss (ledger, side);
}

static char *
correct_time (LegioLedger *ledger, LegioTableTime time)
{
  g_autofree char *words =
      legio_phase_describe (time.phase, time.turn, ledger->muster->names[time.mover]);

  legio_ledger_set_time (ledger, time);
  /* Translators: a turn and a phase. */
  return g_strdup_printf (_ ("Corrected to: %s"), words);
}

/* Returns NULL if the turn and the phase say it all. */
static char *
change_game (LegioLedger *ledger, const LegioDeclaration *declaration)
{
  const LegioDeclarationKind kind = declaration->kind;
  const guint value = declaration->value;

  switch (kind)
    {
    case LEGIO_DECLARE_END_PHASE:
      legio_ledger_end_phase (ledger);
      return NULL;
    case LEGIO_DECLARE_CONCESSION:
      ledger->ending = LEGIO_ENDING_CONCESSION;
      ledger->conceder = value;
      return g_strdup_printf (_ ("%s concedes."), ledger->muster->names[value]);
    case LEGIO_DECLARE_RESUME:
      ledger->ending = LEGIO_ENDING_NONE;
      return g_strdup (_ ("The concession is taken back."));
    case LEGIO_DECLARE_FIRST:
      legio_ledger_set_first (ledger, value);
      return g_strdup_printf (_ ("%s moves first."), ledger->muster->names[value]);
    case LEGIO_DECLARE_TURN_LIMIT:
      ledger->options.turn_limit = value;
      return g_strdup_printf (_ ("Night falls after turn %u."), value);
    case LEGIO_DECLARE_BREAK_POINT:
      ledger->options.break_point = value;
      return g_strdup_printf (_ ("An army breaks when it has lost %u per cent."), value);
    case LEGIO_DECLARE_SOUTH_LOSS:
    case LEGIO_DECLARE_NORTH_LOSS:
      return correct_loss (ledger, kind - LEGIO_DECLARE_SOUTH_LOSS, value);
    default:
      return correct_time (ledger, declaration->time);
    }
}

/* The side that it is about, or else the mover. */
static LegioSide
find_side (const LegioLedger *ledger, const LegioDeclaration *declaration)
{
  if (declaration->kind >= LEGIO_DECLARE_SOUTH_LOSS)
    return declaration->kind == LEGIO_DECLARE_SOUTH_LOSS ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH;
  if (declaration->kind >= LEGIO_DECLARE_CONCESSION && declaration->kind <= LEGIO_DECLARE_FIRST)
    return (LegioSide) declaration->value;
  return declaration->kind == LEGIO_DECLARE_TIME ? declaration->time.mover : ledger->mover;
}

void
legio_referee_keep_books (LegioReferee *referee)
{
  const LegioDeclaration *declaration = referee->clash.declaration;
  const char *event = legio_declaration_ids[declaration->kind];
  char *result;

  if (declaration->parties->len > 0)
    {
      const LegioParty *party = legio_declaration_party (declaration, 0);
      LegioLogRow *row = legio_referee_log (referee, event, party->body);
      g_autofree char *change = NULL;

      row->target.body = party->target;
      row->hits = declaration->kind == LEGIO_DECLARE_HITS ? (int) declaration->value : -1;
      change = change_unit (referee, party);
      result = g_strdup_printf (_ ("%s: %s"), legio_referee_name (referee, party->body), change);
    }
  else
    {
      legio_referee_log (referee, event, LEGIO_NO_BODY)->side =
          find_side (referee->ledger, declaration);
      result = change_game (referee->ledger, declaration);
    }
  legio_ledger_review_ending (referee->ledger);
  if (result != NULL)
    g_ptr_array_add (referee->ruling->results, result);
}
