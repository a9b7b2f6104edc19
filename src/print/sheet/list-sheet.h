/* SPDX-License-Identifier: MIT */

/* A list on paper: a roster sheet for each of its armies. */

#pragma once

#include "core/army/list.h"
#include "print/sheet/sheet.h"

/* Of LegioRoster: one for each army, with a row for every troop, even where the count is 0. A row's
 * notes give its minimum and maximum. */
GPtrArray *legio_list_make_rosters (const LegioList *list);

LegioSheet *legio_list_sheet_new (const LegioList *list, GError **error);
