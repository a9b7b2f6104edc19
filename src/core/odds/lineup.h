/* SPDX-License-Identifier: MIT */

/* A line-up: the different units of a roster, each once however many rows hold it. A match-up has
 * one for each army. */

#pragma once

#include "core/army/roster.h"
#include "core/odds/odds.h"

/* More different units than this make a heat map that nobody could read. */
#define LEGIO_MAX_KINDS 40

typedef struct {
  LegioUnitState state;
  char *name; /* that of its first row, told apart from any namesake */
  char *code;
  guint count;
  guint number; /* of its first unit, as the roster sheet numbers them */
} LegioLineupEntry;

typedef struct {
  LegioRoster *roster;
  GPtrArray *kinds;    /* of LegioLineupEntry, in the roster's order */
  GPtrArray *left_out; /* of LegioLineupEntry: those that cannot be attacked, such as a General,
                        * and those with a fault */
} LegioLineup;

/* An empty roster from a list with no quantities stands for one of each of its troops. Fails if the
 * rule set has no odds, or there are too many kinds. */
LegioLineup *legio_lineup_new (const LegioRoster *roster, GError **error);
void legio_lineup_free (LegioLineup *lineup);

const LegioLineupEntry *legio_lineup_kind (const LegioLineup *lineup, guint index);

/* The chance that a unit holds the ground against one of these, picked at random, when either is as
 * likely to be the attacker. Returns FALSE if it can fight none of them, and sets `error` too if
 * any of the duels could not be worked out. */
gboolean legio_lineup_average (const LegioLineup *lineup, const LegioUnitState *state,
                               double *chance, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioLineup, legio_lineup_free)
