/* SPDX-License-Identifier: MIT */

#include "core/combat/combat.h"

#include "core/rules/stats.h"

#include <glib/gi18n.h>

/* clang-format off */
const LegioNeed legio_percentile_needs[LEGIO_MAX_NEEDS] = {
  [LEGIO_COMBAT_HITS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "hits",
    N_ ("There are no odds."), LEGIO_WHOLE_IN (1, LEGIO_MAX_HITS) },
  [LEGIO_COMBAT_STANDS] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "stands",
    N_ ("The odds treat every unit as one stand."), LEGIO_WHOLE_FROM (1) },
  [LEGIO_COMBAT_MELEE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "melee",
    N_ ("There are no figures for melee."), LEGIO_WHOLE },
  [LEGIO_COMBAT_SHOOTING] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "shooting",
    N_ ("There are no figures for shooting."), LEGIO_WHOLE },
  [LEGIO_COMBAT_MORALE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "morale",
    N_ ("There are no odds."), LEGIO_WHOLE },
  [LEGIO_COMBAT_DISORDER] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "disorder",
    N_ ("The working of the odds does not give the causes of disorder.") },
  [LEGIO_COMBAT_TERRAIN_DISORDER] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "terrain-disorder",
    N_ ("Odds are given even on ground that a unit cannot enter.") },
  [LEGIO_COMBAT_ATTACK_TEST] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "attack-test",
    N_ ("No unit tests its morale before it attacks.") },
  [LEGIO_COMBAT_DEFENSIVE_FIRE] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "defensive-fire",
    N_ ("No unit shoots at its attacker in place of a melee.") },
  [LEGIO_COMBAT_VICTORY] = { LEGIO_NEED_SCALE, LEGIO_NEED_REQUIRED, "victory",
    N_ ("There are no odds.") },
  [LEGIO_COMBAT_DEVIATION] = { LEGIO_NEED_SCALE, LEGIO_NEED_REQUIRED, "deviation",
    N_ ("There are no odds.") },
  [LEGIO_COMBAT_MORALE_FAILURE] = { LEGIO_NEED_SCALE, LEGIO_NEED_REQUIRED, "morale-failure",
    N_ ("There are no odds.") },
  [LEGIO_COMBAT_ATTACKING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "attacking",
    N_ ("The odds leave out whatever applies only to the attacker.") },
  [LEGIO_COMBAT_FIRING] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "firing",
    N_ ("The odds leave out whatever applies only while a unit shoots.") },
  [LEGIO_COMBAT_IN_MELEE] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "in-melee",
    N_ ("The odds leave out whatever applies only in melee.") },
  [LEGIO_COMBAT_LATER_ROUND] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "later-round",
    N_ ("The odds leave out whatever changes after the first round of a melee.") },
  [LEGIO_COMBAT_STAND_LOST] = { LEGIO_NEED_TAG, LEGIO_NEED_REQUIRED, "stand-lost",
    N_ ("The odds leave out whatever applies only once a stand is lost.") },
};
/* clang-format on */

gboolean
legio_strength_read (const LegioUnitState *state, LegioStrength *strength, GError **error)
{
  *strength = (LegioStrength){ 0 };
  if (!legio_unit_state_count (state, LEGIO_COMBAT_HITS, &strength->hits, error) ||
      !legio_unit_state_count (state, LEGIO_COMBAT_STANDS, &strength->stands, error) ||
      !legio_unit_state_check_stands (state, error))
    return FALSE;

  strength->stands = MAX (strength->stands, 1);
  return TRUE;
}

static LegioUnitState
tagged_state (const LegioCombat *combat, LegioCombatRole role)
{
  const LegioStrength strength = combat->strengths[role];
  const gboolean melee = combat->contest == LEGIO_DUEL;
  LegioUnitState state = combat->states[role];

  if (role == LEGIO_ATTACKER)
    legio_unit_state_add_tag (&state, melee ? LEGIO_COMBAT_ATTACKING : LEGIO_COMBAT_FIRING);
  if (melee)
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_IN_MELEE);
  if (melee && combat->later_round)
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_LATER_ROUND);
  if (strength.hits > 0 && legio_stands_left (strength, state.hits_lost) < strength.stands)
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_STAND_LOST);
  return state;
}

LegioSubject
legio_combat_subject (const LegioCombat *combat, LegioCombatRole role)
{
  return (LegioSubject){ .own = tagged_state (combat, role),
                         .foe = tagged_state (combat, legio_combat_role_other (role)) };
}

gboolean
legio_combat_factor (const LegioCombat *combat, LegioCombatRole role, LegioValue *value,
                     int *factor, GError **error)
{
  const LegioSubject subject = legio_combat_subject (combat, role);
  const guint table = combat->contest == LEGIO_DUEL ? LEGIO_COMBAT_MELEE : LEGIO_COMBAT_SHOOTING;
  const gboolean found = legio_subject_require (&subject, table, value, error);

  *factor = MAX (0, legio_value_whole (*value));
  return found;
}

gboolean
legio_combat_morale (const LegioCombat *combat, LegioCombatRole role, guint nth, int *morale,
                     GError **error)
{
  LegioCombat after = *combat;
  LegioSubject subject;
  LegioValue value;
  gboolean found;

  after.states[role].hits_lost = nth;
  subject = legio_combat_subject (&after, role);
  found = legio_subject_require (&subject, LEGIO_COMBAT_MORALE, &value, error);
  *morale = legio_value_whole (value);
  return found;
}

static gboolean
reads_losses (const LegioUnit *unit, const LegioTableInputs *inputs, gboolean ignore_own_stand)
{
  const LegioBinding *stand_lost = legio_combat_binding (unit, LEGIO_COMBAT_STAND_LOST);

  return inputs->hits_lost || legio_binding_is_in (stand_lost, &inputs->foe) ||
         (!ignore_own_stand && legio_binding_is_in (stand_lost, &inputs->own));
}

gboolean
legio_combat_varies_with_losses (const LegioCombat *combat)
{
  static const guint tables[] = { LEGIO_COMBAT_MELEE, LEGIO_COMBAT_SHOOTING, LEGIO_COMBAT_MORALE };
  const LegioUnit *unit = combat->states[LEGIO_ATTACKER].unit;
  LegioTableInputs special_rules = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      const LegioTable *table = legio_combat_binding (unit, tables[i])->table;

      if (table != NULL && reads_losses (unit, &table->inputs, tables[i] == LEGIO_COMBAT_MORALE))
        return TRUE;
    }

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const GPtrArray *const sets[] = { combat->states[role].modifiers,
                                        combat->states[role].troop_modifiers };

      for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
        if (sets[i] != NULL)
          LEGIO_FOREACH (const LegioModifier, modifier, sets[i])
            legio_modifier_add_inputs (modifier, &special_rules);
    }
  return reads_losses (unit, &special_rules, FALSE);
}
