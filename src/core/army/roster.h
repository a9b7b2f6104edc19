/* SPDX-License-Identifier: MIT */

/* A roster: a player's army, as rows of like units. Once shared it is immutable. An edit changes a
 * copy, which shares its unchanged rows with the original, and undo keeps the original. */

#pragma once

#include "core/army/list.h"
#include "core/base/text.h"

#define LEGIO_MAX_ROWS 10000
#define LEGIO_MAX_COUNT 9999
#define LEGIO_MAX_LIMIT (100000 * LEGIO_POINT)

/* The limit of a collection of figures, which is not an army. */
#define LEGIO_NO_LIMIT ((LegioPoints) -1)

/* Stands for a cost that a file did not give. */
#define LEGIO_NO_SAVED_COST G_MININT64

/* Some number of like units. */
typedef struct {
  guint key; /* stays the same through edits, so that views can follow the row; never saved */
  guint count;
  LegioUnit *unit;
  char *name;  /* empty if the player gave none */
  char *notes; /* may be empty */
  char *entry; /* the id of its troop in the roster's list or its ally's, or NULL */
  char *ally;  /* the id of the allied army that it comes from, or NULL */
  gboolean locked;

  LegioPoints saved_cost; /* what its file said one unit cost */
  guint line;             /* where its file has it, or 0 */
} LegioRow;

typedef struct {
  const LegioRules *rules;
  char *list_id;         /* may be NULL */
  const LegioArmy *army; /* NULL if it has no list, or one that Legio does not have */
  char *name;
  char *notes;
  LegioPoints limit;
  LegioPoints tolerance;
  GPtrArray *rows; /* of LegioRow */

  /* While a price is on trial in a playtest, every unit of that type costs it. Never saved. */
  const LegioType *trial_type; /* otherwise NULL */
  LegioPoints trial_price;
} LegioRoster;

LegioRoster *legio_roster_new (const LegioRules *rules);
LegioRoster *legio_roster_new_from_army (const LegioArmy *army);
LegioRoster *legio_roster_copy (const LegioRoster *roster);
LegioRoster *legio_roster_ref (const LegioRoster *roster);
void legio_roster_unref (LegioRoster *roster);

/* These change the roster that they are given, so give them a new one or a copy. */

/* `army` may be NULL. The rows then match its troops by their units, and not by their old entries.
 * They keep their ally only if it is one of the new army's. */
void legio_roster_set_army (LegioRoster *roster, const LegioArmy *army);

/* Appends one unit, in a row that the caller may fill in. */
LegioRow *legio_roster_append (LegioRoster *roster, const LegioUnit *unit);
LegioRow *legio_roster_append_troop (LegioRoster *roster, const LegioTroop *troop);

/* The same for one of an ally's troops, or for the army's own if `ally` is NULL. */
LegioRow *legio_roster_append_allied_troop (LegioRoster *roster, const LegioAlly *ally,
                                            const LegioTroop *troop);

/* Copy on write: replaces the row with an unshared copy, for the caller to change. */
LegioRow *legio_roster_edit_row (LegioRoster *roster, guint index);

/* The copy follows the original. */
LegioRow *legio_roster_duplicate_row (LegioRoster *roster, guint index);
void legio_roster_move_row (LegioRoster *roster, guint from, guint to);
void legio_roster_remove_row (LegioRoster *roster, guint index);

/* For after a save, when the file's costs are today's. */
void legio_roster_forget_saved_costs (LegioRoster *roster);

/* The row's name, or its type's if it has none. */
const char *legio_row_title (const LegioRow *row);
void legio_row_set_unit (LegioRow *row, const LegioUnit *unit);

const char *legio_roster_title (const LegioRoster *roster);
const LegioRow *legio_roster_row (const LegioRoster *roster, guint index);
gboolean legio_roster_find_key (const LegioRoster *roster, guint key, guint *index);

/* The army that the row comes from: its ally, or else the roster's own. NULL if that is missing. */
const LegioArmy *legio_roster_find_row_army (const LegioRoster *roster, const LegioRow *row);

/* Of LegioAlly, borrowed: those of the list's allies that the roster has units of. */
GPtrArray *legio_roster_list_allies (const LegioRoster *roster);

/* The row's unit under the special rules of the list that it comes from, and of its troop. */
LegioUnitState legio_roster_unit_state (const LegioRoster *roster, const LegioRow *row);

/* What one of the row's units costs today. Its `number` is 0 where it has no price. */
LegioValue legio_roster_cost (const LegioRoster *roster, const LegioRow *row);
LegioPoints legio_roster_points (const LegioRoster *roster);
guint legio_roster_units (const LegioRoster *roster);

/* Whether it is measured in units and each costs 1, so that costs only repeat the counts. */
gboolean legio_roster_costs_are_counts (const LegioRoster *roster);

/* The troop that a row stands for, in the army that it comes from: by its entry, or else by its
 * unit. Under restrictions, an entry gives way where the unit has become other troops. May be NULL.
 */
const LegioTroop *legio_roster_find_troop (const LegioRoster *roster, const LegioRow *row);

/* The troop whose own special rules the row is under, or NULL. A row that is given another type is
 * no longer under them. */
const LegioTroop *legio_roster_find_special_troop (const LegioRoster *roster, const LegioRow *row);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRoster, legio_roster_unref)
