/* SPDX-License-Identifier: MIT */

/* The one evaluator. Costs, morale, moves, ranges and combat factors all come from here, each with
 * the steps that led to it, so no two views of a unit can disagree. */

#pragma once

#include "core/rules/unit.h"

/* A unit as it stands on the table. */
typedef struct {
  const LegioUnit *unit;
  const GPtrArray *modifiers; /* of LegioModifier: its list's special rules; may be NULL */
  LegioTags situation;
  guint hits_lost;
  const GPtrArray *troop_modifiers; /* likewise, its own troop's special rules; may be NULL */

  /* A table whose result for this unit is known already, and is used wherever another table reads
   * it. See legio_table_read_among(). May be NULL. */
  const LegioTable *given_table;
  LegioPoints given_result;
} LegioUnitState;

/* What a table is evaluated for. Only `own.unit` is required. */
typedef struct {
  LegioUnitState own;
  LegioUnitState foe;
  const LegioClause *column; /* read this column, whatever its condition says */
  const LegioOption *option; /* in a table read for each option, read just this one */
  gboolean bands_read_total; /* as if every banded modifier read the running total */
} LegioSubject;

typedef enum {
  LEGIO_STEP_BASE,
  LEGIO_STEP_MODIFIER,
  LEGIO_STEP_ROUNDING,
  LEGIO_STEP_FLOOR,
  LEGIO_STEP_CEILING,
} LegioStepKind;

typedef struct {
  LegioStepKind kind;
  LegioValue amount;             /* base or change; none for a remark; unknown if uncompared */
  const LegioTableRow *row;      /* for the base */
  const LegioClause *column;     /* for the base, if the table has columns */
  const LegioModifier *modifier; /* for a modifier */
  guint band;                    /* how many of the modifier's bands were reached */
  LegioPoints times;             /* what the modifier was multiplied by */
} LegioStep;

/* A number from a rule table, with the steps that led to it. The steps add up to the total,
 * if that is a number. */
typedef struct {
  LegioValue total;
  const LegioOption *option; /* the one that the table was read for, or NULL */
  GArray *steps;             /* of LegioStep: the base row, then each modifier that applied */
} LegioWorking;

/* Returns NULL where `table` is NULL or no row matches: a General has no morale. A table that is
 * read for each weapon gives the best result. */
LegioWorking *legio_table_evaluate (const LegioTable *table, const LegioSubject *subject);
void legio_working_free (LegioWorking *working);

/* The total alone, which is much quicker. */
LegioValue legio_table_read (const LegioTable *table, const LegioSubject *subject);

/* The same two for one unit among several foes, with a subject for each. It takes the highest base,
 * and each modifier applies once, for the subject in which it counts most. */
LegioWorking *legio_table_evaluate_among (const LegioTable *table, const LegioSubject *subjects,
                                          guint n_subjects);
LegioValue legio_table_read_among (const LegioTable *table, const LegioSubject *subjects,
                                   guint n_subjects);

/* Shortcuts for a unit with no foe, and a table of legio_army_needs. */
LegioValue legio_unit_state_read (const LegioUnitState *state, LegioArmyNeed table);
LegioValue legio_unit_state_cost (const LegioUnitState *state);
LegioWorking *legio_unit_state_evaluate (const LegioUnitState *state, LegioArmyNeed table);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioWorking, legio_working_free)
