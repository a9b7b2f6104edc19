/* SPDX-License-Identifier: MIT */

/* What a rule set says of its dice: which procedure rolls them, the scales that it looks rolls up
 * in, and the situations that a player may ask about. The procedures themselves are in core/odds.
 */

#pragma once

#include "core/rules/table.h"

/* The most sides that a die may have. */
#define LEGIO_MAX_DIE 100

/* The most hits that a unit may have in the odds, and that one volley may score. */
#define LEGIO_MAX_HITS 40

typedef enum {
  LEGIO_ATTACKER, /* in a volley, the unit that shoots */
  LEGIO_DEFENDER,
  LEGIO_N_ROLES,
} LegioCombatRole;

typedef enum {
  LEGIO_DUEL,
  LEGIO_VOLLEY,
  LEGIO_N_CONTESTS,
} LegioContest;

/* Where something applies: to which role in which contest, and to which units. */
typedef struct {
  gboolean roles[LEGIO_N_ROLES];
  gboolean contests[LEGIO_N_CONTESTS];
  LegioCondition when;
} LegioScope;

/* A question for the player: whether one tag holds, or which one of several does. */
typedef struct {
  LegioScope scope;
  const char *name;      /* NULL where there is one tag, whose name will do */
  const char *otherwise; /* what to call having none of several tags; NULL if there is one */
  gboolean one_side;     /* the two units cannot both have it */
  GPtrArray *classes;    /* of LegioClass */
} LegioSituation;

/* Why some units have no odds. */
typedef struct {
  LegioScope scope;
  const char *reason;
} LegioNoOdds;

typedef struct {
  LegioPoints from;
  gboolean above; /* `from` itself belongs to the rung below */
  guint value;
  gboolean falls_back;
  const char *label; /* may be NULL */
} LegioRung;

/* A table that is entered with a number, where a LegioTable is entered with a unit. */
typedef struct {
  const char *id;
  const char *name;
  const char *note; /* how to read it; may be NULL */
  GArray *rungs;    /* of LegioRung: one at least, rising */

  gboolean game_only; /* as for a table */

  guint die;           /* the sides of the one die that is read against it, or 0 */
  LegioCondition when; /* the units that it is for; if set, each rolls the die before a battle */
} LegioScale;

typedef struct {
  const char *procedure_id;               /* NULL if the rule set gives no odds */
  const struct LegioProcedure *procedure; /* NULL too if Legio has none with that id */
  GPtrArray *situations;                  /* of LegioSituation */
  GPtrArray *no_odds;                     /* of LegioNoOdds */
  GPtrArray *scales;                      /* of LegioScale */
} LegioDice;

gboolean legio_scope_covers (const LegioScope *scope, LegioContest contest, LegioCombatRole role);

/* The highest rung that a whole number reaches, or NULL if it is below the first. */
const LegioRung *legio_scale_find_rung (const LegioScale *scale, int number);

static inline LegioCombatRole
legio_combat_role_other (LegioCombatRole role)
{
  return role == LEGIO_ATTACKER ? LEGIO_DEFENDER : LEGIO_ATTACKER;
}
