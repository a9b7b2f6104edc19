/* SPDX-License-Identifier: MIT */

/* On the start page: which rule set's armies are shown, what it covers, the ways to change it and
 * to write lists for it, and any of the player's files that have a fault. Its `workspace`
 * property is set once. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_RULES_BAR (legio_rules_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioRulesBar, legio_rules_bar, LEGIO, RULES_BAR, GtkBox)
