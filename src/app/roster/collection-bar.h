/* SPDX-License-Identifier: MIT */

/* What the roster is short of, against "my collection". On a collection's own page, it is where one
 * is chosen as that. */

#pragma once

#include "app/roster/roster-model.h"

#define LEGIO_TYPE_COLLECTION_BAR (legio_collection_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioCollectionBar, legio_collection_bar, LEGIO, COLLECTION_BAR, GtkBox)

void legio_collection_bar_set_model (LegioCollectionBar *self, LegioRosterModel *model);
