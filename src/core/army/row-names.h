/* SPDX-License-Identifier: MIT */

/* Names that tell a roster's rows apart, where nothing beside them shows their equipment. */

#pragma once

#include "core/army/roster.h"

/* One for each row, on one line. It has the row's equipment if another row has that name and other
 * equipment. */
GStrv legio_roster_name_rows_apart (const LegioRoster *roster);
