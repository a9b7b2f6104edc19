/* SPDX-License-Identifier: MIT */

/* Cautions: what the rules forbid in a fight. The table is always right, so it may go on. */

#pragma once

#include "core/tabletop/factors.h"

/* Of sentences. */
GPtrArray *legio_clash_list_cautions (const LegioClash *clash);
