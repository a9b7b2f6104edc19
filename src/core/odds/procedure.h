/* SPDX-License-Identifier: MIT */

/* A way of rolling dice. It takes every number from the rule set's tables and scales, and knows
 * only what to do with them. To add one, fill this in and name it in the table in odds.c. */

#pragma once

#include "core/odds/odds.h"

/* Each function is given two lawful units of one rule set that no <no-odds> applies to, and a
 * result that is all zeros but for its style. */
typedef struct LegioProcedure {
  const char *id; /* as <dice procedure="…"> names it */
  const LegioDiceStyle *style;
  gboolean (*duel) (const LegioFight *fight, LegioDuel *duel, GError **error);
  gboolean (*volley) (const LegioFight *fight, LegioVolley *volley, GError **error);
  void (*explain) (const LegioFight *fight, LegioContest contest, GPtrArray *factors);
} LegioProcedure;

extern const LegioProcedure legio_class_die_procedure;
extern const LegioProcedure legio_dice_pool_procedure;
extern const LegioProcedure legio_factors_procedure;
extern const LegioProcedure legio_percentile_procedure;
extern const LegioProcedure legio_two_dice_procedure;

/* The tables and the situations that several procedures know. */
#define LEGIO_TABLE_MELEE "melee"
#define LEGIO_TABLE_SHOOTING "shooting"
#define LEGIO_TAG_ATTACKING "attacking"
#define LEGIO_TAG_LATER_ROUND "later-round"
#define LEGIO_TAG_STAND_LOST "stand-lost"

/* Puts a side in a situation, if the rule set has it. */
void legio_unit_state_mark (LegioUnitState *state, const char *id);

/* The fight as one side sees it, with the hits that each has taken. */
LegioSubject legio_fight_view (const LegioFight *fight, LegioCombatRole role);

const LegioTable *legio_subject_table (const LegioSubject *subject, const char *id);
LegioValue legio_subject_read (const LegioSubject *subject, const char *id);

/* Fails, naming the table, unless it gives a number. */
gboolean legio_subject_require (const LegioSubject *subject, const char *id, LegioValue *value,
                                GError **error);

/* Fails if the table of shooting has nothing for the unit. */
gboolean legio_subject_check_shoots (const LegioSubject *subject, GError **error);

/* Fails unless `hits`, which would finish the unit, are in range and more than it has taken. */
gboolean legio_fighter_check_hits (const LegioFighter *fighter, guint hits, GError **error);

/* Adds one way for a duel to end: with the sides that are `beaten` gone from the ground. */
void legio_duel_add_end (LegioDuel *duel, const gboolean beaten[LEGIO_N_ROLES], double chance);

/* No die shows a fraction. */
static inline int
legio_value_whole (LegioValue value)
{
  return (int) (value.number / LEGIO_POINT);
}

/* For `explain`: adds the working of a table's reading, unless it has none. */
void legio_explanation_add (GPtrArray *factors, LegioCombatRole role, const char *label,
                            const LegioTable *table, const LegioSubject *subject);
