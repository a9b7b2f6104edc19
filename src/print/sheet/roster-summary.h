/* SPDX-License-Identifier: MIT */

/* A roster's rows, costs and verdict, ready to print. Paper, HTML, text and CSV all start from it,
 * so they carry the same units, equipment and total. */

#pragma once

#include "core/army/check.h"

/* The most units that a printout gives a card, a label or hit boxes each. */
#define LEGIO_MAX_SINGLE_UNITS 2000

typedef struct {
  const LegioRow *row;
  LegioUnitState state;
  guint first_number; /* units are numbered from 1, through the rows in order */
  char *name;         /* on one line, as are the next two */
  char *code;
  char *equipment;
  char *distinct_name; /* with its equipment, if another row has that name and other equipment */
  LegioValue cost;
  LegioValue subtotal;
} LegioSummaryRow;

typedef struct {
  const LegioRoster *roster; /* borrowed */
  LegioVerdict *verdict;
  char *title;
  gboolean has_costs; /* FALSE if they would only repeat the counts */
  GPtrArray *rows;    /* of LegioSummaryRow */
} LegioSummary;

/* `lists` is as for legio_check(). */
LegioSummary *legio_summary_new (const LegioRoster *roster, const GPtrArray *lists);
void legio_summary_free (LegioSummary *summary);

/* Fails, naming the limit, if there are too many units to print each one singly. */
gboolean legio_summary_check_singles (const LegioSummary *summary, GError **error);

/* The heading of a column of costs: "Cost", or what they are counted in. */
const char *legio_cost_heading (const LegioRules *rules);

/* Such as "29 units". */
char *legio_summary_describe_units (const LegioSummary *summary);

/* For the foot of every page: the roster's name and its rules, and whether it is illegal. */
char *legio_summary_describe_footer (const LegioSummary *summary);

/* The rule set's name, saying so where it is house rules. */
char *legio_rules_describe (const LegioRules *rules);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSummary, legio_summary_free)
