/* SPDX-License-Identifier: MIT */

/* A battle’s scenario: its texts, how its game ends, and its deployment zones. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_SCENARIO_PANE (legio_scenario_pane_get_type ())
G_DECLARE_FINAL_TYPE (LegioScenarioPane, legio_scenario_pane, LEGIO, SCENARIO_PANE, LegioBattlePane)
