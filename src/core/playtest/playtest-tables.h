/* SPDX-License-Identifier: MIT */

/* A playtest's results as tables, worded once for the page, the printout and plain text. Each line
 * has a name, a plot and three figures, which say in words all that the plot shows. */

#pragma once

#include "core/playtest/playtest.h"

#define LEGIO_N_RESULT_FIGURES 3

typedef enum {
  LEGIO_BY_OPPONENT,
  LEGIO_BY_TERRAIN,
  LEGIO_BY_ROW, /* only for a playtest that keeps its accounts */
  LEGIO_N_BREAKDOWNS,
} LegioBreakdown;

typedef enum {
  LEGIO_PLOT_NOTHING,
  LEGIO_PLOT_SCALE, /* the numbers above the scores */
  LEGIO_PLOT_SCORE,
  LEGIO_PLOT_COMPARISON,
  LEGIO_PLOT_ACCOUNT,
} LegioPlotKind;

/* What one line's picture shows. Every number is a share of its width. */
typedef struct {
  LegioPlotKind kind;
  int verdict; /* 1 or −1 if the score, or the difference, is clearly good or bad */
  LegioScore scores[LEGIO_N_ENTRANTS];
  double cost;
  double destroyed;
  double lost;
} LegioPlot;

typedef struct {
  char *name;
  char *detail;
  LegioPlot plot;
  char *figures[LEGIO_N_RESULT_FIGURES];
  guint n_battles; /* that a score is from; 0 for any other line */
  gboolean total;
} LegioResultLine;

typedef struct {
  const char *title;
  const char *note;   /* what the figures mean */
  const char *legend; /* what the plots mean */
  LegioResultLine *headings;
  GPtrArray *lines; /* of LegioResultLine */
} LegioResultTable;

LegioResultTable *legio_playtest_tabulate (const LegioPlaytest *playtest, LegioBreakdown breakdown);
void legio_result_table_free (LegioResultTable *table);

/* What all the units of one of the tested roster's rows cost. */
LegioPoints legio_playtest_row_cost (const LegioPlaytest *playtest, guint row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioResultTable, legio_result_table_free)
