/* SPDX-License-Identifier: MIT */

/* Lays a road or a stream by random search. It tries many self-avoiding random walks, scores each
 * by the penalties in path-costs.h, and keeps the best. */

#pragma once

#include "core/battlefield/battle.h"

/* Gives cells to one of the battle's paths that has none. It starts at an anchor, and comes as near
 * as it can to `through`, which may be NULL. It may stop short for a piece that has no cells yet to
 * carry on from, and then sets `successor`. Fails if there is no room at all. */
gboolean legio_path_lay (const LegioBattle *battle, LegioPiece *piece, const LegioCell *through,
                         GRand *rand, LegioPiece **successor);

/* The same, but it takes only a path whose shape has no flaw (path-flaws.h), and gives up sooner.
 */
gboolean legio_path_lay_soundly (const LegioBattle *battle, LegioPiece *piece, GRand *rand,
                                 LegioPiece **successor);

/* Extends one end of a path to an anchor, or else leaves it as it is. */
void legio_path_extend (const LegioBattle *battle, LegioPiece *piece, int end, GRand *rand);
