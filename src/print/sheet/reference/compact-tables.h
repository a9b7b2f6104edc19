/* SPDX-License-Identifier: MIT */

/* A rule set's tables, set close enough for half the width of a page. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/modifier-list.h"

/* A line of a list: a figure, and what it is for. */
typedef struct {
  const char *figure;
  const char *label;
} LegioCompactLine;

/* Two abreast, reading down the left and then the right. `lines` are LegioCompactLine. */
void legio_compact_add_lines (LegioSheet *sheet, const char *heading, const GArray *lines);

/* Each of these adds nothing for a NULL table. */

/* Its rows under a heading, and then its modifiers. */
void legio_compact_add_table (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                              const char *heading);

/* The moves, with a dot for each degree of disorder where the two tables are of one shape. */
void legio_compact_add_moves (LegioSheet *sheet, const LegioRules *rules, const LegioTable *move,
                              const LegioTable *disorder);

/* Only the rows and modifiers that house rules have changed, added or removed. */
void legio_compact_add_changes (LegioSheet *sheet, const LegioRules *rules,
                                const LegioTable *table);

/* For a list of modifiers that the caller words itself: the bounds, and what house rules say. */
void legio_compact_add_notes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table);
