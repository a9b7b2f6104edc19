/* SPDX-License-Identifier: MIT */

/* Regular expressions for the importers: caseless, and compiled once. */

#pragma once

#include <glib.h>

/* English and German are read in every locale, so that players can swap lists. */
#define LEGIO_RE_POINTS "(?:pts?|points?|pkt|punkt(?:en?)?)"
#define LEGIO_RE_UNITS "(?:units?|einheit(?:en)?)"
#define LEGIO_RE_STRIPS "(?:strips?|streifen)"
#define LEGIO_RE_TOTAL "(?:totals?|gesamt(?:summe)?|insgesamt|summe)"
#define LEGIO_RE_SUBTOTAL "(?:sub-?totals?|zwischensumme)"

/* A figure as people write one, as a group. */
#define LEGIO_RE_FIGURE "([0-9]+(?:[.,][0-9]+)?)"

/* In bytes. A longer line or cell is prose, and holds no unit, figure or title to be cut up. */
#define LEGIO_LONGEST_PHRASE 2000

/* `pattern` must be a literal. */
gboolean legio_pattern_matches (const char *pattern, const char *text);

/* If it matches, cuts the match out of `text`, and gives its first groups to those of `first` and
 * `second` that are not NULL. A group that took no part leaves its string alone. Nothing is cut
 * from prose, where a pattern that is tried at every place would take too long. */
gboolean legio_pattern_cut (const char *pattern, GString *text, char **first, char **second);

/* A copy of `text` with every match replaced. `replacement` may name groups, as "\1". */
char *legio_pattern_replace (const char *pattern, const char *text, const char *replacement);
