/* SPDX-License-Identifier: MIT */

/* Small positions for tests of the game, played with dice that the test gives. Each function fails
 * the test rather than return an error. */

#pragma once

#include "core/game/play.h"
#include "tests/support/support.h"

typedef struct {
  LegioSetup *setup;
  LegioPosition *position;
  GArray *events; /* of the last order */
} LegioScene;

/* `units` is such as "S H8 N HI*PK,Sh; N H7 S MI*SS,Sh": each one's side, cell, facing and code.
 * They are numbered in that order on each side. `ground` is such as "woods H5 H6; hill C3", or
 * NULL. NULL `rules` are the default. It is the south's move in turn 1, and the south is first. */
LegioScene *legio_scene_new (const LegioRules *rules, LegioGridShape shape, const char *units,
                             const char *ground);

/* The same, where by default an army breaks only at 100 per cent and night falls at the last turn
 * possible. */
LegioScene *legio_scene_new_with_options (const LegioRules *rules, LegioGridShape shape,
                                          const char *units, const char *ground,
                                          const LegioGameOptions *options);
void legio_scene_free (LegioScene *scene);

/* By their names, such as "S1", "N2b", "H8" and "NE". */
int legio_scene_body (const LegioScene *scene, const char *name);
int legio_scene_cell (const LegioScene *scene, const char *name);
int legio_scene_facing (const LegioScene *scene, const char *name);

/* `path` is cells to step to and facings to turn to, in order, such as "H7 NE I6". */
LegioOrder legio_scene_move (const LegioScene *scene, const char *body, const char *path);

/* `dice` is such as "12 99 50", and must be just what the order rolls. */
void legio_scene_play (LegioScene *scene, LegioOrder order, const char *dice);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioScene, legio_scene_free)
