/* SPDX-License-Identifier: MIT */

#include "core/odds/procedure.h"

#include <glib/gi18n.h>

void
legio_unit_state_mark (LegioUnitState *state, const char *id)
{
  LegioTag tag;

  if (legio_rules_find_tag (state->unit->rules, id, &tag))
    legio_tags_add (&state->situation, tag);
}

LegioSubject
legio_fight_view (const LegioFight *fight, LegioCombatRole role)
{
  const LegioFighter *own = &fight->fighters[role];
  const LegioFighter *foe = &fight->fighters[legio_combat_role_other (role)];
  LegioSubject subject = { .own = own->state, .foe = foe->state };

  subject.own.hits_lost = own->hits_taken;
  subject.foe.hits_lost = foe->hits_taken;
  return subject;
}

const LegioTable *
legio_subject_table (const LegioSubject *subject, const char *id)
{
  return legio_rules_find_table (subject->own.unit->rules, id);
}

LegioValue
legio_subject_read (const LegioSubject *subject, const char *id)
{
  return legio_table_read (legio_subject_table (subject, id), subject);
}

gboolean
legio_subject_require (const LegioSubject *subject, const char *id, LegioValue *value,
                       GError **error)
{
  const LegioTable *table = legio_subject_table (subject, id);
  const char *format;

  *value = legio_table_read (table, subject);
  if (value->kind == LEGIO_VALUE_NUMBER)
    return TRUE;

  if (value->kind == LEGIO_VALUE_UNKNOWN)
    /* Translators: a table of the rules, and two types of troops. */
    format = _ ("“%s” for %s against %s is not in the source, so there are no odds.");
  else
    /* Translators: a table of the rules, and two types of troops. */
    format = _ ("The table “%s” has no figure for %s against %s, so there are no odds.");
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, format, table != NULL ? table->name : id,
               subject->own.unit->type->name, subject->foe.unit->type->name);
  return FALSE;
}

gboolean
legio_subject_check_shoots (const LegioSubject *subject, GError **error)
{
  if (legio_subject_read (subject, LEGIO_TABLE_SHOOTING).kind != LEGIO_VALUE_NONE)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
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
