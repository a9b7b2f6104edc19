/* SPDX-License-Identifier: MIT */

/* Lists the figures that the roster needs and the player's collection lacks. On the page of a
 * roster with no limit, it has instead the check button that makes that roster the collection. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_COLLECTION_BAR (legio_collection_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioCollectionBar, legio_collection_bar, LEGIO, COLLECTION_BAR,
                      LegioRosterPane)
