/* SPDX-License-Identifier: MIT */

/* Cuts a record into words, numbers and punctuation, knowing nothing of what the words mean. */

#pragma once

#include "files/import/words/token.h"

/* Returns LegioToken, which borrow from the record. */
GArray *legio_record_lex (const LegioRecord *record, const LegioRules *rules);
