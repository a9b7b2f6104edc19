/* SPDX-License-Identifier: MIT */

/* A list: a published army, or the troops that a nation may field. It is read against one rule set,
 * never changes afterwards, and is borrowed by the rosters made from it. */

#pragma once

#include "core/army/troop-index.h"
#include "core/rules/working.h"

typedef struct LegioList LegioList;

/* A list's own troops, or those of one of its variants. */
struct LegioArmy {
  char *id; /* "palmyra", or "successors/seleucid" for a variant */
  char *name;
  char *other_name; /* a translation, as for a troop; or NULL */
  char *notes;      /* may be NULL */
  const LegioList *list;
  gboolean core;                        /* only a base for the variants, and no army by itself */
  GPtrArray *troops;                    /* of LegioTroop, those inherited from the list included */
  const LegioArmy *without_house_rules; /* the same army, where house rules inherit it; or NULL */
  LegioPoints printed_units;
  LegioPoints printed_total;

  /*< private >*/
  GHashTable *introduced; /* its own troops, by id */
  LegioTroopIndex *index; /* built on first use, so the list must be complete by then */
};

struct LegioList {
  const LegioRules *rules;
  char *dates;       /* may be NULL */
  guint number;      /* its place in the publication; 0 if it has none */
  gboolean standard; /* published with the rules, and not a player's own */

  gboolean open;     /* any army of the rule set may field its troops */
  GPtrArray *allies; /* of LegioList, borrowed: the open lists that this one may draw on */

  LegioArmy *base;          /* has the list's id, name and notes */
  GPtrArray *armies;        /* of LegioArmy: the base, then the variants */
  GPtrArray *special_rules; /* of strings: each rule in words */
  GPtrArray *modifiers;     /* of LegioModifier: what those rules do to the tables */

  /*< private >*/
  GPtrArray *troops;
  GStringChunk *strings;
};

LegioList *legio_list_new (const LegioRules *rules, const char *id, const char *name);
void legio_list_free (LegioList *list);

/* The variant starts with the troops that the list has so far. */
LegioArmy *legio_list_add_variant (LegioList *list, const char *id, const char *name);

/* Takes `unit`. The troop replaces an inherited one with the same id, or else goes last. Returns
 * NULL if the army has itself introduced that id already. */
LegioTroop *legio_list_add_troop (LegioList *list, LegioArmy *army, const char *id,
                                  const char *name, LegioUnit *unit);

/* Of LegioArmy, borrowed: every army in the lists that a roster can be made from. */
GPtrArray *legio_lists_armies (const GPtrArray *lists);

/* One rule to a line. */
char *legio_list_describe_special_rules (const LegioList *list);

/* The "seleucid" of "successors/seleucid", or NULL for a list's base. */
const char *legio_army_variant_id (const LegioArmy *army);

const LegioTroop *legio_army_find_troop (const LegioArmy *army, const char *id);

/* The army's troop whose unit matches. Two may be armed alike, and then `name` decides, unless it
 * is NULL. May be NULL. */
const LegioTroop *legio_army_match_unit (const LegioArmy *army, const LegioUnit *unit,
                                         const char *name);

/* The first of its own or its allies' troops with that name, however it is spaced or capitalized.
 * Its unit must match too, unless `unit` is NULL. May be NULL. */
const LegioTroop *legio_army_match_name (const LegioArmy *army, const char *name,
                                         const LegioUnit *unit);

/* Of LegioTroop, borrowed: the army's own, then its allies' with ids that it does not use. */
GPtrArray *legio_army_list_troops (const LegioArmy *army);

/* A unit under an army's special rules. `army` may be NULL. */
LegioUnitState legio_army_unit_state (const LegioArmy *army, const LegioUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioList, legio_list_free)
