/* SPDX-License-Identifier: MIT */

/* What the computer player cares for, and how much. Its scores are in per cent of an army's points,
 * and each weight multiplies a term of that size. */

#pragma once

typedef struct {
  double advance;     /* for each cell nearer the enemy */
  double impatience;  /* added to that in each turn, unless it is winning */
  double boredom;     /* added to it in each later turn, while neither side has lost much */
  double desperation; /* added to it for each per cent that its side is behind */
  double retreat;     /* how much more a cell counts, if it is given up */
  double steadiness;  /* of staying where it is */
  double distraction; /* the cells further that it would go, to meet the main body, not a stray */
  double danger;      /* of the worst attack that it would be open to */
  double outnumbered; /* of standing where more enemies can reach than friends can help */
  double flank;       /* of leaving a flank or its rear where an enemy can get at it */
  double pinned;      /* how much an enemy that is in melee still counts as a threat */
  double opportunity; /* of the best attack that it could make next turn */
  double shooting;    /* of the best shot that it would have */
  double exposure;    /* of the shots that it would be open to */
  double line;        /* for each friend abreast */
  double ground;      /* of each degree of its own disorder from the ground */
  double cover;       /* of height, and of each degree that the ground gives an attacker */
  double heading;     /* for each point that it faces off the way to the enemy */
  double joiners;     /* the share of the defenders beside a target that are expected to join in */
  double follow_up;   /* for each friend that could add to a new attack */
  double aftermath;   /* of the dangers of the cell that it attacks from */
  double caution;     /* how much its own losses count against the enemy's */
  double morale;      /* what a hit costs besides itself, if its check is sure to fail */
  double finishing;   /* the share of a unit's worth that goes with its stands, not its hits */
  double skirmishing; /* how readily it opens, against enemies that it can keep away from */
  double caught;      /* of a stand that could not evade far enough */
  double leaving;     /* how much a losing melee counts against getting away */
  double leading;     /* of what a General adds to a melee, against the risk to him */
} LegioWeights;

extern const LegioWeights legio_steady_weights;
extern const LegioWeights legio_cautious_weights;
extern const LegioWeights legio_bold_weights;
