/* SPDX-License-Identifier: MIT */

/* What the game page says of a selection: what the player is asked, and what a click would do. */

#pragma once

#include "app/game/selection.h"

/* What to do now, in a sentence or two. */
char *legio_prompt_describe_task (const LegioSelection *selection);

/* What has just happened, in play or in a replay. NULL if nothing has. */
char *legio_prompt_describe_news (const LegioSelection *selection);

/* The cell that is pointed at, and what is there. May be empty. */
char *legio_prompt_describe_place (const LegioSelection *selection);

/* What a click would do, or why it would not; or else the hint that stands. NULL if there is
 * nothing to say. */
char *legio_prompt_describe_intent (const LegioSelection *selection);

gboolean legio_prompt_is_refusal (const LegioSelection *selection);
