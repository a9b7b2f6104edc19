/* SPDX-License-Identifier: MIT */

/* A rulebook is a rule set as a game reads it: each table and scale that the game needs, from the
 * rule set itself or, where it has none, from the one that it is based on. So house rules that were
 * written for the odds alone can be played. */

#pragma once

#include "core/combat/combat.h"
#include "core/game/game-needs.h"

/* The tables that a game reads besides those of LegioGameNeed, which these continue. */
enum {
  LEGIO_GAME_MOVE = LEGIO_GAME_N_NEEDS,
  LEGIO_GAME_MELEE,
  LEGIO_GAME_SHOOTING,
  LEGIO_GAME_MORALE,
  LEGIO_GAME_DISORDER,
  LEGIO_GAME_TERRAIN_DISORDER,
  LEGIO_GAME_ATTACK_TEST,
  LEGIO_GAME_DEFENSIVE_FIRE,
  LEGIO_GAME_VICTORY,
  LEGIO_GAME_DEVIATION,
  LEGIO_GAME_MORALE_FAILURE,
  LEGIO_GAME_N_BINDINGS,
};

typedef struct {
  const LegioRules *rules;
  const LegioBinding *bindings[LEGIO_GAME_N_BINDINGS];
  const LegioRules *sources[LEGIO_GAME_N_BINDINGS]; /* the rule set that each is bound in */
} LegioRulebook;

/* How far a unit falls back, and which way it then faces. */
typedef struct {
  guint moves;
  gboolean facing_away;
} LegioFallBack;

/* Whether its dice are those that the game is played with. */
gboolean legio_rules_have_game (const LegioRules *rules);

/* Fails, saying why, for a rule set that cannot be played. */
gboolean legio_rulebook_init (LegioRulebook *book, const LegioRules *rules, GError **error);

/* Appends a GError for what the rule set lacks, what it takes from another, and what plays
 * differently at a real table. */
void legio_rulebook_add_warnings (const LegioRulebook *book, GPtrArray *warnings);

/* `subject` is in the tags of the rulebook's own rule set. `extra` is a tag of LegioGameNeed for
 * each bit that is set, which the unit is given too. */
LegioValue legio_rulebook_read (const LegioRulebook *book, guint table, const LegioSubject *subject,
                                guint64 extra);
LegioWorking *legio_rulebook_evaluate (const LegioRulebook *book, guint table,
                                       const LegioSubject *subject, guint64 extra);

static inline const LegioScale *
legio_rulebook_scale (const LegioRulebook *book, guint scale)
{
  return book->bindings[scale]->scale;
}

/* The least whole number for which the scale has a value other than 0, or G_MAXINT if none. */
int legio_rulebook_threshold (const LegioRulebook *book, guint scale);

/* For a lost resolution that drives a unit back, and for a failed morale check, by its margin. */
LegioFallBack legio_rulebook_beaten_by (const LegioRulebook *book, int deviation);
LegioFallBack legio_rulebook_failed_by (const LegioRulebook *book, int margin);

/* The figures that such a check costs, each of which is a hit. */
guint legio_rulebook_figures_lost (const LegioRulebook *book, int margin);

/* The least roll that kills a General: one more than the die has, if none does. */
int legio_rulebook_killing_roll (const LegioRulebook *book);
