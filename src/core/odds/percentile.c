/* SPDX-License-Identifier: MIT */

/* The percentile procedure, as Legio Quaternarius has it: each stand rolls under a factor, a roll
 * against the quotient of the factors decides the round, and each hit is a morale check. This file
 * reads the tables, and percentile-fight.c does the sums. */

#include "core/odds/percentile-fight.h"
#include "core/odds/procedure.h"

#include <glib/gi18n.h>

#define MORALE legio_army_needs[LEGIO_TABLE_MORALE].id
#define TABLE_DISORDER "disorder"
#define TABLE_GROUND "terrain-disorder"
#define TABLE_ATTACK_TEST "attack-test"
#define TABLE_DEFENSIVE_FIRE "defensive-fire"

#define SCALE_VICTORY "victory"
#define SCALE_DEVIATION "deviation"
#define SCALE_FAILURE "morale-failure"

/* The situations that follow from the procedure, and are not the player's to choose. */
#define TAG_IN_MELEE "in-melee"
#define TAG_FIRING "firing"

/* One side's view of a round of melee, or of a volley. */
static LegioSubject
view (const LegioFight *fight, LegioContest contest, LegioRound round, LegioCombatRole role)
{
  LegioUnitState sides[] = { fight->fighters[LEGIO_ATTACKER].state,
                             fight->fighters[LEGIO_DEFENDER].state };

  legio_unit_state_mark (&sides[LEGIO_ATTACKER],
                         contest == LEGIO_DUEL ? LEGIO_TAG_ATTACKING : TAG_FIRING);
  for (guint i = 0; i < LEGIO_N_ROLES && contest == LEGIO_DUEL; i++)
    {
      legio_unit_state_mark (&sides[i], TAG_IN_MELEE);
      if (round == LEGIO_LATER_ROUND)
        legio_unit_state_mark (&sides[i], LEGIO_TAG_LATER_ROUND);
    }
  return (LegioSubject){ .own = sides[role], .foe = sides[legio_combat_role_other (role)] };
}

static gboolean
read_scale (const LegioRules *rules, const char *id, const LegioScale **scale, GError **error)
{
  *scale = legio_rules_find_scale (rules, id);
  if (*scale == NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The rule set’s dice need a scale “%s”. Give it one."), id);
  return *scale != NULL;
}

static gboolean
read_scales (const LegioRules *rules, LegioPercentileFight *numbers, GError **error)
{
  if (!read_scale (rules, SCALE_VICTORY, &numbers->victory, error) ||
      !read_scale (rules, SCALE_DEVIATION, &numbers->deviation, error) ||
      !read_scale (rules, SCALE_FAILURE, &numbers->failure, error))
    return FALSE;

  for (guint i = 0; i < numbers->deviation->rungs->len; i++)
    if (g_array_index (numbers->deviation->rungs, LegioRung, i).value == 0)
      {
        g_set_error (
            error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
            _ ("A duel might never end. Give every rung of the scale “%s” one hit or more."),
            SCALE_DEVIATION);
        return FALSE;
      }
  return TRUE;
}

static gboolean
read_strength (const LegioFighter *fighter, LegioPercentileSide *state, GError **error)
{
  const int stands =
      legio_value_whole (legio_unit_state_read (&fighter->state, LEGIO_TABLE_STANDS));

  state->hits = legio_unit_state_hits (&fighter->state);
  state->taken = fighter->hits_taken;
  state->stands = MIN ((guint) MAX (stands, 1), state->hits);
  return legio_fighter_check_hits (fighter, state->hits, error);
}

static gboolean
check_ground (const LegioSubject *subject, GError **error)
{
  if (legio_subject_read (subject, TABLE_GROUND).kind != LEGIO_VALUE_IMPASSABLE)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("That ground is impassable to this unit of %s, so there is no fight."),
               subject->own.unit->type->name);
  return FALSE;
}

/* Reads what a duel and a volley both need. */
static gboolean
read_fight (const LegioFight *fight, LegioContest contest, LegioPercentileFight *numbers,
            GError **error)
{
  LegioFight from_the_open = *fight;
  LegioSubject charge;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (!read_strength (&fight->fighters[role], &numbers->sides[role], error) ||
        !check_ground (&(LegioSubject){ .own = fight->fighters[role].state }, error))
      return FALSE;

  /* Wherever an attacker stands, it must be able to enter its foe's ground too. */
  from_the_open.fighters[LEGIO_ATTACKER].state.situation = (LegioTags){ 0 };
  charge = view (&from_the_open, contest, LEGIO_FIRST_ROUND, LEGIO_ATTACKER);
  return check_ground (&charge, error) && read_scales (charge.own.unit->rules, numbers, error);
}

static gboolean
read_morale (const LegioSubject *subject, LegioPercentileRound *numbers, GError **error)
{
  LegioSubject shaken = *subject;
  LegioValue morale;

  if (!legio_subject_require (subject, MORALE, &morale, error))
    return FALSE;

  legio_unit_state_mark (&shaken.own, LEGIO_TAG_STAND_LOST);
  numbers->morale = legio_value_whole (morale);
  numbers->shaken_morale = legio_value_whole (legio_subject_read (&shaken, MORALE));
  return TRUE;
}

static gboolean
has_lost_a_stand (const LegioFighter *fighter)
{
  LegioPercentileSide state;

  return read_strength (fighter, &state, NULL) && state.taken * state.stands >= state.hits;
}

/* The view for a side's next morale check, were it made before any more hits. */
static LegioSubject
morale_view (const LegioFight *fight, LegioContest contest, LegioRound round, LegioCombatRole role)
{
  LegioSubject subject = view (fight, contest, round, role);

  if (has_lost_a_stand (&fight->fighters[role]))
    legio_unit_state_mark (&subject.own, LEGIO_TAG_STAND_LOST);
  return subject;
}

static gboolean
shoot (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioSubject shooter = view (fight, LEGIO_VOLLEY, LEGIO_FIRST_ROUND, LEGIO_ATTACKER);
  const LegioSubject target = view (fight, LEGIO_VOLLEY, LEGIO_FIRST_ROUND, LEGIO_DEFENDER);
  LegioPercentileFight numbers = { 0 };

  if (!legio_subject_check_shoots (&shooter, error) ||
      !read_fight (fight, LEGIO_VOLLEY, &numbers, error) ||
      !legio_subject_require (&shooter, LEGIO_TABLE_SHOOTING, &volley->factor, error) ||
      !read_morale (&target, &numbers.sides[LEGIO_DEFENDER].rounds[LEGIO_FIRST_ROUND], error))
    return FALSE;

  numbers.sides[LEGIO_ATTACKER].rounds[LEGIO_FIRST_ROUND].factor =
      MAX (0, legio_value_whole (volley->factor));
  legio_percentile_volley (&numbers, volley);
  return TRUE;
}

/* A number if the defender does not fight, but is overrun: 1 where it gets a shot first. */
static LegioValue
read_defensive_fire (const LegioFight *fight)
{
  const LegioSubject defender = view (fight, LEGIO_DUEL, LEGIO_FIRST_ROUND, LEGIO_DEFENDER);

  return legio_subject_read (&defender, TABLE_DEFENSIVE_FIRE);
}

/* The defender's shot, at an attacker that is already charging. */
static LegioFight
reply_to (const LegioFight *fight)
{
  LegioFight reply = { { fight->fighters[LEGIO_DEFENDER], fight->fighters[LEGIO_ATTACKER] } };

  legio_unit_state_mark (&reply.fighters[LEGIO_DEFENDER].state, TAG_IN_MELEE);
  return reply;
}

static gboolean
overrun (const LegioFight *fight, const LegioPercentileSide *defender, LegioDuel *duel,
         GError **error)
{
  const LegioFight reply = reply_to (fight);
  LegioVolley shot = { 0 };

  if (read_defensive_fire (fight).number > 0 && !shoot (&reply, &shot, error))
    return FALSE;

  duel->holds[LEGIO_DEFENDER] = shot.falls_back + shot.destroyed;
  duel->holds[LEGIO_ATTACKER] = 1 - duel->holds[LEGIO_DEFENDER];
  duel->losses[LEGIO_ATTACKER] = shot.losses;
  duel->losses[LEGIO_DEFENDER] = duel->holds[LEGIO_ATTACKER] * (defender->hits - defender->taken);
  return TRUE;
}

static gboolean
read_round (const LegioFight *fight, LegioRound round, LegioPercentileFight *numbers,
            LegioValue factors[LEGIO_N_ROLES], GError **error)
{
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioSubject subject = view (fight, LEGIO_DUEL, round, role);
      LegioPercentileRound *own = &numbers->sides[role].rounds[round];

      if (!legio_subject_require (&subject, LEGIO_TABLE_MELEE, &factors[role], error) ||
          !read_morale (&subject, own, error))
        return FALSE;
      own->factor = MAX (0, legio_value_whole (factors[role]));
    }
  return TRUE;
}

static void
take_attack_test (const LegioFight *fight, LegioDuel *duel)
{
  LegioSubject attacker = view (fight, LEGIO_DUEL, LEGIO_FIRST_ROUND, LEGIO_ATTACKER);

  duel->attacks = 1;
  duel->has_attack_test = legio_subject_read (&attacker, TABLE_ATTACK_TEST).number > 0;
  if (!duel->has_attack_test)
    return;

  attacker = morale_view (fight, LEGIO_DUEL, LEGIO_FIRST_ROUND, LEGIO_ATTACKER);
  duel->attacks =
      legio_percentile_chance (legio_value_whole (legio_subject_read (&attacker, MORALE)));
}

static gboolean
fight_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  LegioPercentileFight numbers = { 0 };

  if (!read_fight (fight, LEGIO_DUEL, &numbers, error))
    return FALSE;

  take_attack_test (fight, duel);
  if (read_defensive_fire (fight).kind == LEGIO_VALUE_NUMBER)
    return overrun (fight, &numbers.sides[LEGIO_DEFENDER], duel, error);

  if (!read_round (fight, LEGIO_FIRST_ROUND, &numbers, duel->first_factor, error) ||
      !read_round (fight, LEGIO_LATER_ROUND, &numbers, duel->later_factor, error))
    return FALSE;

  legio_percentile_duel (&numbers, duel);
  return TRUE;
}

/* Other workings give only the number of degrees, so this one gives their causes. */
static void
explain_disorder (const LegioSubject *subject, LegioCombatRole role, const char *label,
                  LegioPoints known, GPtrArray *factors)
{
  if (legio_subject_read (subject, TABLE_DISORDER).number != known)
    legio_explanation_add (factors, role, label, legio_subject_table (subject, TABLE_DISORDER),
                           subject);
}

static void
explain_volley (const LegioFight *fight, LegioCombatRole shooter_role, GPtrArray *factors)
{
  const LegioSubject shooter = view (fight, LEGIO_VOLLEY, LEGIO_FIRST_ROUND, LEGIO_ATTACKER);
  const LegioSubject target = morale_view (fight, LEGIO_VOLLEY, LEGIO_FIRST_ROUND, LEGIO_DEFENDER);

  explain_disorder (&shooter, shooter_role, _ ("Degrees of disorder"), 0, factors);
  explain_disorder (&target, legio_combat_role_other (shooter_role), _ ("Degrees of disorder"), 0,
                    factors);
  legio_explanation_add (factors, shooter_role, _ ("Shooting factor"),
                         legio_subject_table (&shooter, LEGIO_TABLE_SHOOTING), &shooter);
  legio_explanation_add (factors, legio_combat_role_other (shooter_role), _ ("Morale under fire"),
                         legio_subject_table (&target, MORALE), &target);
}

static void
explain_melee (const LegioFight *fight, LegioCombatRole role, GPtrArray *factors)
{
  const LegioSubject first = view (fight, LEGIO_DUEL, LEGIO_FIRST_ROUND, role);
  const LegioSubject later = view (fight, LEGIO_DUEL, LEGIO_LATER_ROUND, role);
  const LegioSubject first_check = morale_view (fight, LEGIO_DUEL, LEGIO_FIRST_ROUND, role);
  const LegioSubject later_check = morale_view (fight, LEGIO_DUEL, LEGIO_LATER_ROUND, role);
  const LegioTable *melee = legio_subject_table (&first, LEGIO_TABLE_MELEE);
  const LegioTable *morale = legio_subject_table (&first, MORALE);

  explain_disorder (&first, role, _ ("Degrees of disorder"), 0, factors);
  explain_disorder (&later, role, _ ("Degrees in later rounds"),
                    legio_subject_read (&first, TABLE_DISORDER).number, factors);
  legio_explanation_add (factors, role, _ ("Factor in the first round"), melee, &first);
  legio_explanation_add (factors, role, _ ("Factor in later rounds"), melee, &later);
  legio_explanation_add (factors, role, _ ("Morale"), morale, &first_check);
  if (legio_table_read (morale, &later_check).number !=
      legio_table_read (morale, &first_check).number)
    legio_explanation_add (factors, role, _ ("Morale in later rounds"), morale, &later_check);
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const LegioValue defensive_fire = read_defensive_fire (fight);
  const LegioFight reply = reply_to (fight);

  if (contest == LEGIO_VOLLEY)
    explain_volley (fight, LEGIO_ATTACKER, factors);
  else if (defensive_fire.kind != LEGIO_VALUE_NUMBER)
    for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
      explain_melee (fight, role, factors);
  else if (defensive_fire.number > 0)
    explain_volley (&reply, LEGIO_DEFENDER, factors);
}

static const LegioDiceStyle style = {
  .drives_back = TRUE,
  .taken = N_ ("Hits already taken"),
  .attack_test = N_ ("The attacker must first pass a morale test"),
  .volley_legend =
      N_ ("The percentage chance that one volley drives the enemy back or destroys it."),
  .sheet_legend = N_ ("First round/later rounds, in the open, front to front, within half range"),
  .sheet_note =
      N_ ("Melee factors against each enemy, by its number and type. A dash is for no fight."),
};

const LegioProcedure legio_percentile_procedure = {
  .id = "percentile",
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
