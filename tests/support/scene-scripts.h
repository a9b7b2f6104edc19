/* SPDX-License-Identifier: MIT */

/* Orders for a scene and their events, in a few words each, so that a test reads as a short game.
 *
 * An order is one of "end", "first yes", "evade no", "ask yes", "concede", "S1 place H15",
 * "S1 attack", "S1 open H9", "S1 open", "S1a close", "S1 aim N2", "S1 aim likeliest",
 * "S1 aim hold", "S1 evades no" and "S1 joins no", or else a move, such as "S1 H7 NE I6".
 *
 * An event is its unit, its name in the log, and then its target, cell, facing, factor, roll and
 * hits, as far as it has them: "S1 step H7", "S1 strike N1 120 (15) 2". Semicolons part them. */

#pragma once

#include "tests/support/scenes.h"

#define legio_scene_on_squares(units, ground)                                                      \
  legio_scene_new (NULL, LEGIO_GRID_SQUARE, (units), (ground))
#define legio_scene_on_hexes(units, ground)                                                        \
  legio_scene_new (NULL, LEGIO_GRID_HEX, (units), (ground))

LegioOrder legio_scene_order (const LegioScene *scene, const char *text);

/* The body of that name, to be looked at or changed by no rule. */
LegioBody *legio_scene_unit (const LegioScene *scene, const char *name);

/* Makes it that side's move, or the shooting before it, with nothing else changed. */
void legio_scene_skip_to (LegioScene *scene, LegioSide mover, LegioPhase phase);

/* Gives an order, and compares its events. It must roll just the dice in `events`: those in round
 * brackets, and each in square brackets, as in "[7] ", which is a die that leaves no event. */
#define assert_plays(scene, order, events)                                                         \
  legio_scene_check_play ((scene), (order), (events), __FILE__, __LINE__)

/* Gives orders, parted by semicolons, that roll no dice. */
#define assert_quiet(scene, orders) legio_scene_check_quiet ((scene), (orders), __FILE__, __LINE__)

/* `refusal` is the end of its name, such as TOO_FAR. Neither gives the order. */
#define assert_refuses(scene, order, refusal)                                                      \
  legio_scene_check_refusal ((scene), (order), LEGIO_REFUSED_##refusal, __FILE__, __LINE__)
#define assert_allows(scene, order)                                                                \
  legio_scene_check_refusal ((scene), (order), LEGIO_ALLOWED, __FILE__, __LINE__)

/* Each body's target and factor, the south's first, if the melees were fought or the shots taken
 * now: "S1 N1 120; N1 S1 60". Neither changes the scene. */
#define assert_strikes(scene, factors)                                                             \
  legio_scene_check_factors ((scene), LEGIO_PHASE_MELEE, (factors), __FILE__, __LINE__)
#define assert_shots(scene, factors)                                                               \
  legio_scene_check_factors ((scene), LEGIO_PHASE_SHOOT, (factors), __FILE__, __LINE__)

/* A body's cell, facing and hits left, such as "H7 N 8", or "gone". */
#define assert_stands(scene, name, state)                                                          \
  legio_scene_check_body ((scene), (name), (state), __FILE__, __LINE__)

void legio_scene_check_play (LegioScene *scene, const char *order, const char *events,
                             const char *file, int line);
void legio_scene_check_quiet (LegioScene *scene, const char *orders, const char *file, int line);
void legio_scene_check_refusal (const LegioScene *scene, const char *order, LegioRefusal expected,
                                const char *file, int line);
void legio_scene_check_factors (const LegioScene *scene, LegioPhase phase, const char *expected,
                                const char *file, int line);
void legio_scene_check_body (const LegioScene *scene, const char *name, const char *expected,
                             const char *file, int line);
