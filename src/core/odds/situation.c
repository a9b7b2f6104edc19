/* SPDX-License-Identifier: MIT */

#include "core/odds/situation.h"

#include <glib/gi18n.h>

gboolean
legio_situation_applies (const LegioSituation *situation, const LegioFight *fight,
                         LegioContest contest, LegioCombatRole role)
{
  return legio_scope_covers (&situation->scope, contest, role) &&
         legio_condition_holds (&situation->scope.when, &fight->fighters[role].state.unit->tags,
                                &fight->fighters[legio_combat_role_other (role)].state.unit->tags);
}

/* Which of the situation's classes the unit has; NULL if none. */
static const LegioClass *
find_held_class (const LegioSituation *situation, const LegioUnitState *state)
{
  LEGIO_FOREACH (const LegioClass, class, situation->classes)
    if (legio_tags_has (&state->situation, class->tag))
      return class;
  return NULL;
}

static void
clear (const LegioSituation *situation, LegioUnitState *state)
{
  LEGIO_FOREACH (const LegioClass, class, situation->classes)
    legio_tags_remove (&state->situation, class->tag);
}

void
legio_situation_set (const LegioSituation *situation, LegioFight *fight, LegioCombatRole role,
                     const LegioClass *class)
{
  clear (situation, &fight->fighters[role].state);
  if (class == NULL)
    return;

  legio_tags_add (&fight->fighters[role].state.situation, class->tag);
  if (situation->one_side)
    clear (situation, &fight->fighters[legio_combat_role_other (role)].state);
}

static const LegioClass *
find_class (const LegioRules *rules, const char *tag, const LegioSituation **found, GError **error)
{
  g_autoptr (LegioVocabulary) words = legio_vocabulary_new ();
  const LegioClass *wanted;

  LEGIO_FOREACH (const LegioSituation, situation, rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      legio_vocabulary_add (words, class->id, class);

  wanted = legio_vocabulary_find (words, tag);
  LEGIO_FOREACH (const LegioSituation, situation, rules->dice.situations)
    if (g_ptr_array_find (situation->classes, wanted, NULL))
      {
        *found = situation;
        return wanted;
      }

  if (rules->dice.situations->len == 0)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The rule set has no situations. Leave “%s” out."), tag);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” is not a situation. Did you mean “%s”?"), tag,
                 legio_vocabulary_nearest (words, tag));
  return NULL;
}

/* A format string that takes the tag, or NULL if the unit may have the situation. */
static const char *
find_objection (const LegioSituation *situation, const LegioFight *fight, LegioContest contest,
                LegioCombatRole role)
{
  const LegioUnitState *other = &fight->fighters[legio_combat_role_other (role)].state;

  if (!situation->scope.contests[contest])
    return contest == LEGIO_DUEL ? _ ("“%s” applies only to shooting.")
                                 : _ ("“%s” does not apply to shooting.");
  if (!situation->scope.roles[role])
    return role == LEGIO_ATTACKER ? _ ("“%s” describes the defender, not the attacker.")
                                  : _ ("“%s” describes the attacker, not the defender.");
  if (!legio_situation_applies (situation, fight, contest, role))
    return _ ("“%s” does not apply to troops of this kind.");
  if (situation->one_side && find_held_class (situation, other) != NULL)
    return _ ("Only one side can have “%s”.");
  return NULL;
}

gboolean
legio_fight_add_situation (LegioFight *fight, LegioContest contest, LegioCombatRole role,
                           const char *tag, GError **error)
{
  const LegioUnitState *state = &fight->fighters[role].state;
  const LegioSituation *situation = NULL;
  const LegioClass *class = find_class (state->unit->rules, tag, &situation, error);
  const LegioClass *earlier;
  const char *objection;

  if (class == NULL)
    return FALSE;

  objection = find_objection (situation, fight, contest, role);
  if (objection != NULL)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, objection, class->id);
      return FALSE;
    }

  earlier = find_held_class (situation, state);
  if (earlier != NULL && earlier != class)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("A unit cannot have both “%s” and “%s”. Keep one."), earlier->id, class->id);
      return FALSE;
    }

  legio_situation_set (situation, fight, role, class);
  return TRUE;
}
