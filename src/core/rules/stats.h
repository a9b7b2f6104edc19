/* SPDX-License-Identifier: MIT */

/* A unit's stats: its readings of every table that the rule set marks for showing. */

#pragma once

#include "core/rules/working.h"

typedef struct {
  const LegioTable *table;
  const LegioOption *option;   /* the one that it was read for, or NULL */
  const LegioClass *situation; /* the one that it was read in, or NULL */
  char *label; /* the table's name, with the weapon where a unit has a reading for each */

  /* Of LegioWorking, or NULL for an empty cell: one for each of the table's columns, or just one
   * if it has none or the unit's row is the same for all. */
  GPtrArray *cells;
} LegioStat;

/* Returns NULL if the table has nothing for the unit. `option` may be NULL. */
LegioStat *legio_stat_read (const LegioTable *table, const LegioUnitState *state,
                            const LegioOption *option);
void legio_stat_free (LegioStat *stat);

LegioValue legio_stat_cell (const LegioStat *stat, guint index);

/* Whether every cell has the same value. */
gboolean legio_stat_equal (const LegioStat *a, const LegioStat *b);

/* Returns LegioStat in the rule set's order, without the tables that have nothing for the unit. */
GPtrArray *legio_stats_read (const LegioUnitState *state);

/* What the stat line shows of a stat: its first cell, such as the move in the open. */
LegioValue legio_stat_headline (const LegioStat *stat);

/* The one stat to give where there is room for no more: the morale, or else the first on the stat
 * line that is not the hits. May be NULL. */
const LegioTable *legio_rules_key_table (const LegioRules *rules);

/* Fails if the unit has more stands than hits to share between them. */
gboolean legio_unit_state_check_stands (const LegioUnitState *state, GError **error);

/* The stat line, such as "Hits 4 · Move 8 · Morale 70". */
char *legio_stats_describe_line (const GPtrArray *stats);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioStat, legio_stat_free)
