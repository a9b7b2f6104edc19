/* SPDX-License-Identifier: MIT */

/* Matches troops against a search in the player's own words, so that "slingers" finds those with
 * slings, and "archers" those with bows. The words are in data/search-words.ini. */

#pragma once

#include "core/rules/unit.h"

/* Every word that finds the unit, folded. `text` is its name and description. */
GStrv legio_troop_search_index (const LegioUnit *unit, const char *text);

/* Whether each word of the search starts one of the index, or is one of them with an ending. */
gboolean legio_troop_search_matches (const char *const *index, const char *search);

/* Whether the search has every word of the name, in that way. */
gboolean legio_troop_search_names (const char *name, const char *search);
