/* SPDX-License-Identifier: MIT */

/* A statement is a record, with what it is in the list: units, a total, a fact or other text. */

#pragma once

#include "files/import/units/entry.h"

typedef enum {
  LEGIO_STATEMENT_TEXT,
  LEGIO_STATEMENT_TITLE,
  LEGIO_STATEMENT_HEADING,  /* text that could have been taken for a unit */
  LEGIO_STATEMENT_IN_DOUBT, /* text that has a fault of its own */
  LEGIO_STATEMENT_FACT,
  LEGIO_STATEMENT_UNITS, /* or what may be some */
  LEGIO_STATEMENT_ROW_NOTE,
  LEGIO_STATEMENT_SUBTOTAL,
  LEGIO_STATEMENT_TOTAL,
  LEGIO_STATEMENT_NOTE, /* of the roster's */
} LegioStatementKind;

typedef struct {
  LegioStatementKind kind;
  const LegioRecord *record;
  GArray *tokens;       /* NULL if its words do not matter */
  GPtrArray *entries;   /* of LegioEntry; NULL unless it is or was taken for units */
  gboolean in_sentence; /* its units are mentioned in a sentence */
} LegioStatement;

/* Takes `tokens`, which may be NULL. */
LegioStatement *legio_statement_new (LegioStatementKind kind, const LegioRecord *record,
                                     GArray *tokens);
void legio_statement_free (LegioStatement *statement);

/* Finds its kind from its tokens, and its entries if it has units. `is_first` says that it could be
 * the title. */
void legio_statement_classify (LegioStatement *statement, const LegioLexicon *lexicon,
                               gboolean is_first);

/* The points that a total gives, or LEGIO_NO_TOTAL. */
LegioPoints legio_statement_read_total (const LegioStatement *statement);
