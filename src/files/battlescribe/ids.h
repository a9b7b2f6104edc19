/* SPDX-License-Identifier: MIT */

/* The ids in BattleScribe files. Each is hashed from the ids of what it stands for, so it is the
 * same in every release, and a reader finds a thing again by hashing its key. The keys are a public
 * contract: changing one orphans every roster that players have built on it. */

#pragma once

#include "core/army/list.h"

typedef struct {
  char text[sizeof "a000-0000-0000-0000"];
} LegioBattleScribeId;

/* `key` ends with NULL. */
const char *legio_battlescribe_id_print (LegioBattleScribeId *id, const LegioRules *rules,
                                         const char *const *key);

/* Each gives a string that lasts to the end of the enclosing block. */
#define legio_battlescribe_id(rules, ...)                                                          \
  legio_battlescribe_id_print (&(LegioBattleScribeId){ 0 }, (rules),                               \
                               (const char *[]){ __VA_ARGS__, NULL })

#define legio_battlescribe_system_id(rules) legio_battlescribe_id (rules, "system")
#define legio_battlescribe_cost_id(rules) legio_battlescribe_id (rules, "cost")
#define legio_battlescribe_force_id(rules) legio_battlescribe_id (rules, "force")
#define legio_battlescribe_code_id(rules) legio_battlescribe_id (rules, "characteristic", "code")
#define legio_battlescribe_type_id(rules, type) legio_battlescribe_id (rules, "type", (type)->id)
#define legio_battlescribe_troop_id(army, troop)                                                   \
  legio_battlescribe_id ((army)->list->rules, "troop", (army)->id, (troop)->id)
/* For an ally's troop, or one with upgrades. `code` is its unit's with them, and otherwise empty.
 */
#define legio_battlescribe_offer_id(army, ally, troop, code)                                       \
  legio_battlescribe_id ((army)->list->rules, "offer", (army)->id,                                 \
                         (ally) != NULL ? (ally)->id : "", (troop)->id, (code))
#define legio_battlescribe_group_id(rules, type, group)                                            \
  legio_battlescribe_id (rules, "group", (type)->id, (group)->id)
#define legio_battlescribe_option_id(rules, type, option)                                          \
  legio_battlescribe_id (rules, "option", (type)->id, (option)->id)

/* `kind` is "min" or "max". */
#define legio_battlescribe_constraint_id(rules, parent_id, kind)                                   \
  legio_battlescribe_id (rules, parent_id, kind)

/* A NULL `army` is the catalogue of rosters that have no list. */
#define legio_battlescribe_catalogue_id(rules, army)                                               \
  legio_battlescribe_id (rules, "catalogue", (army) != NULL ? (army)->id : "")

/* BattleScribe has no place for these two, so a roster carries them as tags. */
#define legio_battlescribe_collection_id(rules) legio_battlescribe_id (rules, "tag", "collection")
#define legio_battlescribe_tolerance_id(rules) legio_battlescribe_id (rules, "tag", "tolerance")
#define LEGIO_BATTLESCRIBE_TOLERANCE "Tolerance: "

/* A unit that points at a generic entry also has its code on the first line of its notes, after
 * this. That survives a builder whose data lacks its options, and is all that release 1.0 wrote. */
#define LEGIO_BATTLESCRIBE_CODE "Code: "

/* If it is an ally's, the next line has the ally's id, after this. */
#define LEGIO_BATTLESCRIBE_ALLY "Ally: "

#define LEGIO_BATTLESCRIBE_NAMESPACE "http://www.battlescribe.net/schema/"
