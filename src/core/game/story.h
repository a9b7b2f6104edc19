/* SPDX-License-Identifier: MIT */

/* A game in words, for people. */

#pragma once

#include "core/game/game.h"

/* One sentence, for a run of events that belong together: a whole move, or a unit's dice at one
 * target. */
typedef struct {
  char *text;
  const LegioEvent *events; /* borrowed */
  guint n_events;
} LegioStoryLine;

/* Of LegioStoryLine, for an array of LegioEvent. */
GPtrArray *legio_story_tell (const LegioSetup *setup, const GArray *events);

/* The roster's title, with its edge if both sides have the same. */
char *legio_setup_describe_side (const LegioSetup *setup, LegioSide side);

/* Such as "Hannibal against Scipio". */
char *legio_setup_describe_title (const LegioSetup *setup);

/* Such as "S7a Velites". */
char *legio_setup_describe_body (const LegioSetup *setup, LegioBodyRef body);

/* Such as "Turn 3 · Hannibal’s half · Melee", or "Deployment". */
char *legio_setup_describe_time (const LegioSetup *setup, guint turn, LegioSide mover,
                                 LegioPhase phase);

/* The same words for a game that has no setup. `winner` is NULL for a draw. */
char *legio_phase_describe (LegioPhase phase, guint turn, const char *mover);
char *legio_ending_describe (LegioEnding ending, guint turn, const char *winner, const char *loser);

/* Who won and why or, for a game that is not over, who is to play. */
char *legio_position_describe_state (const LegioPosition *position);

/* Such as "Hannibal has lost 31 of 281 points, and breaks at 140.5." */
char *legio_position_describe_loss (const LegioPosition *position, LegioSide side);

/* The whole story, under a heading for each phase. */
char *legio_game_to_text (const LegioGame *game);
