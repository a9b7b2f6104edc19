/* SPDX-License-Identifier: MIT */

/* A unit's stats: its readings of every table that the rule set marks for showing. */

#pragma once

#include "working.h"

typedef struct {
  const LegioTable *table;
  char *label; /* the table's name, with the weapon where a unit has a reading for each */

  /* Of LegioWorking, or NULL for an empty cell: one for each of the table's columns, or just one
   * if it has none or the unit's row is the same for all. */
  GPtrArray *cells;
} LegioStat;

/* Returns LegioStat in the rule set's order, without the tables that have nothing for the unit. */
GPtrArray *legio_stats_read (const LegioSide *side);

/* What the stat line shows of a stat: its first cell, such as the move in the open. */
LegioValue legio_stat_headline (const LegioStat *stat);

/* The stat line, such as "Hits 4 · Move 8 · Morale 70". */
char *legio_stats_describe_line (const GPtrArray *stats);
