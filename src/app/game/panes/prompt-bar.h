/* SPDX-License-Identifier: MIT */

/* Under the map: what is pointed at, and what a click would do or why it would not.
 *
 * Its text never changes its height, since the map would then move under the pointer. Long news
 * scrolls. A long hint, or what is said of a click, rises over whatever is above the bar. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_PROMPT_BAR (legio_prompt_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioPromptBar, legio_prompt_bar, LEGIO, PROMPT_BAR, LegioGamePane)

/* While it is set, the bar gives the news in place of the task, since no pane does. */
void legio_prompt_bar_set_tells_news (LegioPromptBar *self, gboolean tells_news);
