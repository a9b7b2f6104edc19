/* SPDX-License-Identifier: MIT */

/* Changing a battle's scenario. Each edit gives a new battle, or fails with the reason. */

#pragma once

#include "core/battlefield/battle.h"

#define LEGIO_MAX_TURNS 200

/* In characters. */
#define LEGIO_MAX_TITLE 200
#define LEGIO_MAX_BRIEFING 4000

typedef enum {
  LEGIO_SCENARIO_TITLE,
  LEGIO_SCENARIO_CREDIT,
  LEGIO_SCENARIO_BRIEFING,
  LEGIO_SCENARIO_SOUTH_BRIEFING, /* this plus a LegioSide is that side's */
  LEGIO_SCENARIO_NORTH_BRIEFING,
  LEGIO_N_SCENARIO_TEXTS,
} LegioScenarioText;

/* NULL if it has none. */
const char *legio_battle_get_text (const LegioBattle *battle, LegioScenarioText which);

/* NULL or blank text removes it. A title or credit is made one line. */
LegioBattle *legio_battle_set_text (const LegioBattle *battle, LegioScenarioText which,
                                    const char *text, GError **error);

/* The same, but it changes the scenario that it is given. */
gboolean legio_scenario_put_text (LegioScenario *scenario, LegioScenarioText which,
                                  const char *text, GError **error);

/* The turn after which night falls, and the percentage of its points that an army breaks at. Fails
 * unless a game can be played to them. */
gboolean legio_ending_check (guint turn_limit, guint break_point, GError **error);

/* 0 leaves either to the rule set. */
LegioBattle *legio_battle_set_ending (const LegioBattle *battle, guint turn_limit,
                                      guint break_point, GError **error);

/* Gives each side these LegioCell to deploy in, or the usual rows for NULL or none, and lines up
 * again in a changed zone the counters that were not placed by hand. Fails if the zones would
 * overlap, or if an army does not fit. */
LegioBattle *legio_battle_set_zones (const LegioBattle *battle, const GArray *south,
                                     const GArray *north, GError **error);

/* Adds the cells to the zone that the side has, or takes them from it. Counters that are still in
 * it stay where they are. */
LegioBattle *legio_battle_paint_zone (const LegioBattle *battle, LegioSide side,
                                      const GArray *cells, gboolean add, GError **error);

gboolean legio_scenario_is_empty (const LegioScenario *scenario);
