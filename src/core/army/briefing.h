/* SPDX-License-Identifier: MIT */

/* What a roster's list tells its player, in words: its notes, its special rules and its ally's, and
 * its restrictions. The roster page, the terminal and the printout all show the same briefing. */

#pragma once

#include "core/army/roster.h"

typedef enum {
  LEGIO_BRIEFING_NOTES,
  LEGIO_BRIEFING_SPECIAL_RULES,
  LEGIO_BRIEFING_RESTRICTIONS,
} LegioBriefingKind;

typedef struct {
  LegioBriefingKind kind;
  const LegioArmy *army; /* the roster's own, or its ally; NULL for the rules of single troops */
  char *heading;
  GPtrArray *paragraphs; /* of strings; never empty */
} LegioBriefingSection;

/* Returns LegioBriefingSection, in the order of their kinds. It leaves out notes that the roster
 * has as its own, and the restrictions of a list that only bounds each troop. */
GPtrArray *legio_roster_read_briefing (const LegioRoster *roster);

/* How text names the row's ally: by its name where that is enough to find it again, and otherwise
 * by its id. NULL for the army's own troops. */
const char *legio_roster_name_row_ally (const LegioRoster *roster, const LegioRow *row);

/* The row's title, with any ally after it, as in "Numidians (ally: Later Carthage)". The text
 * reader takes this back. */
char *legio_roster_describe_row (const LegioRoster *roster, const LegioRow *row);

/* Those of the row's type and of its troop, one to a line. It is empty if there are none. */
char *legio_row_describe_special_rules (const LegioRoster *roster, const LegioRow *row);
