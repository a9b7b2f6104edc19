/* SPDX-License-Identifier: MIT */

#include "core/odds/odds.h"

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

static const LegioProcedure *const procedures[] = {
  &legio_class_die_procedure,  &legio_dice_pool_procedure, &legio_factors_procedure,
  &legio_percentile_procedure, &legio_two_dice_procedure,
};

void
legio_odds_bind (LegioRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (procedures); i++)
    if (g_strcmp0 (procedures[i]->id, rules->dice.procedure_id) == 0)
      {
        rules->dice.procedure = procedures[i];
        legio_rules_bind (rules, LEGIO_PURPOSE_COMBAT, procedures[i]->needs);
      }
}

static const LegioProcedure *
find_procedure (const LegioRules *rules, GError **error)
{
  if (rules->dice.procedure != NULL)
    return rules->dice.procedure;

  if (rules->missing)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                 _ ("Legio does not have the rule set “%s”, so it cannot give odds."), rules->id);
  else if (rules->dice.procedure_id == NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” does not say how its dice are rolled, so it has no odds."), rules->name);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” rolls its dice by the procedure “%s”, which Legio does not know."),
                 rules->name, rules->dice.procedure_id);
  return NULL;
}

gboolean
legio_odds_check_rules (const LegioRules *rules, GError **error)
{
  return find_procedure (rules, error) != NULL;
}

const LegioDiceStyle *
legio_odds_style (const LegioRules *rules)
{
  const LegioProcedure *procedure = find_procedure (rules, NULL);

  return procedure != NULL ? procedure->style : NULL;
}

double
legio_volley_chance (const LegioVolley *volley)
{
  return volley->style->drives_back ? volley->falls_back + volley->destroyed : 1 - volley->hits[0];
}

static gboolean
check_unit (const LegioUnit *unit, const LegioTags *foe, LegioContest contest, LegioCombatRole role,
            GError **error)
{
  const char *reason = unit->fault;

  LEGIO_FOREACH (const LegioNoOdds, no_odds, unit->rules->dice.no_odds)
    if (reason == NULL && legio_scope_covers (&no_odds->scope, contest, role) &&
        legio_condition_holds (&no_odds->scope.when, &unit->tags, foe))
      reason = no_odds->reason;

  if (reason != NULL)
    g_set_error_literal (error, LEGIO_ERROR,
                         unit->fault != NULL ? LEGIO_ERROR_INVALID : LEGIO_ERROR_NO_FIGHT, reason);
  return reason == NULL;
}

gboolean
legio_odds_check_unit (const LegioUnit *unit, LegioContest contest, LegioCombatRole role,
                       GError **error)
{
  return check_unit (unit, NULL, contest, role, error);
}

/* Returns the procedure, or NULL if the fight has no odds. */
static const LegioProcedure *
check_fight (const LegioFight *fight, LegioContest contest, GError **error)
{
  const LegioUnit *attacker = fight->fighters[LEGIO_ATTACKER].state.unit;
  const LegioUnit *defender = fight->fighters[LEGIO_DEFENDER].state.unit;
  const LegioProcedure *procedure = find_procedure (attacker->rules, error);

  g_return_val_if_fail (attacker->rules == defender->rules, NULL);

  if (procedure == NULL ||
      !check_unit (attacker, &defender->tags, contest, LEGIO_ATTACKER, error) ||
      !check_unit (defender, &attacker->tags, contest, LEGIO_DEFENDER, error))
    return NULL;
  return procedure;
}

gboolean
legio_odds_error_is_failure (const GError *error)
{
  return error != NULL && !g_error_matches (error, LEGIO_ERROR, LEGIO_ERROR_NO_FIGHT);
}

LegioFight
legio_fight_plain (const LegioUnitState *attacker, const LegioUnitState *defender)
{
  return (LegioFight){ { { .state = *attacker }, { .state = *defender } } };
}

gboolean
legio_odds_duel (const LegioFight *fight, LegioDuel *duel, GError **error)
{
  const LegioProcedure *procedure = check_fight (fight, LEGIO_DUEL, error);

  *duel = (LegioDuel){ .style = procedure != NULL ? procedure->style : NULL };
  return procedure != NULL && procedure->duel (fight, duel, error);
}

gboolean
legio_odds_volley (const LegioFight *fight, LegioVolley *volley, GError **error)
{
  const LegioProcedure *procedure = check_fight (fight, LEGIO_VOLLEY, error);

  *volley = (LegioVolley){ .style = procedure != NULL ? procedure->style : NULL };
  return procedure != NULL && procedure->volley (fight, volley, error);
}

static void
factor_free (gpointer data)
{
  LegioFactor *factor = data;

  legio_working_free (factor->working);
  g_free (factor);
}

GPtrArray *
legio_odds_explain (const LegioFight *fight, LegioContest contest)
{
  const LegioProcedure *procedure = check_fight (fight, contest, NULL);
  GPtrArray *factors = g_ptr_array_new_with_free_func (factor_free);

  if (procedure != NULL)
    procedure->explain (fight, contest, factors);
  return factors;
}

guint
legio_unit_state_hits (const LegioUnitState *state)
{
  const LegioValue hits = legio_unit_state_read (state, LEGIO_TABLE_HITS);

  return (guint) MAX (0, hits.number / LEGIO_POINT);
}
