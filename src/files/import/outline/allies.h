/* SPDX-License-Identifier: MIT */

/* Allied units in a text, which have "(ally: Later Carthage)" anywhere in their line or row. */

#pragma once

#include "core/army/roster.h"
#include "files/import/words/lexicon.h"
#include "files/import/words/record.h"

/* Moves such a mark out of the record's cells and into its `ally`, and returns the lexicon to read
 * the rest with. Under no list, or one with no allies, the words stay as part of a name or a note.
 */
const LegioLexicon *legio_record_take_ally (LegioRecord *record, const LegioRoster *roster,
                                            LegioLexicon *lexicon);
