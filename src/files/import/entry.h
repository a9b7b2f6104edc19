/* SPDX-License-Identifier: MIT */

/* An entry: one line of a typed list, or one row of a table, split into fields but not yet
 * checked. */

#pragma once

#include "core/rules/rules.h"

#define LEGIO_MAX_COLUMNS 200

typedef enum {
  LEGIO_ENTRY_TEXT, /* a title, a note or a blank line */
  LEGIO_ENTRY_UNIT, /* or what may be one */
  LEGIO_ENTRY_TOTAL,
  LEGIO_ENTRY_TOO_WIDE, /* a row with something beyond the last column allowed */
  LEGIO_ENTRY_FACT,     /* such as "Limit: 275": `label` says which, and `name` has the value */
} LegioEntryKind;

/* Any string but `text` may be NULL. */
typedef struct {
  LegioEntryKind kind;
  guint line;
  char *text; /* all of it */
  gboolean in_table;
  gboolean count_missing; /* its table has, or may have, a column for one */
  const char *label;
  char *count;
  char *name;
  char *code;
  char *cost;
  char *subtotal;
  char *figure; /* written with no word of what it is: a cost, a subtotal, or even a count */
  char *notes;
} LegioEntry;

GPtrArray *legio_entries_new (void);
LegioEntry *legio_entries_add (GPtrArray *entries, guint line, const char *text);

/* One of roster-facts.h's labels, given it or its translation; otherwise NULL. */
const char *legio_label_find (const char *word);

/* Whether the rules know every word of it, even if they would not allow the unit. */
gboolean legio_is_code (const LegioRules *rules, const char *text);

/* Adds the text to the entry's code if it is nothing but options, such as "Elite". */
gboolean legio_entry_take_options (LegioEntry *entry, const char *text, const LegioRules *rules);
