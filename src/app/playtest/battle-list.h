/* SPDX-License-Identifier: MIT */

/* A playtest's battles, which can be narrowed to one opponent and one result. Each has a button
 * for the action `playtest.watch`, with the battle's index. */

#pragma once

#include "core/playtest/playtest.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_BATTLE_LIST (legio_battle_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioBattleList, legio_battle_list, LEGIO, BATTLE_LIST, GtkBox)

/* If the playtest has only played on, the list keeps its place. NULL empties it. */
void legio_battle_list_show (LegioBattleList *self, const LegioPlaytest *playtest);
