/* SPDX-License-Identifier: MIT */

/* The percentile procedure, as Legio Quaternarius has it: each stand rolls under a factor, a roll
 * against the quotient of the factors decides the round, and each hit is a morale check. This file
 * checks that there is a fight and explains its numbers; percentile-sums.c finds the chances. */

#include "core/odds/percentile-sums.h"
#include "core/odds/procedure.h"

#include <glib/gi18n.h>

/* The first round of the fight. check_combat() reports strengths that cannot be read. */
static LegioCombat
combat_of (const LegioFight *fight, LegioContest contest)
{
  LegioCombat combat = { contest };

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      combat.states[role] = fight->fighters[role].state;
      legio_strength_read (&combat.states[role], &combat.strengths[role], NULL);
      combat.states[role].hits_lost = fight->fighters[role].hits_taken;
    }
  return combat;
}

static LegioValue
read_table (const LegioCombat *combat, LegioCombatRole role, guint need)
{
  const LegioSubject subject = legio_combat_subject (combat, role);

  return legio_subject_read (&subject, need);
}

static gboolean
check_scales (const LegioUnit *unit, GError **error)
{
  const LegioScale *deviation = legio_combat_binding (unit, LEGIO_COMBAT_DEVIATION)->scale;

  for (guint need = LEGIO_COMBAT_VICTORY; need <= LEGIO_COMBAT_MORALE_FAILURE; need++)
    if (!legio_combat_binding (unit, need)->found)
      {
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                     _ ("The rule set’s dice need a scale “%s”. Give it one."),
                     legio_percentile_needs[need].id);
        return FALSE;
      }

  for (guint i = 0; i < deviation->rungs->len; i++)
    if (g_array_index (deviation->rungs, LegioRung, i).value == 0)
      {
        g_set_error (
            error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
            _ ("A duel might never end. Give every rung of the scale “%s” one hit or more."),
            deviation->id);
        return FALSE;
      }
  return TRUE;
}

static gboolean
check_ground (const LegioSubject *subject, GError **error)
{
  if (legio_subject_read (subject, LEGIO_COMBAT_TERRAIN_DISORDER).kind != LEGIO_VALUE_IMPASSABLE)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NO_FIGHT,
               _ ("That ground is impassable to this unit of %s, so there is no fight."),
               subject->own.unit->type->name);
  return FALSE;
}

/* Checks what a duel and a volley both need. */
static gboolean
check_combat (const LegioFight *fight, const LegioCombat *combat, GError **error)
{
  LegioCombat from_the_open = *combat;
  LegioStrength strength;
  LegioSubject charge;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    if (!legio_strength_read (&fight->fighters[role].state, &strength, error) ||
        !legio_fighter_check_hits (&fight->fighters[role], strength.hits, error) ||
        !check_ground (&(LegioSubject){ .own = combat->states[role] }, error))
      return FALSE;

  /* Wherever an attacker stands, it must be able to enter its foe's ground too. */
  from_the_open.states[LEGIO_ATTACKER].situation = (LegioTags){ 0 };
  charge = legio_combat_subject (&from_the_open, LEGIO_ATTACKER);
  return check_ground (&charge, error) && check_scales (charge.own.unit, error);
}

static gboolean
shoot (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioCombat combat = combat_of (fight, LEGIO_VOLLEY);
  const LegioSubject shooter = legio_combat_subject (&combat, LEGIO_ATTACKER);

  return legio_subject_check_shoots (&shooter, LEGIO_COMBAT_SHOOTING, error) &&
         check_combat (fight, &combat, error) &&
         legio_percentile_sum_volley (&combat, volley, error);
}

/* The defender's shot, at an attacker that is already charging. */
static LegioFight
defensive_fire_of (const LegioFight *fight)
{
  LegioFight reply = { { fight->fighters[LEGIO_DEFENDER], fight->fighters[LEGIO_ATTACKER] } };

  legio_unit_state_add_tag (&reply.fighters[LEGIO_DEFENDER].state, LEGIO_COMBAT_IN_MELEE);
  return reply;
}

/* The defender does not fight, and is destroyed unless its shot, if it has one, stops the attack.
 */
static gboolean
overrun (const LegioFight *fight, gboolean shoots, guint hits_left, LegioDuel *duel, GError **error)
{
  const LegioFight reply = defensive_fire_of (fight);
  LegioVolley shot = { 0 };

  if (shoots && !shoot (&reply, &shot, error))
    return FALSE;

  duel->holds[LEGIO_DEFENDER] = shot.falls_back + shot.destroyed;
  duel->holds[LEGIO_ATTACKER] = 1 - duel->holds[LEGIO_DEFENDER];
  duel->losses[LEGIO_ATTACKER] = shot.losses;
  duel->losses[LEGIO_DEFENDER] = duel->holds[LEGIO_ATTACKER] * hits_left;
  return TRUE;
}

static gboolean
fight_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  const LegioCombat combat = combat_of (fight, LEGIO_DUEL);
  int morale = LEGIO_PERCENTILE_DIE;
  LegioValue shots;

  if (!check_combat (fight, &combat, error))
    return FALSE;

  duel->has_attack_test = read_table (&combat, LEGIO_ATTACKER, LEGIO_COMBAT_ATTACK_TEST).number > 0;
  if (duel->has_attack_test &&
      !legio_combat_morale (&combat, LEGIO_ATTACKER, combat.states[LEGIO_ATTACKER].hits_lost,
                            &morale, error))
    return FALSE;
  duel->attacks = legio_percentile_chance (morale);

  shots = read_table (&combat, LEGIO_DEFENDER, LEGIO_COMBAT_DEFENSIVE_FIRE);
  if (shots.kind != LEGIO_VALUE_NUMBER)
    return legio_percentile_sum_duel (&combat, duel, error);
  return overrun (fight, shots.number > 0,
                  combat.strengths[LEGIO_DEFENDER].hits - combat.states[LEGIO_DEFENDER].hits_lost,
                  duel, error);
}

/* Adds a table's working, unless its total is `known`. */
static void
explain_change (GPtrArray *factors, LegioCombatRole role, const char *label,
                const LegioSubject *subject, guint need, LegioPoints known)
{
  if (legio_subject_read (subject, need).number != known)
    legio_explanation_add (factors, role, label, subject, need);
}

static void
explain_volley (const LegioFight *fight, LegioCombatRole shooter_role, GPtrArray *factors)
{
  const LegioCombat combat = combat_of (fight, LEGIO_VOLLEY);
  const LegioCombatRole target_role = legio_combat_role_other (shooter_role);
  const LegioSubject shooter = legio_combat_subject (&combat, LEGIO_ATTACKER);
  const LegioSubject target = legio_combat_subject (&combat, LEGIO_DEFENDER);
  const char *disorder = _ ("Degrees of disorder");

  explain_change (factors, shooter_role, disorder, &shooter, LEGIO_COMBAT_DISORDER, 0);
  explain_change (factors, target_role, disorder, &target, LEGIO_COMBAT_DISORDER, 0);
  legio_explanation_add (factors, shooter_role, _ ("Shooting factor"), &shooter,
                         LEGIO_COMBAT_SHOOTING);
  legio_explanation_add (factors, target_role, _ ("Morale under fire"), &target,
                         LEGIO_COMBAT_MORALE);
}

static void
explain_melee (LegioCombat combat, LegioCombatRole role, GPtrArray *factors)
{
  const LegioSubject first = legio_combat_subject (&combat, role);
  LegioSubject later;

  combat.later_round = TRUE;
  later = legio_combat_subject (&combat, role);

  /* Other workings give only the number of degrees, so these give their causes. */
  explain_change (factors, role, _ ("Degrees of disorder"), &first, LEGIO_COMBAT_DISORDER, 0);
  explain_change (factors, role, _ ("Degrees in later rounds"), &later, LEGIO_COMBAT_DISORDER,
                  legio_subject_read (&first, LEGIO_COMBAT_DISORDER).number);
  legio_explanation_add (factors, role, _ ("Factor in the first round"), &first,
                         LEGIO_COMBAT_MELEE);
  legio_explanation_add (factors, role, _ ("Factor in later rounds"), &later, LEGIO_COMBAT_MELEE);
  legio_explanation_add (factors, role, _ ("Morale"), &first, LEGIO_COMBAT_MORALE);
  explain_change (factors, role, _ ("Morale in later rounds"), &later, LEGIO_COMBAT_MORALE,
                  legio_subject_read (&first, LEGIO_COMBAT_MORALE).number);
}

static void
explain (const LegioFight *fight, LegioContest contest, GPtrArray *factors)
{
  const LegioCombat melee = combat_of (fight, LEGIO_DUEL);
  const LegioValue shots = read_table (&melee, LEGIO_DEFENDER, LEGIO_COMBAT_DEFENSIVE_FIRE);
  const LegioFight reply = defensive_fire_of (fight);

  if (contest == LEGIO_VOLLEY)
    explain_volley (fight, LEGIO_ATTACKER, factors);
  else if (shots.kind != LEGIO_VALUE_NUMBER)
    for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
      explain_melee (melee, role, factors);
  else if (shots.number > 0)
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
  .needs = legio_percentile_needs,
  .style = &style,
  .duel = fight_duel,
  .volley = shoot,
  .explain = explain,
};
