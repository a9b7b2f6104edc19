/* SPDX-License-Identifier: MIT */

/* What a column's heading, or the label of a line such as "Type: HI", says of what it heads. */

#pragma once

#include "files/import/words/lexicon.h"
#include "files/import/words/record.h"

typedef struct {
  LegioCellMeaning meaning;
  const LegioOption *option; /* the one that a yes or a no below it is about; may be NULL */
  gboolean blank_is_no;
  gboolean names_army; /* its cells say which army each row is in */
} LegioHeading;

typedef enum {
  LEGIO_ANSWER_NEITHER,
  LEGIO_ANSWER_YES,
  LEGIO_ANSWER_NO,
} LegioAnswer;

LegioHeading legio_heading_read (const char *text, const LegioLexicon *lexicon);

/* Returns a LegioHeading for each of `cells`, or NULL if they are not a table's headings. */
GArray *legio_headings_read (const GPtrArray *cells, const LegioLexicon *lexicon);

LegioAnswer legio_answer_read (const char *text);

/* Adds the cell with the heading's meaning. A yes or a no becomes the words that it stands for. */
void legio_record_add_headed_cell (LegioRecord *record, const char *text,
                                   const LegioHeading *heading);
