/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/weights.h"

const LegioWeights legio_steady_weights = {
  .advance = 0.02,
  .impatience = 0.008,
  .danger = 0.4,
  .outnumbered = 0.45,
  .flank = 0.4,
  .opportunity = 0.1,
  .shooting = 2,
  .exposure = 0.1,
  .line = 0.01,
  .ground = 0.03,
  .heading = 0.01,
  .joiners = 0.9,
  .eagerness = 0,
  .caution = 1,
};

const LegioWeights legio_cautious_weights = {
  .advance = 0.015,
  .impatience = 0.005,
  .danger = 0.8,
  .outnumbered = 0.8,
  .flank = 0.4,
  .opportunity = 0.1,
  .shooting = 2,
  .exposure = 0.1,
  .line = 0.02,
  .ground = 0.03,
  .heading = 0.01,
  .joiners = 0.9,
  .eagerness = 0,
  .caution = 1.3,
};

const LegioWeights legio_bold_weights = {
  .advance = 0.05,
  .impatience = 0.008,
  .danger = 0.15,
  .outnumbered = 0.15,
  .flank = 0.4,
  .opportunity = 0.1,
  .shooting = 2,
  .exposure = 0.1,
  .line = 0.01,
  .ground = 0.03,
  .heading = 0.01,
  .joiners = 0.9,
  .eagerness = 0.05,
  .caution = 0.7,
};
