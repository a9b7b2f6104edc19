/* SPDX-License-Identifier: MIT */

/* The story so far, newest last. Pointing at a line, or selecting it, shows its dice and working.
 */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_STORY_PANE (legio_story_pane_get_type ())
G_DECLARE_FINAL_TYPE (LegioStoryPane, legio_story_pane, LEGIO, STORY_PANE, LegioGamePane)
