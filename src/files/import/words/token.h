/* SPDX-License-Identifier: MIT */

/* A token is a word, a number or a mark of punctuation in a record, or a run of words that is one
 * term of the lexicon, such as "Heavy Infantry". */

#pragma once

#include "files/import/import-result.h"
#include "files/import/words/lexicon.h"
#include "files/import/words/record.h"

/* What a number may be. */
typedef enum {
  LEGIO_ROLE_COUNT = 1 << 0,
  LEGIO_ROLE_COST = 1 << 1,
  LEGIO_ROLE_SUBTOTAL = 1 << 2,
  LEGIO_ROLE_ROW = 1 << 3,
  LEGIO_ROLE_FIGURES = 1 << 4,
  LEGIO_ROLE_OTHER = 1 << 5, /* a stat, or in a name or a remark */

  LEGIO_ROLE_PRICE = LEGIO_ROLE_COST | LEGIO_ROLE_SUBTOTAL,
} LegioNumberRoles;

/* The value of what is not one number, such as "2-4". */
#define LEGIO_NOT_A_NUMBER ((LegioPoints) -1)

typedef struct {
  const char *text; /* within its cell, so not terminated */
  const LegioRecordCell *cell;
  gconstpointer meaning; /* a LegioType or a LegioOption; NULL for a type that is not known */
  LegioPoints value;     /* of a number, or of a numeric option */
  guint length;
  LegioTokenKind kind;
  LegioWordUse use;

  guint8 roles;            /* of a number: LegioNumberRoles, or 0 until it is known */
  guint8 roles_if_counted; /* more of them, if another number is the count */
  guint spaced : 1;        /* a space comes before it */
  guint abbreviated : 1;   /* a type or option by its id, and not by its name */
  guint derived : 1;       /* an option found within a word, as in "pikemen" */
  guint labelled : 1;      /* a number that a keyword or a heading explains */
  guint in_name : 1;
  guint in_doubt : 1;
  guint enumerator : 1; /* a number written as "1." or "#1" */
} LegioToken;

/* Some of a record's tokens: from `first` up to but not including `end`. */
typedef struct {
  LegioToken *first;
  LegioToken *end;
} LegioTokenRange;

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_TOKEN(token, range)                                                          \
  for (LegioToken *token = (range).first; token < (range).end; token++)
/* NOLINTEND(bugprone-macro-parentheses) */

/* `tokens` begins and ends with a gap, which the range leaves out. So every token in a range has a
 * neighbour on each side. */
LegioTokenRange legio_tokens_range (const GArray *tokens);

/* The first of that kind, or NULL. */
LegioToken *legio_tokens_find (LegioTokenRange range, LegioTokenKind kind);

/* Both give the text as it was typed, with a space between cells. */
char *legio_token_dup_text (const LegioToken *token);
char *legio_tokens_dup_text (LegioTokenRange range);

gboolean legio_token_is (const LegioToken *token, const char *text);

/* Whether it is a word that could only be part of a name or a remark. */
gboolean legio_token_is_plain (const LegioToken *token);
guint legio_tokens_count_plain (LegioTokenRange range);

/* Whether it is a number that a keyword calls a count, or that stands before a word as one does. */
gboolean legio_token_leads_as_count (const LegioToken *token);

static inline gboolean
legio_token_ends_phrase (const LegioToken *token)
{
  return token->kind >= LEGIO_TOKEN_COMMA;
}
