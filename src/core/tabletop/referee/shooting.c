/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/shooting.h"

#include "core/tabletop/referee/harm.h"

#include <glib/gi18n.h>

static void
roll_stands (LegioReferee *referee, const LegioParty *party, const LegioParty *foe)
{
  const guint stands =
      legio_ledger_stands (referee->ledger, party->body, legio_clash_hits (&referee->clash, party));

  for (guint stand = 0; stand < stands; stand++)
    legio_referee_roll_stand (referee, party, stand, foe);
}

static void
suffer (LegioReferee *referee)
{
  legio_referee_take_hits (referee);
  legio_referee_check_morale (referee);
}

static void
suffer_volley (LegioReferee *referee)
{
  suffer (referee);
  LEGIO_FOREACH_PARTY (party, referee->clash.declaration)
    legio_referee_find_volley (referee, party->body)->hits +=
        referee->clash.ledger->bodies[party->body].hits - referee->ledger->bodies[party->body].hits;
}

void
legio_referee_shoot (LegioReferee *referee)
{
  const LegioDeclaration *declaration = referee->clash.declaration;
  LegioLedgerBody *bodies = referee->ledger->bodies;

  for (int body = 0; body < referee->ledger->n_bodies; body++)
    {
      const LegioParty *party = legio_declaration_find (declaration, body);

      if (party != NULL && party->target != LEGIO_NO_BODY)
        {
          roll_stands (referee, party, legio_declaration_find (declaration, party->target));
          bodies[body].has_acted = TRUE;
        }
    }
  suffer_volley (referee);
}

/* A General near the shot is at risk once, whether or not his unit is hit. */
void
legio_referee_shoot_engine (LegioReferee *referee)
{
  const LegioDeclaration *declaration = referee->clash.declaration;
  const LegioParty *engine = legio_declaration_party (declaration, 0);
  LegioLedger *ledger = referee->ledger;

  ledger->bodies[engine->body].has_acted = TRUE;
  for (guint i = 1; i < declaration->parties->len; i++)
    {
      const LegioParty *victim = legio_declaration_party (declaration, i);
      const LegioSubject blow = legio_clash_subject (&referee->clash, engine, victim);
      const gboolean commander = legio_ledger_unit (ledger, victim->body)->commander;
      const LegioParty *escort =
          legio_declaration_find (declaration, ledger->bodies[victim->body].with);
      LegioLogRow *row =
          legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_SHOOT), engine->body);

      row->target = (LegioBodyRef){ victim->body, ledger->bodies[victim->body].open };
      row->hits = !commander;
      legio_referee_tell (
          referee, commander ? _ ("The shot of %s lands near %s.") : _ ("The shot of %s hits %s."),
          legio_referee_name (referee, engine->body), legio_referee_name (referee, victim->body));
      if (!commander)
        legio_referee_score (referee, victim->body, 1, &blow);
      else if (escort == NULL || escort == engine)
        legio_referee_risk_general (referee, victim->body);
    }
  if (declaration->parties->len == 1)
    legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_SHOOT), engine->body)->hits = 0;
  suffer_volley (referee);
}

static void
test_attack (LegioReferee *referee, const LegioParty *party, const LegioSubject *subject)
{
  LegioLedgerBody *attacker = &referee->ledger->bodies[party->body];
  const char *name = legio_referee_name (referee, party->body);
  const int morale =
      legio_referee_require (referee, LEGIO_GAME_MORALE, subject) + party->morale_change;
  const int roll =
      legio_referee_roll (referee, party->body, LEGIO_PERCENTILE_DIE,
                          _ ("Roll the morale of %s: it attacks on %d or less."), name, morale);
  LegioLogRow *row =
      legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_ATTACK_TEST), party->body);

  row->factor = morale;
  row->roll = roll;
  attacker->failed_test = roll > morale;
  attacker->passed_test = roll <= morale;
  legio_referee_tell (
      referee,
      roll > morale
          ? _ ("%s rolls %d against its morale of %d, and may make any move but an attack.")
          : _ ("%s rolls %d against its morale of %d, and passes."),
      name, roll, morale);
}

void
legio_referee_attack (LegioReferee *referee)
{
  const LegioClash now = { referee->ledger, referee->clash.declaration };
  LegioLedgerBody *bodies = referee->ledger->bodies;

  LEGIO_FOREACH_PARTY (party, now.declaration)
    {
      LegioSubject subject;

      if (legio_clash_find_attack_test (&now, party, &subject))
        test_attack (referee, party, &subject);
      if (bodies[party->body].failed_test || !legio_clash_draws_fire (&now, party))
        continue;

      roll_stands (referee, legio_declaration_find (now.declaration, party->target), party);
      suffer (referee);
      bodies[party->target].reached =
          bodies[party->body].hits > 0 && !referee->tolls[party->body].falls_back;
    }
}

void
legio_referee_trample (LegioReferee *referee)
{
  const LegioDeclaration *declaration = referee->clash.declaration;
  const LegioParty *elephant = legio_declaration_party (declaration, 0);

  referee->ledger->bodies[elephant->body].tramples = FALSE;
  for (guint i = 1; i < declaration->parties->len; i++)
    roll_stands (referee, elephant, legio_declaration_party (declaration, i));
  suffer (referee);
}
