/* SPDX-License-Identifier: MIT */

/* An army file in a list model. Its property `selected` says whether the player has ticked it. */

#pragma once

#include "files/document/army-file.h"

#include <gio/gio.h>

#define LEGIO_TYPE_ARMY_ITEM (legio_army_item_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmyItem, legio_army_item, LEGIO, ARMY_ITEM, GObject)

LegioArmyItem *legio_army_item_new (const LegioArmyFile *file);
const LegioArmyFile *legio_army_item_get_file (LegioArmyItem *self);

gboolean legio_army_item_is_selected (LegioArmyItem *self);
void legio_army_item_set_selected (LegioArmyItem *self, gboolean selected);
