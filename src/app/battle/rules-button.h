/* SPDX-License-Identifier: MIT */

/* A button that names the battle’s rule set and moves it to another, above a note of where the
 * two do not agree. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_RULES_BUTTON (legio_rules_button_get_type ())
G_DECLARE_FINAL_TYPE (LegioRulesButton, legio_rules_button, LEGIO, RULES_BUTTON, LegioBattlePane)
