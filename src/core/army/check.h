/* SPDX-License-Identifier: MIT */

/* Checks a roster against its points limit, its rule set and its list. The verdict says whether it
 * is legal, and lists its problems. */

#pragma once

#include "core/army/roster.h"

/* The `row` of a problem with the army as a whole. */
#define LEGIO_NO_ROW G_MAXUINT

typedef enum {
  /* Errors. */
  LEGIO_PROBLEM_MISSING_RULES,
  LEGIO_PROBLEM_OVER_LIMIT,
  LEGIO_PROBLEM_QUOTA, /* the rule set's: not exactly one General */
  LEGIO_PROBLEM_BAD_UNIT,
  LEGIO_PROBLEM_QUANTITY, /* outside one of the list's minimums, maximums or shares */
  LEGIO_PROBLEM_ALLY,     /* from an army that is no ally, or from a second one */
  LEGIO_PROBLEM_CLOSED,   /* not in the list, which is closed */

  /* Warnings. */
  LEGIO_PROBLEM_WITHIN_TOLERANCE,
  LEGIO_PROBLEM_AS_PUBLISHED,
  LEGIO_PROBLEM_MISSING_LIST,
  LEGIO_PROBLEM_NOT_IN_LIST,
  LEGIO_PROBLEM_COST_CHANGED,
} LegioProblemKind;

typedef struct {
  LegioProblemKind kind;
  guint row;
  char *message;
} LegioProblem;

typedef struct {
  gboolean legal;        /* it has no errors, though it may have warnings */
  gboolean as_published; /* it is over the limit, and excused as a standard army */
  LegioPoints points;
  guint units;
  GPtrArray *problems; /* of LegioProblem, errors first */
} LegioVerdict;

/* A roster with the units of an army in one of the standard `lists`, each at its published price,
 * may be over the published limit. Pass NULL to hold it to its limit like any other. */
LegioVerdict *legio_check (const LegioRoster *roster, const GPtrArray *lists);
void legio_verdict_free (LegioVerdict *verdict);

/* Whether it has just the units of a standard army, at the default limit, whatever they cost. */
gboolean legio_roster_is_standard (const LegioRoster *roster, const GPtrArray *lists);

gboolean legio_problem_is_error (const LegioProblem *problem);

/* "Legal", "Illegal" or, for a collection with nothing wrong, "Collection". */
const char *legio_verdict_describe_status (const LegioVerdict *verdict, const LegioRoster *roster);

/* Such as "273.5 / 275". */
char *legio_verdict_describe_points (const LegioVerdict *verdict, const LegioRoster *roster);

/* Such as "1.5 left" or "6 over, as published". Empty for a collection. */
char *legio_verdict_describe_balance (const LegioVerdict *verdict, const LegioRoster *roster);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioVerdict, legio_verdict_free)
