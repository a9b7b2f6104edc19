/* SPDX-License-Identifier: MIT */

/* A dice procedure: how one rule set fights, as code. It takes every number from the rule set's
 * tables and scales, and knows only what to do with them. To add one, fill this in and name it in
 * the table in odds.c. */

#pragma once

#include "core/combat/subject.h"
#include "core/odds/fight.h"

/* Each function is given two legal units of one rule set that no <no-odds> applies to, and a
 * result that is all zeros but for its style. */
typedef struct LegioProcedure {
  const char *id;         /* as <dice procedure="…"> names it */
  const LegioNeed *needs; /* LEGIO_MAX_NEEDS of them: all that it reads of a rule set */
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

/* The question that one unit of a fight puts to a table, with the hits that each has taken. */
LegioSubject legio_fight_subject (const LegioFight *fight, LegioCombatRole role);

/* Fails if the shooting table, which is the procedure's `need`, has nothing for the unit. */
gboolean legio_subject_check_shoots (const LegioSubject *subject, guint need, GError **error);

/* Fails unless `hits`, which would destroy the unit, are in range and more than it has taken. */
gboolean legio_fighter_check_hits (const LegioFighter *fighter, guint hits, GError **error);

/* Adds one way for a duel to end: with the units that are `beaten` gone from the ground. */
void legio_duel_add_end (LegioDuel *duel, const gboolean beaten[LEGIO_N_ROLES], double chance);

/* For `explain`: adds the working of a table's reading, unless it has none. */
void legio_explanation_add (GPtrArray *factors, LegioCombatRole role, const char *label,
                            const LegioSubject *subject, guint need);
