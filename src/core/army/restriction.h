/* SPDX-License-Identifier: MIT */

/* The one account of what a roster's rule set and list ask of it, which the checks, the picker and
 * Fit share. Each restriction bounds one sum over some of the roster's rows: of their units, or of
 * their points. A roster that meets them all, and has at most one ally, breaks no quota. */

#pragma once

#include "core/army/roster.h"

/* The `max` of a restriction that has none. */
#define LEGIO_UNBOUNDED G_MAXINT64

typedef enum {
  LEGIO_RESTRICTION_RULES,   /* a quota of the rule set */
  LEGIO_RESTRICTION_TROOP,   /* a troop's `min` and `max` */
  LEGIO_RESTRICTION_UPGRADE, /* how many of a troop take one upgrade */
  LEGIO_RESTRICTION_QUOTA,   /* the list's; a quota with units and shares makes two of these */
  LEGIO_RESTRICTION_ALLY,    /* one for each ally, bounded or not. Only one may have any units. */
  LEGIO_RESTRICTION_BARRED,  /* the rows that the list bars: its `max` is 0 */
} LegioRestrictionKind;

typedef struct {
  LegioRestrictionKind kind;
  const LegioRules *rules;
  const LegioArmy *army; /* the roster's; may be NULL for the rule set's quota */

  /* Where it comes from. Those that do not suit its kind are NULL. An upgrade has its troop. */
  const LegioQuota *rules_quota;
  const LegioTroop *troop;
  const LegioUpgrade *upgrade;
  const LegioListQuota *quota;
  const LegioAlly *ally;

  /* Its bounds at the limit that was asked for, inclusive: units, or else LegioPoints. */
  gboolean in_points;
  gint64 min;
  gint64 max;
  guint per; /* if not 0, the bounds are for each whole `per` units in `of_rows` */

  /* Of guint, ascending: the indexes of the rows that it counts, empty ones too. */
  GArray *rows;
  GArray *of_rows;

  /* The sums over those rows, with the roster's present counts. */
  gint64 amount;
  guint of_units;
} LegioRestriction;

/* Returns LegioRestriction, in the order of their kinds and then of the list. `limit` is usually
 * the roster's own. It is empty for LEGIO_NO_LIMIT, since nothing binds a collection. */
GPtrArray *legio_roster_list_restrictions (const LegioRoster *roster, LegioPoints limit);

/* Whether it would count the row, which need not be in the roster yet. */
gboolean legio_restriction_counts_row (const LegioRestriction *restriction,
                                       const LegioRoster *roster, const LegioRow *row);

/* Its bounds for the roster as it stands: `min` and `max`, multiplied out if it has a `per`. */
gint64 legio_restriction_least (const LegioRestriction *restriction);
gint64 legio_restriction_most (const LegioRestriction *restriction);
gboolean legio_restriction_is_met (const LegioRestriction *restriction);

/* Whether the list that the row comes from has its unit. So it has if that list is missing. */
gboolean legio_roster_row_is_listed (const LegioRoster *roster, const LegioRow *row);
