/* SPDX-License-Identifier: MIT */

/* An army on the start page: a button that starts a roster from it. */

#pragma once

#include "core/army/list.h"

#include <gtk/gtk.h>

GtkWidget *legio_army_card_new (const LegioArmy *army);

/* What a player might search for it by: its names, its dates and its troops. */
char *legio_army_card_keywords (const LegioArmy *army);
