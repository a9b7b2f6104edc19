/* SPDX-License-Identifier: MIT */

/* How a game asks the evaluator. A stance is a unit state packed small, so that events can keep it
 * and results can be cached. */

#pragma once

#include "core/game/setup.h"
#include "core/game/stance-flags.h"

/* The `disorder` of a stance that leaves it to the table. */
#define LEGIO_DISORDER_UNREAD G_MININT32

typedef struct {
  guint16 profile; /* an index of the setup's */
  guint16 surface; /* likewise */
  guint16 flags;
  guint16 hits_lost;
  gint32 disorder; /* in LegioPoints of a degree, from the whole position */
} LegioStance;

/* A troop in the open and at full strength. */
static inline LegioStance
legio_plain_stance (guint profile, guint flags)
{
  return (LegioStance){ profile, LEGIO_OPEN_GROUND, flags, .disorder = LEGIO_DISORDER_UNREAD };
}

/* For a unit in `cell`, against one in `other`. */
static inline guint
legio_setup_uphill_flag (const LegioSetup *setup, int cell, int other)
{
  return legio_setup_surface_at (setup, cell)->height >
                 legio_setup_surface_at (setup, other)->height
             ? LEGIO_STANCE_UPHILL
             : 0;
}

/* A question for a table, whose `table` is of LegioGameNeed or of rulebook.h. */
typedef struct {
  guint table;
  LegioStance own;
  LegioStance foe;
  gboolean has_foe;
  const LegioOption *weapon; /* NULL for the best */
} LegioQuery;

static inline LegioQuery
legio_query_against (guint table, LegioStance own, LegioStance foe)
{
  return (LegioQuery){ table, own, foe, TRUE };
}

LegioUnitState legio_stance_expand (const LegioSetup *setup, LegioStance stance);

LegioValue legio_query_read (const LegioSetup *setup, const LegioQuery *query);

/* legio_table_read_among(), for queries of one table that name no weapon and leave disorder unread.
 * The first has no foe. */
LegioValue legio_queries_read_among (const LegioSetup *setup, const LegioQuery *queries,
                                     guint n_queries);
LegioSubject *legio_queries_expand (const LegioSetup *setup, const LegioQuery *queries,
                                    guint n_queries);

/* For a unit with no foe. */
LegioValue legio_stance_read (const LegioSetup *setup, guint table, LegioStance stance);

/* Fails, naming the table and the troops, unless the result is a number that can be played. */
gboolean legio_query_require (const LegioSetup *setup, const LegioQuery *query, LegioPoints *number,
                              GError **error);

/* The working of a factor or a morale, or NULL if the table has nothing for it. */
LegioWorking *legio_query_explain (const LegioSetup *setup, const LegioQuery *query);
