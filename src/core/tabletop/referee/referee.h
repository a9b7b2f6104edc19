/* SPDX-License-Identifier: MIT */

/* The referee rules on one declaration, as the umpire of core/game does on an order, and takes its
 * dice in the same order. Each file of this folder has one part of the rules, and refereeing.h is
 * the way in. This one has what they all use. */

#pragma once

#include "core/tabletop/factors.h"
#include "core/tabletop/ruling.h"

/* What one body comes to in this declaration. */
typedef struct {
  guint scored;    /* rolled against it, and yet to fall */
  guint unchecked; /* suffered, and not yet checked for */
  gboolean falls_back;
  LegioFallBack fall_back;
  gboolean further; /* it fell back from an earlier shot, and this is in place of that */
  char *name;       /* NULL until it is asked for */
} LegioToll;

/* One party's hits on another, which the other will check its morale for. */
typedef struct {
  int victim;
  LegioSubject blow; /* for the hitter's factor */
} LegioBlow;

typedef struct {
  LegioLedger *ledger;
  LegioClash clash;
  const LegioRulebook *book;
  LegioRuling *ruling;
  const LegioDiceCup *cup; /* may be NULL */
  guint n_rolled;
  GError *error; /* the first figure that the rules did not give */

  LegioToll *tolls; /* by body */
  GArray *blows;    /* of LegioBlow */
} LegioReferee;

void legio_referee_init (LegioReferee *referee, LegioLedger *ledger, LegioClash clash,
                         LegioRuling *ruling, const LegioDiceCup *cup);
void legio_referee_clear (LegioReferee *referee);

/* As it was named when the declaration began. */
const char *legio_referee_name (LegioReferee *referee, int body);

/* A die for `body`, which may be LEGIO_NO_BODY. The format says what it is for. Once the dice have
 * run out it gives the highest roll, and nothing more is told. */
int legio_referee_roll (LegioReferee *referee, int body, int sides, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* A whole number from the rules. Where they have none it gives 0, and sets `error`. */
int legio_referee_require (LegioReferee *referee, guint table, const LegioSubject *subject);

void legio_referee_tell (LegioReferee *referee, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Adds a row to the log, for the caller to fill in. `body` may be LEGIO_NO_BODY. */
LegioLogRow *legio_referee_log (LegioReferee *referee, const char *event, int body);

/* Gives each body's result, in table words. */
void legio_referee_sum_up (LegioReferee *referee);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LegioReferee, legio_referee_clear)
