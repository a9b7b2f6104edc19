/* SPDX-License-Identifier: MIT */

/* A shopping list: what a player must add to their collection to field any one of some rosters. Of
 * each kind of figures it has the most that one roster lacks, not the sum. Once shared it is
 * immutable. */

#pragma once

#include "core/army/fit/collection.h"

typedef struct {
  LegioRoster *collection; /* NULL if the player has none, and so needs everything */
  GPtrArray *rosters;      /* of LegioRoster */
  GPtrArray *omissions;    /* of GError: each roster that is left out, and why */
  LegioShortfall *shortfall;
} LegioShoppingList;

LegioShoppingList *legio_shopping_list_new (const LegioRoster *collection);
LegioShoppingList *legio_shopping_list_ref (const LegioShoppingList *list);
void legio_shopping_list_unref (LegioShoppingList *list);

/* A roster for another game becomes an omission, under the name `file`. */
void legio_shopping_list_add (LegioShoppingList *list, const LegioRoster *roster, const char *file);

char *legio_shopping_list_describe_title (const LegioShoppingList *list);

/* Such as "To paint or buy: 3 units (24 figures, 6 bases)". */
char *legio_shopping_list_summarize (const LegioShoppingList *list);

/* A sentence or two on which rosters it is for, and against which collection. */
char *legio_shopping_list_describe_scope (const LegioShoppingList *list);

/* A line for each omission. It is empty if there are none. */
char *legio_shopping_list_describe_omissions (const LegioShoppingList *list);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioShoppingList, legio_shopping_list_unref)
