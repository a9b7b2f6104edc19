/* SPDX-License-Identifier: MIT */

/* Turns a record into tokens that are classed from the lexicon. */

#pragma once

#include "files/import/words/token.h"

/* Returns LegioToken, which borrow from the record. */
GArray *legio_record_tokenize (const LegioRecord *record, const LegioLexicon *lexicon);
