/* SPDX-License-Identifier: MIT */

/* What would come of each attack that a body could make, worked out before it is ordered. The
 * factors are the umpire's own, from a copy of the position. The chances are those of core/odds. */

#pragma once

#include "core/game/advice/manoeuvre.h"

/* What the target does about an attack. */
typedef enum {
  LEGIO_RESPONSE_FIGHTS,
  LEGIO_RESPONSE_MAY_EVADE,
  LEGIO_RESPONSE_EVADES,
  LEGIO_RESPONSE_IS_DESTROYED, /* it must evade, and cannot */
  LEGIO_RESPONSE_CANNOT_FIGHT, /* it is destroyed if it stays */
  LEGIO_RESPONSE_SHOOTS,       /* and then cannot fight */
} LegioResponse;

typedef struct {
  int attacker;
  int target;
  LegioStride stride; /* where the attacker stops */
  LegioApproach approach;
  LegioResponse response;
  double goes_in; /* the chance of passing the morale test before it, or 1 if there is none */

  /* For the first round, of each against the other. */
  LegioQuery queries[LEGIO_N_ROLES];
  int factors[LEGIO_N_ROLES];
  int struck;     /* the body that the target strikes, which may not be the attacker */
  guint n_others; /* the other bodies in that melee */

  /* For the two alone, fighting to a finish, once any test is passed. */
  gboolean has_odds;
  gboolean disorder_is_fixed; /* it has causes that the odds do not know, so is taken to last */
  double holds[LEGIO_N_ROLES];
} LegioAttack;

/* Of LegioAttack: one for each cell and facing from which the body may attack. With
 * `with_general`, a General in its cell counts wherever he can follow it. */
GArray *legio_reach_list_attacks (const LegioReach *reach, gboolean with_general);

/* Of LegioAttack: those of a manoeuvre, each as it is once all its moves have been made. */
GArray *legio_manoeuvre_list_attacks (const LegioPosition *position,
                                      const LegioManoeuvre *manoeuvre);

/* The chance that the attacker goes in, and then is alone left on the ground. */
double legio_attack_chance (const LegioAttack *attack);

/* The attack on that enemy that is likeliest to win, and of equals the shortest; or NULL. */
const LegioAttack *legio_attacks_find_best (const GArray *attacks, int target);

/* The attack from that cell and facing, or NULL. */
const LegioAttack *legio_attacks_find (const GArray *attacks, int cell, int facing);

/* Why the body has no attack on that enemy. */
LegioRefusal legio_reach_explain_no_attack (const LegioReach *reach, int target);

/* The chance that a body's shot at that target, which must be allowed, scores a hit or more. */
double legio_shot_chance (const LegioPosition *position, int shooter, int target);
