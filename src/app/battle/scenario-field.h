/* SPDX-License-Identifier: MIT */

/* Edits one of a scenario’s texts. A template sets `which`, a LegioScenarioText. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_SCENARIO_FIELD (legio_scenario_field_get_type ())
G_DECLARE_FINAL_TYPE (LegioScenarioField, legio_scenario_field, LEGIO, SCENARIO_FIELD,
                      LegioBattlePane)
