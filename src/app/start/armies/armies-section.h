/* SPDX-License-Identifier: MIT */

/* My Armies on the start page: the folder and the order, and the card of rosters and battles. It
 * reads the folder, and builds the card, only after the window's first frame.
 *
 * Its `workspace` property is set once. It is invisible while a search finds nothing in it, and
 * emits `edited` when what it can undo has changed. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_ARMIES_SECTION (legio_armies_section_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmiesSection, legio_armies_section, LEGIO, ARMIES_SECTION, GtkBox)

/* Whether its page is being shown, and so whether it follows the folder. */
void legio_armies_section_set_active (LegioArmiesSection *self, gboolean active);

void legio_armies_section_search (LegioArmiesSection *self, const char *text);

/* Returns FALSE if nothing matches the search. */
gboolean legio_armies_section_open_first (LegioArmiesSection *self);

gboolean legio_armies_section_can_undo (LegioArmiesSection *self);
void legio_armies_section_undo (LegioArmiesSection *self);
