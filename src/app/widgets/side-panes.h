/* SPDX-License-Identifier: MIT */

/* Content with a pane on one side or both. Where there is no room for a pane it folds away, the end
 * one first, and a button above the content slides it out again.
 *
 * Properties, for a template to set: the widgets `content`, `start` and `end`, and `start-title`
 * and `end-title` for the buttons. A pane is as wide as its minimum. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_SIDE_PANES (legio_side_panes_get_type ())
G_DECLARE_FINAL_TYPE (LegioSidePanes, legio_side_panes, LEGIO, SIDE_PANES, AdwBin)

/* Slides a folded pane out or away. It does nothing to one that has room. */
void legio_side_panes_reveal (LegioSidePanes *self, GtkPackType side, gboolean reveal);

/* What the player must still see of the content while a pane covers it. */
void legio_side_panes_set_summary (LegioSidePanes *self, const char *text);
