/* SPDX-License-Identifier: MIT */

/* The shopping list on paper, with a box to tick for each kind of figures. */

#pragma once

#include "core/army/fit/shopping-list.h"
#include "print/sheet/sheet.h"

LegioSheet *legio_shopping_sheet_new (const LegioShoppingList *list);
