/* SPDX-License-Identifier: MIT */

/* Quick estimates of what a round of melee or a shot is worth. They know troops only by the figures
 * that the evaluator gives. Worth is in per cent of an army's points. */

#pragma once

#include "core/game/position.h"

/* One side of a melee, with its units added together. */
typedef struct {
  double total; /* of its stands' factors */
  double hits;  /* that it has left */
  double worth; /* of all of those */
} LegioForce;

typedef struct LegioAppraiser LegioAppraiser;

/* It keeps what it has worked out, for one game and one thread. */
LegioAppraiser *legio_appraiser_new (const LegioSetup *setup);
void legio_appraiser_free (LegioAppraiser *appraiser);

double legio_body_hit_worth (const LegioPosition *position, int body);

/* Adds a body to a force, in whole or in part, with its factor against that foe. */
void legio_force_add (LegioForce *force, const LegioPosition *position, int body,
                      LegioStance stance, LegioStance foe, double share);

/* The worth that each force can expect to lose in one round, with its resolution. */
void legio_appraise_round (LegioAppraiser *appraiser, const LegioForce *ours,
                           const LegioForce *theirs, double *our_loss, double *their_loss);

/* What one body gains by attacking another in the open, less what it loses. */
double legio_appraise_attack (LegioAppraiser *appraiser, const LegioPosition *position,
                              int attacker, int defender, gboolean in_flank);

/* What one body's shot at another is worth, front to front and at short range. */
double legio_appraise_shot (LegioAppraiser *appraiser, const LegioPosition *position, int shooter,
                            int target);
