/* SPDX-License-Identifier: MIT */

/* The scenarios that come with Legio. Each is a battle in data/scenarios, where armies.ini names
 * its two standard armies. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/document/document.h"

/* Its texts are in the player's language. */
typedef struct {
  char *id;
  char *title;
  char *credit;
  char *briefing;                         /* the one for both sides */
  const LegioArmy *armies[LEGIO_N_SIDES]; /* the standard armies that it is for */
} LegioScenarioEntry;

/* Of LegioScenarioEntry, in the order in which to offer them. */
GPtrArray *legio_scenarios_list (LegioCatalog *catalog);

/* A new battle, with both armies lined up. The error for an id that is not known lists them all. */
LegioDocument *legio_scenario_open (const char *id, LegioCatalog *catalog, GError **error);
