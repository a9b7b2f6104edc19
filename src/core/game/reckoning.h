/* SPDX-License-Identifier: MIT */

/* The parts of the rules that need no board, which a game on the screen shares with one at a real
 * table (core/tabletop). */

#pragma once

#include "core/battlefield/battle.h"
#include "core/game/rulebook.h"

/* The sides of the die that chooses the higher of two equal totals. */
#define LEGIO_COIN 2

/* The most cells that a unit falls back on the screen, whatever the rules say. Saved games are
 * replayed by it. */
#define LEGIO_MAX_RETREAT 52

/* Appends each LegioOption of the unit that has a range. An engine has one, which is NULL. */
void legio_reckon_weapons (const LegioRulebook *book, const LegioUnitState *state,
                           GPtrArray *weapons);

/* A share of a distance, rounded up to whole cells. */
int legio_reckon_cells (LegioPoints distance, LegioPoints share);

/* What the resolution of a melee does. On a draw both sides lose. */
typedef struct {
  gboolean loses[LEGIO_N_SIDES];
  guint hits; /* on each side that loses */
  gboolean falls_back;
  LegioFallBack fall_back;
} LegioMeleeResult;

/* `higher` is the side with the higher total. */
LegioMeleeResult legio_reckon_resolution (const LegioRulebook *book, LegioSide higher,
                                          int victory_score, int roll);

/* Deals those hits to the units that have some `left`, and adds them to `dealt`: one at a time in
 * turn, passing over those that have no more to lose. When none has, the first gets the rest. */
void legio_reckon_dealing (guint hits, const guint *left, guint *dealt, guint n_units);

/* The least loss at which an army of so many points breaks. `break_point` is a percentage. */
LegioPoints legio_reckon_breaking_loss (LegioPoints points, guint break_point);

/* Who wins as night falls. Returns FALSE for a draw. */
gboolean legio_reckon_night (const LegioRulebook *book, const LegioPoints points[LEGIO_N_SIDES],
                             const LegioPoints losses[LEGIO_N_SIDES], LegioSide *winner);
