/* SPDX-License-Identifier: MIT */

/* Scenes in which the computer has the south. They roll seeded dice, and keep all their events. */

#pragma once

#include "core/game/players/computer/computer.h"
#include "tests/support/scene-scripts.h"

/* Makes it the south's deployment. */
void legio_scene_rewind (LegioScene *scene);

/* Gives a player's orders for the phase that it is asked in, but does not end that. */
void legio_scene_play_phase (LegioScene *scene, const LegioPlayer *player);

/* The steady style plays `north` until `last_turn` is over. */
void legio_scene_play_turns (LegioScene *scene, const LegioPlayer *north, guint last_turn);

/* The same against `hold`, but it stops with the move in which the south first attacks. Returns
 * that attack, whose `kind` is another if there was none. */
LegioEvent legio_scene_play_until_attack (LegioScene *scene, guint last_turn);

/* Of that body, or of any for LEGIO_NO_BODY. */
guint legio_scene_count_events (const LegioScene *scene, LegioEventKind kind, int body);

/* As in a cell's name: 1 is the north's edge. */
int legio_scene_row_of (const LegioScene *scene, const char *body);
