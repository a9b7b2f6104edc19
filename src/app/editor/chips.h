/* SPDX-License-Identifier: MIT */

/* A field that names several things, as a labelled chip for each and a menu that adds more. */

#pragma once

#include "app/editor/binding.h"

GtkWidget *legio_chips_new (LegioEditorModel *model, LegioSlot slot);

/* Moves the button of the menu to the end of `box`, which must go when the chips do. */
void legio_chips_lend_menu (GtkWidget *chips, GtkBox *box);
