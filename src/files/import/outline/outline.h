/* SPDX-License-Identifier: MIT */

/* The outline of a text is its statements in order: the title, the units, the total, the notes. */

#pragma once

#include "core/base/progress.h"
#include "files/import/outline/facts.h"
#include "files/import/outline/statement.h"
#include "files/import/units/troop-finder.h"

typedef struct {
  const LegioTextFacts *facts;
  LegioLexicon *lexicon;
  LegioCatalog *catalog;
  LegioTroopFinder *finder; /* may be NULL */
  LegioImportResult *result;
  const LegioProgress *progress; /* may be NULL */

  GPtrArray *statements;       /* of LegioStatement */
  const LegioStatement *title; /* may be NULL */
  const LegioStatement *total; /* the last, after which come the notes; may be NULL */

  /*< private >*/
  guint n_entries;
  gsize n_tokens;
  gboolean in_notes;
  gboolean has_notes_heading;
  const LegioType *section_type; /* that of the heading above, such as "Heavy Infantry"; or NULL */
  gboolean in_signature;
  gboolean takes_row_notes; /* the last statement was an unquoted unit, or a note on one */
} LegioOutline;

/* Fills in the rest from the first five members. The title may give the roster a list. */
void legio_outline_read (LegioOutline *outline, const GPtrArray *records);

/* Once `progress` is cancelled, stops the result with a fault on that line and returns FALSE. */
gboolean legio_outline_check_progress (LegioOutline *outline, guint line);

static inline LegioStatement *
legio_outline_statement (const LegioOutline *outline, guint index)
{
  return index < outline->statements->len ? outline->statements->pdata[index] : NULL;
}
