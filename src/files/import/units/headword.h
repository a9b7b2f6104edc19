/* SPDX-License-Identifier: MIT */

/* A headword is the token that says what troops a unit is: a type, or a troop's name. A type's name
 * may also be just a word in a name or a remark, so each candidate has a strength. */

#pragma once

#include "files/import/words/token.h"

typedef enum {
  LEGIO_HEADWORD_NONE,
  LEGIO_HEADWORD_AMONG_WORDS, /* "Indian Elephants" */
  LEGIO_HEADWORD_ALONE,       /* "2 Elephants", or the name of a troop */
  LEGIO_HEADWORD_DESCRIBED,   /* "Elephants with bows" */
  LEGIO_HEADWORD_CODE,        /* "El*B" */
} LegioHeadwordStrength;

LegioHeadwordStrength legio_token_headword_strength (const LegioToken *token);

/* The strongest, or NULL. */
LegioToken *legio_tokens_find_headword (LegioTokenRange tokens);

/* Just past the options that asterisks and commas join to the headword as one code. */
LegioToken *legio_headword_find_end (LegioToken *headword);

/* Whether its type can have no options, as a General, so that naming it says everything. */
gboolean legio_headword_is_whole_unit (const LegioToken *headword, const LegioRules *rules);
