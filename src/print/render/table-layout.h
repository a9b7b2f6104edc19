/* SPDX-License-Identifier: MIT */

/* Lays out a table in a galley: a fragment for its title and headings, and one for each row. */

#pragma once

#include "print/render/galley.h"

void legio_galley_add_table (LegioGalley *galley, const LegioSheetTable *table);
