/* SPDX-License-Identifier: MIT */

/* What a real table’s page shows between fights: what to do next, the picked unit, and all that has
 * happened, the latest first. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_STORY_VIEW (legio_story_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioStoryView, legio_story_view, LEGIO, STORY_VIEW, LegioTabletopView)

void legio_story_view_show (LegioStoryView *self, LegioTabletopModel *model);
