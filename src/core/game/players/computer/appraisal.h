/* SPDX-License-Identifier: MIT */

/* Quick estimates of what a round of melee or a shot is worth. They know troops only by the figures
 * that the evaluator gives. Worth is in per cent of an army's points. */

#pragma once

#include "core/game/players/computer/weights.h"
#include "core/game/position.h"

/* One side of a melee, with its units added together. */
typedef struct {
  double total;     /* of its stands' factors */
  double hits;      /* left to those that are struck at */
  double worth;     /* of those */
  double dearness;  /* the same, with what failed checks of morale add to each hit */
  double rear_hits; /* these two are of the rest, who suffer only by the resolution */
  double rear_worth;
} LegioForce;

/* What the enemy and its own side can expect to lose. */
typedef struct {
  double gain;
  double loss;
} LegioTrade;

typedef struct LegioAppraiser LegioAppraiser;

/* It keeps what it has worked out, for one game and one thread. It borrows the weights. */
LegioAppraiser *legio_appraiser_new (const LegioSetup *setup, const LegioWeights *weights);
void legio_appraiser_free (LegioAppraiser *appraiser);

/* A body as the estimates see it: its troop, its order and roughly its strength, as a number. */
guint legio_body_kind (const LegioPosition *position, int body);
guint legio_kind_at_full_strength (guint kind);

/* What is left of it. */
double legio_appraise_body (const LegioAppraiser *appraiser, const LegioPosition *position,
                            int body);

/* Both add a body to a force, with its factor for that query. A joiner is not struck at. */
void legio_force_add (LegioForce *force, LegioAppraiser *appraiser, const LegioPosition *position,
                      int body, const LegioQuery *query);
void legio_force_add_joiner (LegioForce *force, const LegioAppraiser *appraiser,
                             const LegioPosition *position, int body, const LegioQuery *query,
                             double share);

/* One round, with its resolution. */
LegioTrade legio_appraise_round (LegioAppraiser *appraiser, const LegioForce *ours,
                                 const LegioForce *theirs);

/* What one kind of body gains by attacking another in the open, less what it loses: to the front,
 * and then in the flank. */
const float *legio_appraise_attack (LegioAppraiser *appraiser, guint attacker, guint defender);

/* What one kind's shot at another is worth, front to front: at short range, and then at long. */
const float *legio_appraise_shot (LegioAppraiser *appraiser, guint shooter, guint target);
