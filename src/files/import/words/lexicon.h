/* SPDX-License-Identifier: MIT */

/* The words that mean something in a list: the rule set's types, options and stats, the troop names
 * of the army's list, and the keywords that join them. English and German keywords are read in
 * every locale, so that players can swap lists. */

#pragma once

#include "core/army/list.h"

typedef enum {
  LEGIO_TOKEN_WORD, /* any that is none of the rest */
  LEGIO_TOKEN_NUMBER,
  LEGIO_TOKEN_TYPE,
  LEGIO_TOKEN_OPTION,
  LEGIO_TOKEN_TROOP,
  LEGIO_TOKEN_CODE, /* a whole code, as Legio's own exports give it */

  /* Keywords that say what a number is. */
  LEGIO_TOKEN_TIMES,
  LEGIO_TOKEN_UNITS,
  LEGIO_TOKEN_QUANTITY,
  LEGIO_TOKEN_POINTS,
  LEGIO_TOKEN_EACH,
  LEGIO_TOKEN_FIGURES, /* or stands, or bases: what a unit is made of */
  LEGIO_TOKEN_STAT,    /* or any other measure that is neither a count nor a cost */

  /* Other keywords. */
  LEGIO_TOKEN_FILLER,
  LEGIO_TOKEN_WITH,
  LEGIO_TOKEN_NOT,
  LEGIO_TOKEN_AGAINST,
  LEGIO_TOKEN_HEDGE,    /* leaves something open: "or", "maybe" */
  LEGIO_TOKEN_SENTENCE, /* found in sentences and not in names: "we", "is" */
  LEGIO_TOKEN_TOTAL,
  LEGIO_TOKEN_SUBTOTAL,
  LEGIO_TOKEN_LOCKED,
  LEGIO_TOKEN_STAR,

  /* Punctuation that ends a phrase. */
  LEGIO_TOKEN_COMMA,
  LEGIO_TOKEN_COLON,
  LEGIO_TOKEN_DASH,
  LEGIO_TOKEN_STOP, /* a semicolon, a bar or a full stop */
  LEGIO_TOKEN_GAP,  /* between cells, or as wide as if it were */
  LEGIO_TOKEN_OPEN,
  LEGIO_TOKEN_CLOSE,
  LEGIO_TOKEN_AT,
  LEGIO_TOKEN_COMMENT,
} LegioTokenKind;

typedef struct {
  const LegioRules *rules;
  const LegioArmy *army; /* may be NULL */

  /*< private >*/
  GHashTable *keywords;
  GPtrArray *troops;
  GPtrArray *troop_words;
  GPtrArray *type_words;
  GHashTable *allies; /* a LegioLexicon for each allied army that was asked for */
} LegioLexicon;

/* How closely some words must resemble a troop's name. Each includes those before it. */
typedef enum {
  LEGIO_LIKENESS_SAME,
  LEGIO_LIKENESS_RESPELT, /* word for word, but abbreviated, plural or mistyped */
  LEGIO_LIKENESS_PARTIAL, /* and with words left out */
} LegioLikeness;

LegioLexicon *legio_lexicon_new (const LegioRules *rules);
void legio_lexicon_free (LegioLexicon *lexicon);
void legio_lexicon_set_army (LegioLexicon *lexicon, const LegioArmy *army);

/* The lexicon for a record of an ally's troops, which lasts as long as this one. `ally` is NULL for
 * an army that Legio does not have. */
const LegioLexicon *legio_lexicon_for_ally (LegioLexicon *lexicon, const LegioArmy *ally);

/* `folded` is from legio_word_fold(). Gives LEGIO_TOKEN_WORD if it is no keyword. */
LegioTokenKind legio_lexicon_find_keyword (const LegioLexicon *lexicon, const char *folded);

/* The value of a number that is spelt out, or 0. */
guint legio_spelt_number (const char *folded);

/* Of LegioTroop, borrowed: those whose names are most like `name`, if any is like it enough. */
GPtrArray *legio_lexicon_match_troops (const LegioLexicon *lexicon, const char *name,
                                       LegioLikeness loosest);

/* The one type whose name of `n_words` words is respelt in `name`, as in "Lt Cav"; or NULL. */
const LegioType *legio_lexicon_match_type (const LegioLexicon *lexicon, const char *name,
                                           guint n_words);

/* A grade is written apart from the equipment, and so is often given outside the code. */
static inline gboolean
legio_option_is_grade (const LegioOption *option)
{
  return *option->group->separator == '*' && !option->group->several;
}

/* Whether `word` is one of those in `words`, which has a space at each end and between them. */
gboolean legio_word_is_among (const char *word, const char *words);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioLexicon, legio_lexicon_free)
