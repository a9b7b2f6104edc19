/* SPDX-License-Identifier: MIT */

/* What the computer player cares for, and how much. Its scores are in per cent of an army's points,
 * and each weight multiplies a term of that size. */

#pragma once

typedef struct {
  double advance;     /* for each cell nearer the enemy */
  double impatience;  /* added to that in each turn, unless it is winning */
  double danger;      /* of the worst attack that it would be open to */
  double outnumbered; /* of standing where more enemies can reach than friends can help */
  double flank;       /* of showing a flank or its rear to an enemy that can reach it */
  double opportunity; /* of the best attack that it could make next turn */
  double shooting;    /* of the best shot that it would have */
  double exposure;    /* of the shots that it would be open to */
  double line;        /* for each friend abreast */
  double ground;      /* of each degree of disorder, and each level of height */
  double heading;     /* for each point that it faces off the way to the enemy */
  double joiners;     /* the share of the defenders beside a target that are expected to join in */
  double eagerness;   /* added to the score of any attack */
  double caution;     /* how much its own losses count against the enemy's */
} LegioWeights;

extern const LegioWeights legio_steady_weights;
extern const LegioWeights legio_cautious_weights;
extern const LegioWeights legio_bold_weights;

/* For the tool that tunes them. */
#define LEGIO_WEIGHT_NAMES X (advance) X (impatience) X (danger)
