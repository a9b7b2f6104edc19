/* SPDX-License-Identifier: MIT */

/* A vocabulary: the spellings by which players name things, in any letter case and spacing, with
 * the nearest one to offer when a word is not known. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

typedef struct LegioVocabulary LegioVocabulary;

LegioVocabulary *legio_vocabulary_new (void);
void legio_vocabulary_free (LegioVocabulary *words);

/* Borrows `spelling`. Returns FALSE if it already means something else. */
gboolean legio_vocabulary_add (LegioVocabulary *words, const char *spelling, gconstpointer meaning);

/* Like legio_vocabulary_add(), but the spelling is never suggested. */
gboolean legio_vocabulary_accept (LegioVocabulary *words, const char *spelling,
                                  gconstpointer meaning);

gconstpointer legio_vocabulary_find (const LegioVocabulary *words, const char *word);

/* Returns NULL only if the vocabulary is empty. */
const char *legio_vocabulary_nearest (const LegioVocabulary *words, const char *word);

/* The form in which words are compared: no letter case, accents, spaces, dots or hyphens. */
char *legio_word_fold (const char *word);
gboolean legio_word_equal (const char *a, const char *b);

/* The Damerau–Levenshtein distance: how many letters must be added, dropped, changed or swapped. */
guint legio_word_distance (const char *a, const char *b);

/* Upper-cases the first letter, for an option's name that stands alone. */
char *legio_word_capitalize (const char *word);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioVocabulary, legio_vocabulary_free)
