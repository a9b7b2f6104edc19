/* SPDX-License-Identifier: MIT */

/* Matches the items of two versions of a sequence by their content, so that one that is inserted
 * does not make all the later ones look changed. */

#pragma once

#include "core/base/arrays.h"
#include "core/difference/version.h"

/* One item, in each version. */
typedef struct {
  gconstpointer items[LEGIO_N_VERSIONS]; /* one is NULL if the item was added or removed */
  guint indexes[LEGIO_N_VERSIONS];
  gboolean moved; /* it is one of the fewest whose moving explains the new order */
} LegioCounterparts;

/* What two items must share to be matched in that pass, or NULL if the pass is not for the item. */
typedef char *(*LegioMatchKeyFunc) (gconstpointer item, guint pass, gpointer data);

/* Each pass matches among the items that are left, so the strictest comes first. Returns
 * LegioCounterparts in the order of `after`, with each removed item following the one that it
 * followed. */
GArray *legio_match_items (const GPtrArray *before, const GPtrArray *after, guint n_passes,
                           LegioMatchKeyFunc key_of, gpointer data);
