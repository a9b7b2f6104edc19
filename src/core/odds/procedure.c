/* SPDX-License-Identifier: MIT */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

LegioSubject
legio_fight_subject (const LegioFight *fight, LegioCombatRole role)
{
  const LegioFighter *own = &fight->fighters[role];
  const LegioFighter *foe = &fight->fighters[legio_combat_role_other (role)];
  LegioSubject subject = { .own = own->state, .foe = foe->state };

  subject.own.hits_lost = own->hits_taken;
  subject.foe.hits_lost = foe->hits_taken;
  return subject;
}

gboolean
legio_subject_check_shoots (const LegioSubject *subject, guint need, GError **error)
{
  if (legio_subject_read (subject, need).kind != LEGIO_VALUE_NONE)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NO_FIGHT,
               _ ("This unit of %s has nothing to shoot with."), subject->own.unit->type->name);
  return FALSE;
}

gboolean
legio_fighter_check_hits (const LegioFighter *fighter, guint hits, GError **error)
{
  const char *name = fighter->state.unit->type->name;

  if (hits == 0 || hits > LEGIO_MAX_HITS)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("Odds need a unit of 1 to %d hits, and the rule set gives “%s” %u."),
                 LEGIO_MAX_HITS, name, hits);
  else if (fighter->hits_taken >= hits)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 ngettext ("A unit of %s is destroyed by %u hit. Give it fewer.",
                           "A unit of %s is destroyed by %u hits. Give it fewer.", hits),
                 name, hits);
  else
    return TRUE;
  return FALSE;
}

void
legio_duel_add_end (LegioDuel *duel, const gboolean beaten[LEGIO_N_ROLES], double chance)
{
  if (beaten[LEGIO_ATTACKER] == beaten[LEGIO_DEFENDER])
    duel->neither += chance;
  else
    duel->holds[beaten[LEGIO_ATTACKER] ? LEGIO_DEFENDER : LEGIO_ATTACKER] += chance;
}

void
legio_explanation_add (GPtrArray *factors, LegioCombatRole role, const char *label,
                       const LegioSubject *subject, guint need)
{
  const LegioTable *table = legio_combat_binding (subject->own.unit, need)->table;
  const LegioFactor factor = { role, label, legio_table_evaluate (table, subject) };

  if (factor.working != NULL)
    g_ptr_array_add (factors, g_memdup2 (&factor, sizeof factor));
}
