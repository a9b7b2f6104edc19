/* SPDX-License-Identifier: MIT */

/* Which entries of a rule set's tables and scales are the work of house rules. Each function takes
 * the rule set that has the entry, and finds nothing changed unless that is house rules. */

#pragma once

#include "core/rules/rules.h"

/* Whether the row is new, or fits other troops. */
gboolean legio_house_changes_row (const LegioRules *rules, const LegioTable *table,
                                  const LegioTableRow *row);
gboolean legio_house_changes_cell (const LegioRules *rules, const LegioTable *table,
                                   const LegioTableRow *row, guint index);

/* Whether the modifier is new, or applies at other times; and whether its figure differs once so
 * many of its bands are reached. Both are FALSE for a list's modifier. */
gboolean legio_house_changes_modifier (const LegioRules *rules, const LegioModifier *modifier);
gboolean legio_house_changes_band (const LegioRules *rules, const LegioModifier *modifier,
                                   guint band);

/* Whether the stand-in is new or does something else; and whether the table's stand-ins differ in
 * a way that no label shows: one has none, or is gone, or has moved. */
gboolean legio_house_changes_counts_as (const LegioRules *rules, const LegioTable *table,
                                        const LegioCountsAs *rule);
gboolean legio_house_changes_other_counts_as (const LegioRules *rules, const LegioTable *table);

gboolean legio_house_changes_rounding (const LegioRules *rules, const LegioTable *table);
gboolean legio_house_changes_note (const LegioRules *rules, const LegioTable *table);
gboolean legio_house_changes_min (const LegioRules *rules, const LegioTable *table);
gboolean legio_house_changes_max (const LegioRules *rules, const LegioTable *table);
gboolean legio_house_changes_rung (const LegioRules *rules, const LegioScale *scale, guint index);
gboolean legio_house_changes_topic (const LegioRules *rules, const LegioTopic *topic);

/* The labels of the published rows and modifiers that the table lacks, joined; may be empty. */
char *legio_house_describe_removed (const LegioRules *rules, const LegioTable *table);
