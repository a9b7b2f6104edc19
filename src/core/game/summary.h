/* SPDX-License-Identifier: MIT */

/* Any stretch of a game in a few sentences, as a player would tell it. story.h has every die. */

#pragma once

#include "core/game/game.h"

/* For an array of LegioEvent, such as those of a phase or a turn. It is never empty. */
char *legio_events_summarize (const LegioSetup *setup, const GArray *events);

/* For every order after the first `since`. */
char *legio_game_summarize (const LegioGame *game, guint since);
