/* SPDX-License-Identifier: MIT */

#include "core/base/vocabulary.h"

#include <string.h>

/* Edit distance is measured on this many characters at most, which bounds its cost on pasted
 * text. */
#define LONGEST_MEASURED 48

/* Fewer letters than this turn up inside other words by chance. */
#define SHORTEST_PART 3

/* In bytes. Unicode normalization is quadratic in the number of accents, and no word is this
 * long. */
#define LONGEST_NORMALIZED 256

struct LegioVocabulary {
  GHashTable *meanings; /* by each spelling, both as given and folded */
  GPtrArray *spellings; /* in the order given, which settles ties */
};

LegioVocabulary *
legio_vocabulary_new (void)
{
  LegioVocabulary *words = g_new (LegioVocabulary, 1);

  words->meanings = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  words->spellings = g_ptr_array_new ();
  return words;
}

void
legio_vocabulary_free (LegioVocabulary *words)
{
  g_hash_table_unref (words->meanings);
  g_ptr_array_unref (words->spellings);
  g_free (words);
}

static gboolean
is_spacing (gunichar c)
{
  return g_unichar_isspace (c) || g_unichar_iszerowidth (c) || c == '.' || c == '_' ||
         g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION;
}

static char *
fold_case (const char *word)
{
  g_autofree char *valid = NULL;
  g_autofree char *decomposed = NULL;

  if (g_str_is_ascii (word))
    return g_ascii_strdown (word, -1);

  valid = g_utf8_make_valid (word, -1);
  if (strlen (valid) <= LONGEST_NORMALIZED)
    decomposed = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKD);
  return g_utf8_casefold (decomposed != NULL ? decomposed : valid, -1);
}

char *
legio_word_fold (const char *word)
{
  g_autofree char *lower = fold_case (word);
  GString *folded = g_string_new (NULL);

  for (const char *next = lower; *next != '\0'; next = g_utf8_next_char (next))
    if (g_ascii_isalnum (*next))
      g_string_append_c (folded, *next);
    else if (!is_spacing (g_utf8_get_char (next)))
      g_string_append_unichar (folded, g_utf8_get_char (next));
  return g_string_free (folded, FALSE);
}

gboolean
legio_word_equal (const char *a, const char *b)
{
  g_autofree char *folded_a = legio_word_fold (a);
  g_autofree char *folded_b = legio_word_fold (b);

  return g_str_equal (folded_a, folded_b);
}

gboolean
legio_vocabulary_accept (LegioVocabulary *words, const char *spelling, gconstpointer meaning)
{
  gconstpointer known = legio_vocabulary_find (words, spelling);

  if (known != NULL && known != meaning)
    return FALSE;

  g_hash_table_insert (words->meanings, g_strdup (spelling), (gpointer) meaning);
  g_hash_table_insert (words->meanings, legio_word_fold (spelling), (gpointer) meaning);
  return TRUE;
}

gboolean
legio_vocabulary_add (LegioVocabulary *words, const char *spelling, gconstpointer meaning)
{
  if (!legio_vocabulary_accept (words, spelling, meaning))
    return FALSE;

  g_ptr_array_add (words->spellings, (gpointer) spelling);
  return TRUE;
}

gconstpointer
legio_vocabulary_find (const LegioVocabulary *words, const char *word)
{
  gconstpointer meaning = g_hash_table_lookup (words->meanings, word);
  g_autofree char *folded = NULL;

  if (meaning != NULL)
    return meaning;

  folded = legio_word_fold (word);
  return g_hash_table_lookup (words->meanings, folded);
}

static guint
folded_distance (const char *a, const char *b)
{
  const gsize rows = MIN (strlen (a), LONGEST_MEASURED);
  const gsize columns = MIN (strlen (b), LONGEST_MEASURED);
  guint8 slips[LONGEST_MEASURED + 1][LONGEST_MEASURED + 1] = { 0 };

  for (gsize i = 0; i <= rows; i++)
    for (gsize j = 0; j <= columns; j++)
      {
        guint least = i + j;

        if (i > 0 && j > 0)
          {
            least = MIN (slips[i - 1][j], slips[i][j - 1]) + 1U;
            least = MIN (least, slips[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0U : 1U));
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          least = MIN (least, slips[i - 2][j - 2] + 1U);
        slips[i][j] = least;
      }
  return slips[rows][columns];
}

guint
legio_word_distance (const char *a, const char *b)
{
  g_autofree char *folded_a = legio_word_fold (a);
  g_autofree char *folded_b = legio_word_fold (b);

  return folded_distance (folded_a, folded_b);
}

const char *
legio_vocabulary_nearest (const LegioVocabulary *words, const char *word)
{
  g_autofree char *folded = legio_word_fold (word);
  const char *nearest = NULL;
  double least = G_MAXDOUBLE;

  LEGIO_FOREACH (const char, spelling, words->spellings)
    {
      g_autofree char *candidate = legio_word_fold (spelling);
      /* Edits per letter, or every short id would be near to every short word. */
      double share = folded_distance (folded, candidate) /
                     (double) MAX (strlen (folded), strlen (candidate) + 1);

      /* A word that is part of a longer one is cut short, not mistyped: "rome", say. */
      if (strlen (folded) >= SHORTEST_PART && strstr (candidate, folded) != NULL)
        share /= 4;

      if (share < least)
        {
          least = share;
          nearest = spelling;
        }
    }
  return nearest;
}

char *
legio_word_capitalize (const char *word)
{
  GString *capitalized = g_string_new (NULL);

  if (*word != '\0')
    {
      g_string_append_unichar (capitalized, g_unichar_totitle (g_utf8_get_char (word)));
      g_string_append (capitalized, g_utf8_next_char (word));
    }
  return g_string_free (capitalized, FALSE);
}
