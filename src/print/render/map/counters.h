/* SPDX-License-Identifier: MIT */

/* Draws the counters of a game, for screen and paper, in the coordinates of map.h. The terrain
 * beneath them is legio_map_draw_landscape() of the setup's battle.
 *
 * A counter's body turns, and points the way that it faces. What is written on it stays upright. */

#pragma once

#include "core/game/position.h"
#include "print/render/map/map.h"

/* One counter as it is drawn. Change any field, to slide it or to show it somewhere else. */
typedef struct {
  int body;
  LegioVector centre;
  double angle; /* in radians, clockwise from east */
  guint hits;   /* that it has left */
  LegioPoints disorder;
  gboolean open;     /* it is a stand in skirmish order */
  gboolean attached; /* it is a General with a unit, and is drawn as a badge on that */
} LegioCounterLook;

/* Keeps the laid-out text, so make one for a game and keep it. It belongs to one thread. */
typedef struct LegioCounterPainter LegioCounterPainter;

LegioCounterPainter *legio_counter_painter_new (const LegioSetup *setup);
void legio_counter_painter_free (LegioCounterPainter *painter);

/* For a cell and a facing as the game numbers them. */
LegioVector legio_vector_of_board_cell (const LegioBoard *board, int cell);
double legio_facing_angle (const LegioBoard *board, int facing);

/* `body` must be on the table. */
LegioCounterLook legio_counter_look (const LegioPosition *position, int body);

void legio_draw_counter (LegioCounterPainter *painter, cairo_t *cr, const LegioCounterLook *look);

/* Every counter, with crossed swords between those in melee. `hidden` is NULL, or says for each
 * body whether to leave it out. */
void legio_draw_position (LegioCounterPainter *painter, cairo_t *cr, const LegioPosition *position,
                          const gboolean *hidden);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCounterPainter, legio_counter_painter_free)
