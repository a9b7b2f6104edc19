/* SPDX-License-Identifier: MIT */

/* A finding of the audit: a printed number that differs from the expected one. The functions that
 * give the expected numbers are here too. */

#pragma once

#include "core/army/list.h"

typedef enum {
  LEGIO_FINDING_COST,     /* against the formula, on the printed code */
  LEGIO_FINDING_SUBTOTAL, /* against quantity × printed cost */
  LEGIO_FINDING_UNITS,    /* against the sum of the quantities */
  LEGIO_FINDING_TOTAL,    /* against the sum of quantity × printed cost */
} LegioFindingKind;

typedef struct {
  LegioFindingKind kind;
  const LegioArmy *army;   /* where the number is printed */
  const LegioTroop *troop; /* NULL for the units and the total */
  LegioPoints printed;
  LegioValue expected; /* no number if the rules refuse the printed code */
  char *cause;         /* NULL if no one small change explains the printed number */
} LegioFinding;

/* "cost", "subtotal", "units" or "total": for programs, and never translated. */
const char *legio_finding_kind_id (LegioFindingKind kind);

/* Such as "Macemen: the cost is printed as 15, but the rules give 14." */
char *legio_finding_describe (const LegioFinding *finding);

/* The unit as its code was printed. */
const LegioUnit *legio_troop_printed_unit (const LegioTroop *troop);

/* What the formula gives for that unit; no number if the rules refuse it. */
LegioValue legio_troop_formula_cost (const LegioTroop *troop);

/* The cost that the publication's sums should use: the printed one, or else the formula's. */
LegioPoints legio_troop_stated_cost (const LegioTroop *troop);

/* What an army's printed units and total should be. */
LegioPoints legio_army_stated_units (const LegioArmy *army);
LegioPoints legio_army_stated_total (const LegioArmy *army);
