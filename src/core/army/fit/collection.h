/* SPDX-License-Identifier: MIT */

/* Compares a roster with a collection, to find what is left to paint or buy.
 *
 * The figures that a player owns are a roster like any other. Two units need the same figures if
 * they differ only in options that the rule set tags as `training`, such as their grade. */

#pragma once

#include "core/army/roster.h"

/* The rows of a roster that share one kind of figures. */
typedef struct {
  LegioUnit *unit; /* theirs, without its training */
  GArray *rows;    /* of guint, rising */
  guint needed;    /* in units, as is `owned` */
  guint owned;
} LegioDemand;

/* A number of figures or bases. */
typedef struct {
  guint known;
  gboolean incomplete; /* there may be more, since the rule set does not say for every unit */
} LegioPartialCount;

/* What a roster lacks of one kind. */
typedef struct {
  LegioUnit *unit;
  char *names; /* of the rows that need it, with commas between */
  guint row;   /* the first of them */
  guint needed;
  guint owned;
  guint units;               /* the difference */
  LegioPartialCount figures; /* in those units */
  LegioPartialCount bases;
} LegioShortage;

/* A list to paint or buy. */
typedef struct {
  GPtrArray *shortages; /* of LegioShortage, in the roster's order */
  guint units;
  LegioPartialCount figures;
  LegioPartialCount bases;
} LegioShortfall;

/* Fails if the collection is for another game. House rules are the game that they are based on. */
gboolean legio_collection_serves (const LegioRoster *collection, const LegioRoster *roster,
                                  GError **error);

/* Returns LegioDemand, in the roster's order, with every row in one of them. */
GPtrArray *legio_collection_match (const LegioRoster *collection, const LegioRoster *roster);

LegioShortfall *legio_shortfall_new (const LegioRoster *collection, const LegioRoster *roster);
LegioShortfall *legio_shortfall_new_empty (void);
void legio_shortfall_free (LegioShortfall *shortfall);

/* Raises each shortage to what this roster lacks, so that the list would do for it too. */
void legio_shortfall_cover (LegioShortfall *shortfall, const LegioRoster *collection,
                            const LegioRoster *roster);

/* Such as "To paint or buy: 3 units (24 figures)", or that nothing is missing. */
char *legio_shortfall_summarize (const LegioShortfall *shortfall);

/* One line of the list, such as "Archers: short of 2 units (16 figures) · Medium Infantry, bow". */
char *legio_shortage_describe (const LegioShortage *shortage);

/* The same two, counting the bases as well. */
char *legio_shortfall_summarize_with_bases (const LegioShortfall *shortfall);
char *legio_shortage_describe_with_bases (const LegioShortage *shortage);

/* Such as "2 units (16 figures, 4 bases)". */
char *legio_shortage_describe_amount (const LegioShortage *shortage);

/* For a table: "24", "?" if none is known, or "24 + ?". */
char *legio_partial_count_print (LegioPartialCount count);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioShortfall, legio_shortfall_free)
