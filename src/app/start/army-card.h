/* SPDX-License-Identifier: MIT */

/* An army on the start page: a button that starts a roster from it. */

#pragma once

#include "core/army/list.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ARMY_CARD (legio_army_card_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmyCard, legio_army_card, LEGIO, ARMY_CARD, GtkButton)

GtkWidget *legio_army_card_new (const LegioArmy *army);
