/* SPDX-License-Identifier: MIT */

/* What the dice gave each section of the table, with a button to roll it again. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_SECTION_LIST (legio_section_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioSectionList, legio_section_list, LEGIO, SECTION_LIST, LegioBattlePane)
