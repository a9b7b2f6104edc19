/* SPDX-License-Identifier: MIT */

/* The elements that BattleScribe's data files and rosters have in common. */

#pragma once

#include "files/battlescribe/ids.h"
#include "files/xml/xml-writer.h"

#define LEGIO_BATTLESCRIBE_UNIT "Unit"

/* A category of units: an arm of service, or those that a quota counts. */
typedef struct {
  LegioBattleScribeId id;
  const char *name;
  const LegioClass *arm;   /* NULL for a quota */
  const LegioQuota *quota; /* NULL for an arm */
} LegioBattleScribeCategory;

/* Returns LegioBattleScribeCategory, arms first. */
GArray *legio_battlescribe_categories_new (const LegioRules *rules);
gboolean legio_battlescribe_category_holds (const LegioBattleScribeCategory *category,
                                            const LegioUnit *unit);

/* The revision of this release's data, which rises with the version. */
guint legio_battlescribe_first_revision (void);

char *legio_battlescribe_catalogue_name (const LegioArmy *army);
const char *legio_battlescribe_force_name (void);
const char *legio_battlescribe_cost_name (const LegioRules *rules);

/* `kind` is "gameSystem", "catalogue" or "roster". */
LegioXmlWriter *legio_battlescribe_begin (const char *kind, const char *id, const char *name);

/* Opens an element that has an id and a name. */
void legio_battlescribe_open (LegioXmlWriter *writer, const char *element, const char *id,
                              const char *name);

/* Writes each of the elements in `wrappers`, split by spaces, with nothing in it. The schema lets
 * them be left out, but not every reader does. */
void legio_battlescribe_add_empty (LegioXmlWriter *writer, const char *wrappers);

/* One `element`, "cost" or "costLimit", in its wrapper. */
void legio_battlescribe_add_cost (LegioXmlWriter *writer, const LegioRules *rules,
                                  const char *element, LegioPoints points);

void legio_battlescribe_add_profile_types (LegioXmlWriter *writer, const LegioRules *rules);

/* The attributes of a constraint or condition that compares a number of selections with `value`. */
void legio_battlescribe_set_query (LegioXmlWriter *writer, const char *scope, guint value);

/* A condition that holds if anything with that id is selected within the scope. */
void legio_battlescribe_add_condition (LegioXmlWriter *writer, const char *scope,
                                       const char *child_id);

/* These take the ids that they need from that of the element that they are in. */
void legio_battlescribe_add_constraint (LegioXmlWriter *writer, const LegioRules *rules,
                                        const char *parent_id, const char *kind, const char *scope,
                                        guint value);
void legio_battlescribe_add_profiles (LegioXmlWriter *writer, const char *parent_id,
                                      const char *name, const LegioUnitState *state);

/* The army's special rules and restrictions, and a `caveat` on what the data cannot express. Either
 * may be NULL. */
void legio_battlescribe_add_rules (LegioXmlWriter *writer, const LegioRules *rules,
                                   const char *parent_id, const LegioArmy *army,
                                   const char *caveat);

/* The same for one unit: the words of its type's and its troop's special rules, and a `caveat`. */
void legio_battlescribe_add_unit_rules (LegioXmlWriter *writer, const LegioRules *rules,
                                        const char *parent_id, const char *special_rules,
                                        const char *caveat);
