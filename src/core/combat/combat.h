/* SPDX-License-Identifier: MIT */

/* Two units in one round of percentile combat. This declares what that procedure reads of a rule
 * set, and asks the evaluator for the factors and morale that round.h rolls against. */

#pragma once

#include "core/combat/round.h"
#include "core/combat/subject.h"

/* Indexes of legio_percentile_needs. */
enum {
  LEGIO_COMBAT_HITS,
  LEGIO_COMBAT_STANDS,
  LEGIO_COMBAT_MELEE,
  LEGIO_COMBAT_SHOOTING,
  LEGIO_COMBAT_MORALE,
  LEGIO_COMBAT_DISORDER,
  LEGIO_COMBAT_TERRAIN_DISORDER,
  LEGIO_COMBAT_ATTACK_TEST,
  LEGIO_COMBAT_DEFENSIVE_FIRE,
  LEGIO_COMBAT_VICTORY,
  LEGIO_COMBAT_DEVIATION,
  LEGIO_COMBAT_MORALE_FAILURE,
  LEGIO_COMBAT_ATTACKING,
  LEGIO_COMBAT_FIRING,
  LEGIO_COMBAT_IN_MELEE,
  LEGIO_COMBAT_LATER_ROUND,
  LEGIO_COMBAT_STAND_LOST,
};

extern const LegioNeed legio_percentile_needs[LEGIO_MAX_NEEDS];

typedef struct {
  LegioContest contest;
  gboolean later_round;                 /* of a melee */
  LegioUnitState states[LEGIO_N_ROLES]; /* each with its situation and the hits that it has lost */
  LegioStrength strengths[LEGIO_N_ROLES];
} LegioCombat;

/* Its `hits` are 0 if the rules give the unit none, and then it cannot fight. It is one stand if
 * they give it no stands. Fails if they give figures that cannot be played. */
gboolean legio_strength_read (const LegioUnitState *state, LegioStrength *strength, GError **error);

/* The question that one unit puts to a table. Both units get the tags that follow from the combat
 * itself: attacking or firing, in melee, a later round, and a stand lost. */
LegioSubject legio_combat_subject (const LegioCombat *combat, LegioCombatRole role);

/* The factor of each of the unit's stands, in melee or shooting. `value` gets it as the table gives
 * it, and `factor` as it is rolled against. Fails if the table has no number. */
gboolean legio_combat_factor (const LegioCombat *combat, LegioCombatRole role, LegioValue *value,
                              int *factor, GError **error);

/* The unit's morale for the check that its `nth` lost hit causes, with that hit counted as lost.
 * Fails if the table has no number. */
gboolean legio_combat_morale (const LegioCombat *combat, LegioCombatRole role, guint nth,
                              int *morale, GError **error);

/* Whether losses may change a factor or morale, other than a unit's morale by its own lost stand.
 * If not, they need not be read again as hits fall. */
gboolean legio_combat_varies_with_losses (const LegioCombat *combat);
