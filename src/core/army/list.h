/* SPDX-License-Identifier: MIT */

/* A list: a published army, or the troops that a nation may field. It is read against one rule set,
 * never changes afterwards, and is borrowed by the rosters made from it. */

#pragma once

#include "core/army/troop-index.h"
#include "core/rules/working.h"

typedef struct LegioList LegioList;

/* The whole of a roster's limit. Shares are in hundredths of a per cent. */
#define LEGIO_WHOLE_SHARE (100 * LEGIO_POINT)

/* Stands for a `max_share` that the list does not state. */
#define LEGIO_NO_MAX_SHARE ((LegioPoints) -1)

/* A list's <quota>, as it is written. See restriction.h for what it asks of a roster. */
typedef struct {
  LegioCondition when;
  GStrv troops; /* the ids of the troops that it counts; NULL for any, allied ones too */
  char *reason; /* may be NULL */
  guint min;
  guint max;
  guint per; /* if not 0, `min` and `max` are for each whole `per` units of the troops in `of` */
  GStrv of;
  LegioPoints min_share;
  LegioPoints max_share;
} LegioListQuota;

/* Another army whose troops may be fielded, under its special rules but not its restrictions. */
typedef struct {
  char *id;              /* the army's */
  const LegioArmy *army; /* NULL if the rule set has no such list */
  LegioPoints max_share;
} LegioAlly;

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
  GPtrArray *quotas;                    /* of LegioListQuota, the list's included */
  GPtrArray *allies;                    /* of LegioAlly, the list's included */
  gboolean closed;                      /* other troops are an error, not a warning */
  gboolean scales; /* its numbers of units grow and shrink with the roster's limit */
  LegioPoints printed_units;
  LegioPoints printed_total;

  /*< private >*/
  gboolean has_upgrades;
  GHashTable *introduced; /* its own troops, by id */
  LegioTroopIndex *index; /* built on first use, so the list must be complete by then */
};

struct LegioList {
  const LegioRules *rules;
  char *author;        /* may be NULL */
  char *dates;         /* may be NULL */
  guint number;        /* its place in the publication; 0 if it has none */
  gboolean standard;   /* published with the rules, and not a player's own */
  gboolean suggestion; /* written by a language model, and not by the rules' author */
  gboolean built_in;   /* it came with Legio: a standard list, or one of our suggestions */

  gboolean open;         /* any army of the rule set may field its troops */
  GPtrArray *open_lists; /* of LegioList, borrowed: the open ones that this one may draw on */

  LegioArmy *base;          /* has the list's id, name and notes */
  GPtrArray *armies;        /* of LegioArmy: the base, then the variants */
  GPtrArray *special_rules; /* of strings: each rule in words */
  GPtrArray *modifiers;     /* of LegioModifier: what those rules do to the tables */
  gboolean has_troop_rules; /* some troop has special rules of its own */

  /*< private >*/
  GPtrArray *troops;
  GPtrArray *quotas;
  GPtrArray *allies;
  GStringChunk *strings;
};

LegioList *legio_list_new (const LegioRules *rules, const char *id, const char *name);
void legio_list_free (LegioList *list);

/* The variant starts with the troops and restrictions that the list has so far. */
LegioArmy *legio_list_add_variant (LegioList *list, const char *id, const char *name);

/* Takes `unit`. The troop replaces an inherited one with the same id, or else goes last. Returns
 * NULL if the army has itself introduced that id already. */
LegioTroop *legio_list_add_troop (LegioList *list, LegioArmy *army, const char *id,
                                  const char *name, LegioUnit *unit);

/* The upgrade starts with no bounds. Returns NULL if the troop has it already. */
LegioUpgrade *legio_army_add_upgrade (LegioArmy *army, LegioTroop *troop,
                                      const LegioOption *option);

/* The quota starts with no bounds, for the caller to fill in. */
LegioListQuota *legio_list_add_quota (LegioList *list, LegioArmy *army);

/* The ally replaces an inherited one with the same id. Returns NULL if the army has itself
 * named it already. */
LegioAlly *legio_list_add_ally (LegioList *list, LegioArmy *army, const char *id);

/* Returns NULL if `army` is NULL, or has no such ally. */
const LegioAlly *legio_army_find_ally (const LegioArmy *army, const char *id);

/* Its army's name, or its id if Legio does not have that. */
const char *legio_ally_title (const LegioAlly *ally);

/* Its name, marked if it is a suggestion, for wherever a roster's list is named. */
char *legio_army_describe (const LegioArmy *army);

/* Whether it has quotas, allies or upgrades, is closed, or scales. */
gboolean legio_army_is_restricted (const LegioArmy *army);

/* Of LegioArmy, borrowed: every army in the lists that a roster can be made from. */
GPtrArray *legio_lists_armies (const GPtrArray *lists);

/* legio_army_describe(), or its name and author if another LegioArmy in `all` has that name too. */
char *legio_army_name_among (const LegioArmy *army, const GPtrArray *all);

/* One rule to a line. */
char *legio_list_describe_special_rules (const LegioList *list);

/* The "seleucid" of "successors/seleucid", or NULL for a list's base. */
const char *legio_army_variant_id (const LegioArmy *army);

const LegioTroop *legio_army_find_troop (const LegioArmy *army, const char *id);

/* The army's troop whose unit matches, with or without upgrades. Two may be armed alike, and then
 * `name` decides, unless it is NULL. May be NULL. */
const LegioTroop *legio_army_match_unit (const LegioArmy *army, const LegioUnit *unit,
                                         const char *name);

/* The first of its own or the open lists' troops with that name, however it is spaced or
 * capitalized. Its unit must match too, unless `unit` is NULL. May be NULL. */
const LegioTroop *legio_army_match_name (const LegioArmy *army, const char *name,
                                         const LegioUnit *unit);

/* Of LegioTroop, borrowed: the army's own, then the open lists' with ids that it does not use. */
GPtrArray *legio_army_list_troops (const LegioArmy *army);

/* A troop's unit under its own special rules and those of `army`, which may be NULL. */
LegioUnitState legio_army_troop_state (const LegioArmy *army, const LegioTroop *troop);

/* A unit under an army's special rules, and those of the troop that it matches. `army` may be
 * NULL. */
LegioUnitState legio_army_unit_state (const LegioArmy *army, const LegioUnit *unit);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioList, legio_list_free)
