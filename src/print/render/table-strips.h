/* SPDX-License-Identifier: MIT */

/* Sets a table in a galley: a strip for its title and headings, and one for each row. */

#pragma once

#include "print/render/galley.h"

void legio_galley_add_table (LegioGalley *galley, const LegioSheetTable *table);
