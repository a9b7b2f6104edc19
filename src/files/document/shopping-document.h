/* SPDX-License-Identifier: MIT */

/* A shopping list as a document, which can be printed and exported but not saved. */

#pragma once

#include "core/army/fit/shopping-list.h"
#include "files/document/document.h"
#include "files/import/read-options.h"

/* The id of its one layout. */
#define LEGIO_SHOPPING_LAYOUT "shopping"

LegioDocument *legio_document_new_shopping (const LegioShoppingList *list, LegioCatalog *catalog);

/* Adds the roster in that file. One that cannot be read becomes an omission. */
void legio_shopping_list_add_file (LegioShoppingList *list, const char *path,
                                   const LegioReadOptions *options);
