/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/harm.h"

#include "core/game/reckoning.h"

#include <glib/gi18n.h>

static char *
describe_need (int factor)
{
  const guint certain = factor / LEGIO_PERCENTILE_DIE;

  if (certain == 0)
    return g_strdup_printf (_ ("it hits on %d or less"), factor);
  if (legio_extra_hit_score (factor) == 0)
    return g_strdup_printf (ngettext ("%u hit is certain, whatever the roll",
                                      "%u hits are certain, whatever the roll", certain),
                            certain);
  return g_strdup_printf (ngettext ("%u hit is certain, and %d or less is another",
                                    "%u hits are certain, and %d or less is another", certain),
                          certain, legio_extra_hit_score (factor));
}

int
legio_referee_roll_stand (LegioReferee *referee, const LegioParty *party, guint stand,
                          const LegioParty *foe)
{
  const guint table = legio_clash_table (&referee->clash);
  const LegioSubject blow = legio_clash_subject (&referee->clash, party, foe);
  const int ruled = legio_referee_require (referee, table, &blow) + party->factor_change;
  const int factor = MAX (ruled, 0);
  const char *name = legio_referee_name (referee, party->body);
  const char *target = legio_referee_name (referee, foe->body);
  g_autofree char *need = describe_need (factor);
  const int roll =
      legio_referee_roll (referee, party->body, LEGIO_PERCENTILE_DIE,
                          /* Translators: a unit, one of its stands, a foe, and "it
                           * hits on 60 or less". Each unit starts with its number. */
                          _ ("Roll for %s, stand %u, at %s: %s."), name, stand + 1, target, need);
  const guint hits = legio_stand_hits (factor, roll);
  LegioLogRow *row = legio_referee_log (
      referee,
      legio_event_kind_id (table == LEGIO_GAME_MELEE ? LEGIO_EVENT_STRIKE : LEGIO_EVENT_SHOOT),
      party->body);

  row->target = (LegioBodyRef){ foe->body, referee->ledger->bodies[foe->body].open };
  row->factor = factor;
  row->roll = roll;
  row->hits = (int) hits;
  if (hits == 0)
    legio_referee_tell (referee, _ ("%s rolls %d against %d, and misses %s."), name, roll, factor,
                        target);
  else
    {
      legio_referee_tell (referee,
                          ngettext ("%s rolls %d against %d: %u hit on %s.",
                                    "%s rolls %d against %d: %u hits on %s.", hits),
                          name, roll, factor, hits, target);
      legio_referee_score (referee, foe->body, hits, &blow);
    }
  return factor;
}

void
legio_referee_score (LegioReferee *referee, int victim, guint hits, const LegioSubject *blow)
{
  const LegioBlow struck = { victim, *blow };

  referee->tolls[victim].scored += hits;
  g_array_append_val (referee->blows, struck);
}

void
legio_referee_destroy (LegioReferee *referee, int body)
{
  legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_DESTROYED), body);
  legio_ledger_set_hits (referee->ledger, body, 0);
  referee->tolls[body].unchecked = 0;
}

void
legio_referee_risk_general (LegioReferee *referee, int general)
{
  const int fatal = legio_rulebook_killing_roll (referee->book);
  const char *name = legio_referee_name (referee, general);
  const int roll = legio_referee_roll (referee, general, LEGIO_PERCENTILE_DIE,
                                       _ ("Roll for %s: %d or more kills him."), name, fatal);
  LegioLogRow *row =
      legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_GENERAL), general);

  row->factor = fatal;
  row->roll = roll;
  legio_referee_tell (
      referee, roll >= fatal ? _ ("%s rolls %d, and is killed.") : _ ("%s rolls %d, and is safe."),
      name, roll);
  if (roll >= fatal)
    legio_referee_destroy (referee, general);
}

static void
take_hits (LegioReferee *referee, int body)
{
  LegioLedger *ledger = referee->ledger;
  LegioLedgerBody *victim = &ledger->bodies[body];
  const guint suffered = MIN (referee->tolls[body].scored, victim->hits);

  for (int general = 0; general < ledger->n_bodies; general += 2)
    for (guint i = 0;
         i < suffered && ledger->bodies[general].with == body && ledger->bodies[general].hits > 0;
         i++)
      legio_referee_risk_general (referee, general);

  referee->tolls[body].scored = 0;
  referee->tolls[body].unchecked += suffered;
  victim->hits -= suffered;
  if (victim->hits == 0 && suffered > 0)
    legio_referee_destroy (referee, body);
}

void
legio_referee_take_hits (LegioReferee *referee)
{
  for (int body = 0; body < referee->ledger->n_bodies; body++)
    if (referee->tolls[body].scored > 0)
      take_hits (referee, body);
}

void
legio_referee_fall_back (LegioReferee *referee, int body, LegioFallBack result)
{
  LegioLedger *ledger = referee->ledger;
  LegioToll *toll = &referee->tolls[body];
  const guint cells =
      MIN (result.moves, LEGIO_MAX_GRID) *
      legio_reckon_cells (legio_ledger_read (ledger, body, LEGIO_GAME_MOVE).number,
                          legio_ledger_read (ledger, body, LEGIO_GAME_FALL_BACK).number);

  toll->falls_back = TRUE;
  toll->fall_back = result;
  toll->unchecked = 0;
  ledger->bodies[body].fell_back = TRUE;
  legio_ledger_disengage (ledger, body);
  legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_FALL_BACK), body);
  legio_referee_tell (
      referee,
      ngettext ("%s goes back %u square or hex.", "%s goes back %u squares or hexes.", cells),
      legio_referee_name (referee, body), cells);
}

/* The lowest against any that hit it, so it is uphill only if it is above them all. */
static int
find_worst_morale (LegioReferee *referee, int body, guint hits_left)
{
  int lowest = G_MAXINT;

  for (guint i = 0; i < referee->blows->len; i++)
    {
      const LegioBlow *struck = &g_array_index (referee->blows, LegioBlow, i);
      LegioSubject subject = { struck->blow.foe, struck->blow.own };
      int morale;

      if (struck->victim != body)
        continue;

      legio_ledger_update_state (referee->ledger, body, hits_left, &subject.own);
      morale = legio_referee_require (referee, LEGIO_GAME_MORALE, &subject);
      lowest = MIN (lowest, morale);
    }
  return lowest + legio_declaration_find (referee->clash.declaration, body)->morale_change;
}

/* Returns the worst margin. Each check counts the hit that it is for as lost. */
static int
check_body (LegioReferee *referee, int body)
{
  const guint n_checks = referee->tolls[body].unchecked;
  int worst = 0;

  for (guint nth = 1; nth <= n_checks; nth++)
    {
      const char *name = legio_referee_name (referee, body);
      const int morale =
          find_worst_morale (referee, body, referee->ledger->bodies[body].hits + n_checks - nth);
      const int roll =
          legio_referee_roll (referee, body, LEGIO_PERCENTILE_DIE,
                              _ ("Roll the morale of %s, check %u of %u: %d or less passes."), name,
                              nth, n_checks, morale);
      LegioLogRow *row =
          legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_MORALE), body);

      row->factor = morale;
      row->roll = roll;
      if (roll > morale)
        legio_referee_tell (referee, _ ("%s rolls %d against its morale of %d, and fails by %d."),
                            name, roll, morale, roll - morale);
      else
        legio_referee_tell (referee, _ ("%s rolls %d against its morale of %d, and passes."), name,
                            roll, morale);
      worst = MAX (worst, roll - morale);
    }
  referee->tolls[body].unchecked = 0;
  return worst;
}

LegioVolleyToll *
legio_referee_find_volley (LegioReferee *referee, int body)
{
  LegioLedgerBody *victim = &referee->ledger->bodies[body];

  if (referee->clash.declaration->kind == LEGIO_DECLARE_CATAPULT)
    return &victim->by_engines;
  return &victim->by_shots;
}

/* Returns by how much it had failed in this volley before, or 0. */
static int
note_failure (LegioReferee *referee, int body, int margin)
{
  const LegioDeclarationKind kind = referee->clash.declaration->kind;
  LegioVolleyToll *volley = legio_referee_find_volley (referee, body);
  const int earlier = volley->failed_by;

  if (kind != LEGIO_DECLARE_SHOT && kind != LEGIO_DECLARE_CATAPULT)
    return 0;

  volley->failed_by = MAX (earlier, margin);
  return earlier;
}

/* Of the checks for shots that fall together, only the worst counts. */
static void
give_way (LegioReferee *referee, int body, int margin)
{
  LegioLedgerBody *victim = &referee->ledger->bodies[body];
  const int earlier = note_failure (referee, body, margin);
  const char *name = legio_referee_name (referee, body);
  guint figures = legio_rulebook_figures_lost (referee->book, margin);

  if (margin <= earlier)
    {
      legio_referee_tell (referee, _ ("%s has failed by %d already, and only the worst counts."),
                          name, earlier);
      return;
    }

  figures -= MIN (figures, legio_rulebook_figures_lost (referee->book, earlier));
  if (figures > 0)
    {
      legio_referee_log (referee, legio_event_kind_id (LEGIO_EVENT_LOSS), body)->hits =
          (int) figures;
      legio_referee_tell (referee,
                          ngettext ("%s loses %u figure, which counts as a hit.",
                                    "%s loses %u figures, which count as hits.", figures),
                          name, figures);
    }
  if (figures >= victim->hits)
    {
      legio_referee_destroy (referee, body);
      return;
    }

  victim->hits -= figures;
  victim->tramples = legio_ledger_read (referee->ledger, body, LEGIO_GAME_TRAMPLE).number > 0;
  referee->tolls[body].further = earlier > 0;
  legio_referee_fall_back (referee, body, legio_rulebook_failed_by (referee->book, margin));
}

void
legio_referee_check_morale (LegioReferee *referee)
{
  const int n_bodies = referee->ledger->n_bodies;
  g_autofree int *margins = g_new (int, n_bodies);

  for (int body = 0; body < n_bodies; body++)
    margins[body] = check_body (referee, body);
  g_array_set_size (referee->blows, 0);

  for (int body = 0; body < n_bodies; body++)
    if (margins[body] > 0)
      give_way (referee, body, margins[body]);
}
