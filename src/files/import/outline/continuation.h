/* SPDX-License-Identifier: MIT */

/* Lines that go on with the unit above them: its options, its description or its labelled facts. */

#pragma once

#include "files/import/words/token.h"

/* Returns the tokens of the record at `*index`, after it has absorbed the lines that continue it.
 * Leaves `*index` at the last of those. */
GArray *legio_records_tokenize_next (const GPtrArray *records, guint *index,
                                     const LegioLexicon *lexicon);
