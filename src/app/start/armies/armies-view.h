/* SPDX-License-Identifier: MIT */

/* The rows of My Armies that match the search, in a list that scrolls by itself once it is long. A
 * click opens a row's file.
 *
 * It emits `menu-wanted` with a LegioArmyFileRow. Its keys activate the `armies.` actions of
 * armies-card.h. */

#pragma once

#include "app/start/armies/armies-model.h"

#include <adwaita.h>

#define LEGIO_TYPE_ARMIES_VIEW (legio_armies_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmiesView, legio_armies_view, LEGIO, ARMIES_VIEW, AdwBin)

/* More rows than this scroll. */
#define LEGIO_ARMIES_VIEW_ROWS 6

/* In pixels, for a list of that many rows. */
int legio_armies_view_estimate_height (guint n_rows);

LegioArmiesView *legio_armies_view_new (LegioArmiesModel *model);

/* Goes back to the top, and drops all but the first rows. Call it before a search or a sort. */
void legio_armies_view_rewind (LegioArmiesView *self);

/* The item of the row that has the focus, or NULL. */
LegioArmyItem *legio_armies_view_get_focused (LegioArmiesView *self);

/* Opens the file in the widget's window. */
void legio_army_file_open (const LegioArmyFile *file, gpointer widget);
