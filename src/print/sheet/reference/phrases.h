/* SPDX-License-Identifier: MIT */

/* Phrases that carry a rule set's figures into the sentences of the reference. Each asks the
 * evaluator about every kind of unit, marks what house rules change, and lasts as long as the
 * sheet. `table` and `scale` are those of the rulebook. */

#pragma once

#include "core/game/rulebook.h"
#include "print/sheet/sheet.h"

/* A reference for a game, as it is written. */
typedef struct {
  LegioSheet *sheet;
  LegioRulebook book;
  LegioRulebook published; /* the same as `book` where there are no house rules */
  gboolean measured;       /* the table has no grid */
} LegioReference;

/* The rulebook's table for a LegioGameNeed. May be NULL. */
static inline const LegioTable *
legio_reference_table (const LegioReference *reference, guint need)
{
  return reference->book.bindings[need]->table;
}

/* The units that a phrase is about, and their situation. */
typedef enum {
  LEGIO_ASK_TROOPS = 0,
  LEGIO_ASK_GENERALS = 1 << 0, /* in place of the troops */
  LEGIO_ASK_ON_HEXES = 1 << 1,
  LEGIO_ASK_OF_FRIENDS = 1 << 2,
  LEGIO_ASK_WEAKENED = 1 << 3,
} LegioAsking;

/* Such as "2", "6 inches", "half" or "25%". Troops that differ from most follow in brackets. */
const char *legio_phrase_figure (const LegioReference *reference, guint table, LegioAsking asking);
const char *legio_phrase_share (const LegioReference *reference, guint table, LegioAsking asking);
const char *legio_phrase_stands (const LegioReference *reference);

/* Each figure with its troops, such as "4 of Elephants and camels or 2 of Flamethrowers". */
const char *legio_phrase_each (const LegioReference *reference, guint table, LegioAsking asking);

/* The troops for which the table says yes, or no; NULL if there are none. */
const char *legio_phrase_troops (const LegioReference *reference, guint table, gboolean yes);

/* The codes of the types that have a figure in the table; NULL if there are none. */
const char *legio_phrase_types (const LegioReference *reference, guint table);

/* The least number for which the scale says yes; NULL if it never does. */
const char *legio_phrase_threshold (const LegioReference *reference, guint scale);

/* The names of the troops that a test asks for. */
const char *legio_phrase_tags (const LegioReference *reference, const LegioTagTest *test);

/* `names` borrows each name, and has it once. They are joined by commas, or are NULL if none. */
void legio_names_add (GPtrArray *names, const char *name);
const char *legio_names_join (LegioSheet *sheet, const GPtrArray *names);

/* The same, with "and" before the last. */
const char *legio_names_join_all (LegioSheet *sheet, const GPtrArray *names);
