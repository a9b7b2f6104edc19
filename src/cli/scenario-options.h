/* SPDX-License-Identifier: MIT */

/* The options of `terrain` that draw on a table and give it a scenario. */

#pragma once

#include "core/battlefield/scenario.h"

#include <glib/gi18n.h>

/* As they were typed. */
typedef struct {
  char *texts[LEGIO_N_SCENARIO_TEXTS];
  char *zones[LEGIO_N_SIDES];
  char *turns;
  char *break_point;
} LegioScenarioOptions;

/* The GOptionArgFunc of --erase and --draw, which are kept together, in the order typed. */
gboolean legio_scenario_options_add_stroke (const char *option, const char *text, gpointer unused,
                                            GError **error);

/* clang-format off */
#define LEGIO_SCENARIO_OPTIONS(typed) \
  { "erase", 0, 0, G_OPTION_ARG_CALLBACK, legio_scenario_options_add_stroke, \
    N_ ("Make these cells open ground, such as C4,D4 or A1:F3"), N_ ("CELLS") }, \
  { "draw", 0, 0, G_OPTION_ARG_CALLBACK, legio_scenario_options_add_stroke, \
    N_ ("Draw terrain, such as woods=C4:E5, or road=A8,M9,X7"), N_ ("KIND=CELLS") }, \
  { "title", 0, 0, G_OPTION_ARG_STRING, &(typed).texts[LEGIO_SCENARIO_TITLE], \
    N_ ("The scenario’s title"), N_ ("TEXT") }, \
  { "credit", 0, 0, G_OPTION_ARG_STRING, &(typed).texts[LEGIO_SCENARIO_CREDIT], \
    N_ ("Whose scenario it is"), N_ ("TEXT") }, \
  { "briefing", 0, 0, G_OPTION_ARG_STRING, &(typed).texts[LEGIO_SCENARIO_BRIEFING], \
    N_ ("What both sides are told"), N_ ("TEXT") }, \
  { "south-briefing", 0, 0, G_OPTION_ARG_STRING, &(typed).texts[LEGIO_SCENARIO_SOUTH_BRIEFING], \
    N_ ("What only the south is told"), N_ ("TEXT") }, \
  { "north-briefing", 0, 0, G_OPTION_ARG_STRING, &(typed).texts[LEGIO_SCENARIO_NORTH_BRIEFING], \
    N_ ("What only the north is told"), N_ ("TEXT") }, \
  { "south-zone", 0, 0, G_OPTION_ARG_STRING, &(typed).zones[LEGIO_SIDE_SOUTH], \
    N_ ("Where the south deploys"), N_ ("CELLS") }, \
  { "north-zone", 0, 0, G_OPTION_ARG_STRING, &(typed).zones[LEGIO_SIDE_NORTH], \
    N_ ("Where the north deploys"), N_ ("CELLS") }, \
  { "turns", 0, 0, G_OPTION_ARG_STRING, &(typed).turns, \
    N_ ("Night falls after this turn"), N_ ("N") }, \
  { "break-point", 0, 0, G_OPTION_ARG_STRING, &(typed).break_point, \
    N_ ("An army breaks when it has lost this percentage of its points"), N_ ("N") }
/* clang-format on */

/* Gives a copy with all that the options ask for. */
LegioBattle *legio_scenario_options_apply (const LegioScenarioOptions *typed,
                                           const LegioBattle *battle, GError **error);
