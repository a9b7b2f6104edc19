/* SPDX-License-Identifier: MIT */

/* A troop: one entry of an army list, which is a named unit and how many of it the army has. */

#pragma once

#include "core/rules/unit.h"

/* Stands for a number that the publication does not print. */
#define LEGIO_NOT_PRINTED ((LegioPoints) -1)

/* Stands for a `max` that the list does not state. */
#define LEGIO_NO_MAX G_MAXUINT

typedef struct LegioArmy LegioArmy;

/* An option that a troop's units may take, and still be that troop: a list's <choice>. */
typedef struct {
  const LegioOption *option;
  guint min; /* how many of the troop's units must take it */
  guint max;
} LegioUpgrade;

typedef struct {
  char *id;
  char *name;
  char *other_name;      /* a standard troop's in English, or in the player's language; or NULL */
  const LegioArmy *army; /* the one that introduces it */
  LegioUnit *unit;
  guint count;
  guint min;
  guint max;
  GPtrArray *upgrades; /* of LegioUpgrade */

  /* Both are NULL unless it has special rules of its own. */
  char *special_rules;  /* in words, one to a line */
  GPtrArray *modifiers; /* of LegioModifier */

  /* As published, with any misprints. Only the audit reads them. */
  LegioUnit *printed_unit; /* NULL unless the list corrects the published code */
  LegioPoints printed_cost;
  LegioPoints printed_subtotal;
} LegioTroop;

/* Returns NULL if the troop may not take the option. */
const LegioUpgrade *legio_troop_find_upgrade (const LegioTroop *troop, const LegioOption *option);

/* Whether the unit is the troop's own, or differs from it only by upgrades, each of which is added
 * or takes the place of an option in its group. */
gboolean legio_troop_allows_unit (const LegioTroop *troop, const LegioUnit *unit);

/* Whether the unit has the upgrade's option, and the troop's own unit does not. */
gboolean legio_troop_unit_takes (const LegioTroop *troop, const LegioUnit *unit,
                                 const LegioUpgrade *upgrade);

/* The troop's unit with one upgrade. Where it may be either added or swapped, it is swapped for the
 * first option that is like it, as one hand weapon is for another. */
LegioUnit *legio_troop_upgrade_unit (const LegioTroop *troop, const LegioUpgrade *upgrade);
