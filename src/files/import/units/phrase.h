/* SPDX-License-Identifier: MIT */

/* A phrase is a run of an entry's tokens between punctuation, leaving out its headword and code. */

#pragma once

#include "files/import/units/entry.h"

typedef struct {
  LegioTokenRange tokens;
  LegioCellMeaning meaning;
  gboolean after_headword;
  gboolean touches_headword;
  gboolean aside; /* in brackets, a comment or a column of notes */

  guint n_plain;     /* words outside the lexicon */
  gboolean has_name; /* any of those, or a type's or troop's name */
  gboolean has_number;
  LegioToken *first_plain; /* may be NULL */
} LegioPhrase;

/* Returns LegioPhrase, in order. */
GArray *legio_entry_list_phrases (const LegioEntry *entry);

/* Whether it reads as a remark, and not as a name: it starts in lower case, or is a sentence. */
gboolean legio_phrase_is_remark (const LegioPhrase *phrase);
