/* SPDX-License-Identifier: MIT */

/* What a text says of the roster as a whole, in lines such as "Limit: 275", and whether Legio wrote
 * it. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/import-result.h"
#include "files/import/words/record.h"

typedef struct {
  gboolean exported;       /* Legio wrote it, as text, Markdown, BBCode or CSV */
  const LegioRules *rules; /* NULL unless the text names them */
  gboolean illegal;        /* it says so itself, so it may have units that the rules do not know */

  /*< private >*/
  const GPtrArray *records;
  guint total_line;
} LegioTextFacts;

/* Returns one of roster-facts.h's labels if the record is such a line, and points to its value. */
const char *legio_record_find_fact (const LegioRecord *record, const char **value);

/* Whether a line such as "List: 2 Elephants" only looks like a fact. */
gboolean legio_fact_holds_units (const char *label, const char *value);

/* Borrows `records`, which are LegioRecord. */
LegioTextFacts legio_text_facts_read (const GPtrArray *records, LegioCatalog *catalog);

/* Whether a fact in that record counts. A typed line after the total is part of the notes. */
gboolean legio_text_facts_include (const LegioTextFacts *facts, const LegioRecord *record);

/* Gives the roster its name, list, limit and tolerance, as far as they are stated. */
void legio_text_facts_apply (const LegioTextFacts *facts, LegioImportResult *result,
                             LegioCatalog *catalog);
gboolean legio_text_facts_state_limit (const LegioTextFacts *facts);

/* Reads a limit or tolerance, such as "275" or "1,500". Fails for one that is out of range. */
gboolean legio_budget_parse (const char *figure, LegioPoints *points);

/* The army of the roster's rule set with that name or id, or NULL. */
const LegioArmy *legio_find_named_army (LegioCatalog *catalog, const LegioRules *rules,
                                        const char *name);
