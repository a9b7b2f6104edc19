/* SPDX-License-Identifier: MIT */

/* What the app does with a game at a real table. */

#pragma once

#include "core/tabletop/tabletop.h"
#include "files/catalog/catalog.h"

/* Under the catalog's own rules, so that an input need not carry any. */
LegioTabletop *legio_fuzz_read_tabletop (GBytes *input, const char *name, LegioCatalog *catalog,
                                         GError **error);
void legio_fuzz_use_tabletop (const LegioTabletop *tabletop, LegioCatalog *catalog, guint choice);
